#include "support/player.h"
#include "support/sandbox.h"

#include "screens/packs/pack_editor_page.h"
#include "storage/recent_files.h"

#include <QAbstractButton>
#include <QAction>
#include <QClipboard>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QListView>
#include <QMimeData>

class TestPacks : public QObject
{
    Q_OBJECT

    static QByteArray contentOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QByteArray sample() { return contentOf(SAMPLES_DIR "/v1.mazepack"); }

    static QStringList titlesIn(const QString &pack)
    {
        QStringList titles;
        for (const LoadedMaze &level : PackFiles::loadAll(MazeSource::file(pack)))
            titles << PackFiles::titleOf(level);
        return titles;
    }

    static void drop(QWidget *target, const QStringList &paths)
    {
        QMimeData data;
        data.setUrls(QUrl::fromStringList(paths));
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(target, &enter);
        QDropEvent event({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(target, &event);
    }

    static QString urlOf(const QString &path) { return QUrl::fromLocalFile(path).toString(); }

    static void answer(const char *button)
    {
        onNextDialog([button](QWidget *dialog) { dialog->findChild<QAbstractButton *>(button)->click(); });
    }

    static PackDocument &documentOf(const Player &player)
    {
        return player.window.findChild<PackEditorPage *>()->document();
    }

    static void winAndGoOn(Player &player)
    {
        player.runToCheese();
        QTRY_COMPARE(player.focusName(), "next");
        player.press(Qt::Key_Return);
    }

private slots:
    void aDroppedPackPlaysInOrderPastItsBrokenLevel()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("gift #1.mazepack", sample());
        Player player;
        drop(&player.window, {urlOf(path)});
        QTRY_COMPARE(player.title(), "Corridor - Mouse Maze");
        QCOMPARE(PlayWords(player.page().match()).note(), "by Ben");
        winAndGoOn(player);
        QCOMPARE(PlayWords(player.page().match()).heading(), "推箱子 (3 of 4)");
        QCOMPARE(PlayWords(player.page().match()).note(), "by 小明");
        QVERIFY(player.find<QLabel>("noticeText")->text().contains("level 2 (Torn), line 16"));
        winAndGoOn(player);
        QCOMPARE(player.title(), "Level 4 - Mouse Maze");
        winAndGoOn(player);
        QCOMPARE(player.title(), "For Sam - Mouse Maze");
        QCOMPARE(player.find<QLabel>("summary")->text(), "Stars: 9 of 9");
        QCOMPARE(RecentFiles::list(), QStringList{path});

        player.click("keep");
        player.window.showLevels();
        player.click("myMazes");
        QTRY_COMPARE(QApplication::focusWidget()->accessibleName(), "For Sam. Stars: 9");
        player.press(Qt::Key_Return);
        QCOMPARE(player.title(), "For Sam - Mouse Maze");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.find<QLabel>("heading")->text(), "My mazes");
    }

    void aPastedPackPlaysWithNoFile()
    {
        const Sandbox sandbox;
        Player player;
        QGuiApplication::clipboard()->setText(sample());
        player.press(Qt::Key_V, Qt::ControlModifier);
        winAndGoOn(player);
        QCOMPARE(player.status().pack_level, 3U);
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Left);
        player.press(Qt::Key_Left);
        player.press(Qt::Key_Return);
        QCOMPARE(player.title(), "Corridor - Mouse Maze");
    }

    void continueFollowsAReorderedPackAndOutlastsIt()
    {
        const Sandbox sandbox;
        const QByteArray head = "mousemaze-pack 1\n", first = "level: A\nmousemaze 1\nmap:\nS...E\n",
                         second = "level: B\nmousemaze 1\nmap:\nS....E\n";
        const QString path = sandbox.write("a.mazepack", head + first + second);
        const auto begin = [&] {
            Player player;
            player.window.open(MazeSource::file(path).withLevel(2));
            player.press(Qt::Key_Right);
        };
        begin();
        sandbox.write("a.mazepack", head + second + first);
        {
            Player player;
            player.window.continueRun();
            QCOMPARE(player.title(), "Paused - B - Mouse Maze");
            player.press(Qt::Key_Return);
            winAndGoOn(player);
            QCOMPARE(player.title(), "A - Mouse Maze");
        }
        begin();
        QVERIFY(QFile::remove(path));
        Player player;
        player.window.continueRun();
        QCOMPARE(player.title(), "Paused - A - Mouse Maze");
        QCOMPARE(player.status().pack_level, 0U);
    }

    void typingInANewPackGivesItATitle()
    {
        const Sandbox sandbox;
        Player player;
        player.window.makePack();
        player.press(Qt::Key_A);
        QCOMPARE(player.find("packTitle")->property("text").toString().toLower(), "a");
    }

    void noKeyHarmsAnEmptyListOfLevels()
    {
        const Sandbox sandbox;
        Player player;
        player.window.makePack();
        auto *list = player.window.currentPage()->findChild<QListView *>();
        list->setFocus();
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_Space, Qt::Key_Delete, Qt::Key_Down, Qt::Key_C})
            for (const Qt::KeyboardModifier modifier : {Qt::NoModifier, Qt::ControlModifier})
                player.press(key, modifier);
        QVERIFY(!list->model()->data({}).isValid());
        QCOMPARE(player.title(), "Untitled - Pack editor - Mouse Maze");
    }

    void aPackIsMadeOrderedAndSaved()
    {
        const Sandbox sandbox;
        QStringList urls;
        for (const char *name : {"a", "b", "c"})
            urls << urlOf(sandbox.write(name + QString(".maze"), "mousemaze 1\nmap:\nS.E\n"));
        Player player;
        player.window.makePack();
        drop(player.window.currentPage(), urls);
        QTRY_COMPARE(documentOf(player).count(), 3);
        player.press(Qt::Key_Up, Qt::ControlModifier);
        player.press(Qt::Key_Up, Qt::ControlModifier);
        player.press(Qt::Key_Down, Qt::ControlModifier);
        player.press(Qt::Key_Delete);
        QCOMPARE(documentOf(player).count(), 2);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QTest::keyClicks(player.find("packTitle"), "A/B gift");
        QCOMPARE(player.title(), "Untitled* - Pack editor - Mouse Maze");

        onNextDialog([](QWidget *dialog) { qobject_cast<QDialog *>(dialog)->accept(); });
        player.click("playPack");
        QCOMPARE(player.title(), "A/B gift - Mouse Maze");
        QCOMPARE(titlesIn(sandbox.path("mazes/A B gift.mazepack")), (QStringList{"a", "c", "b"}));
    }

    void savingKeepsABrokenLevelAndAsksAboutChangesFromOutside()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("a.mazepack", sample());
        Player player;
        player.window.editFile(path);
        player.press(Qt::Key_Down, Qt::ControlModifier);
        player.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(titlesIn(path), (QStringList{"Torn", "Corridor", "推箱子", "Level 4"}));
        QVERIFY(contentOf(path).contains("title: Torn\nmap:\nS..\n.?E\n"));

        player.press(Qt::Key_Delete);
        sandbox.write("a.mazepack", sample());
        answer("cancel");
        player.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(path), sample());
        QVERIFY(documentOf(player).isModified());
    }

    void unsavedWorkOutlastsACrashAndDiscard()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("a.mazepack", sample());
        {
            Player player;
            player.window.editFile(path);
            player.press(Qt::Key_Delete);
            answer("cancel");
            QVERIFY(!player.window.close());
        }
        Player player;
        answer("yes");
        player.window.offerRecovery();
        QCOMPARE(player.title(), "a.mazepack* - Pack editor - Mouse Maze");
        QCOMPARE(documentOf(player).count(), 3);
        QVERIFY(!PackDocument::hasRecovery());

        answer("otherwise");
        player.click("back");
        QVERIFY(QDir(sandbox.path("recovery")).isEmpty());
        QCOMPARE(contentOf(path), sample());
        player.window.makePack();
        player.window.findChild<QAction *>("restoreDiscardedPack")->trigger();
        QVERIFY(documentOf(player).save());
        QCOMPARE(titlesIn(path), (QStringList{"Torn", "推箱子", "Level 3"}));
    }

    void theSampleRecoveryCopyOpens()
    {
        const Sandbox sandbox;
        sandbox.write("recovery/left.mazepack", contentOf(SAMPLES_DIR "/recovery-1.mazepack"));
        Player player;
        answer("yes");
        player.window.offerRecovery();
        QCOMPARE(documentOf(player).name(), "My pack.mazepack");
        QCOMPARE(PackFiles::titleOf(documentOf(player).level(0)), "Corridor");
    }
};

QTEST_MAIN(TestPacks)
#include "test_packs.moc"
