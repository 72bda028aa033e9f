#include "support/player.h"
#include "support/sandbox.h"

#include "screens/home/home_page.h"
#include "screens/levels/level_card.h"
#include "screens/levels/levels_page.h"
#include "storage/my_mazes.h"
#include "storage/recent_files.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSignalSpy>

class TestMyMazes : public QObject
{
    Q_OBJECT

    static constexpr char corridor[] = "mousemaze 1\nmap:\nS..E\n";

    static LevelCard *focusedCard() { return qobject_cast<LevelCard *>(QApplication::focusWidget()); }

    static QList<LevelCard *> shownCards(const Player &player)
    {
        auto cards = player.window.findChildren<LevelCard *>();
        cards.removeIf([](const LevelCard *card) { return !card->isVisible(); });
        return cards;
    }

    static void renameFocused(Player &player, const QString &name)
    {
        onNextDialog([name](QWidget *dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit *>("name"), name);
            qobject_cast<QDialog *>(dialog)->accept();
        });
        player.press(Qt::Key_F2);
        player.activate();
    }

private slots:
    void theGoMenuLeadsHere()
    {
        const Sandbox sandbox;
        Player player;
        player.window.showMyMazes();
        QVERIFY(player.find<QAbstractButton>("myMazes")->isChecked());
    }

    void followsTheFolderAndKeepsRecords()
    {
        const Sandbox sandbox;
        Player player;
        player.window.showLevels();
        player.click("myMazes");
        QCOMPARE(player.focusName(), "draw");

        const QString path = sandbox.write("mazes/迷宫 & co.maze", corridor);
        player.press(Qt::Key_Escape);
        player.click("myMazes");
        QVERIFY(focusedCard());
        player.press(Qt::Key_Return);
        QCOMPARE(QString(player.status().path), path);
        player.runToCheese();
        player.window.showLevels();
        QTRY_COMPARE(focusedCard()->record().stars, 3);

        sandbox.write("mazes/迷宫 & co.maze", "mousemaze 1\nmap:\nS....\n");
        player.click("myMazes");
        QCOMPARE(shownCards(player).size(), 1);
        QTRY_COMPARE(shownCards(player).constFirst()->state(), Preview::State::Unfinished);
        const QSignalSpy edits(player.window.findChild<LevelsPage *>(), &LevelsPage::editChosen);
        shownCards(player).constFirst()->click();
        QCOMPARE(edits.value(0).value(0).toString(), path);
    }

    void readsOnlyWhatIsInView()
    {
        const Sandbox sandbox;
        for (int i = 0; i < 300; i++)
            sandbox.write(QString("mazes/%1.maze").arg(i), i % 3 ? corridor : "damaged");
        const QString huge = sandbox.write("mazes/huge.maze", "");
        QVERIFY(QFile::resize(huge, 40 << 20));
        Player player;
        player.window.showLevels();
        player.window.showHelp();
        QVERIFY(player.window.findChild<LevelsPage *>()->select(huge));
        player.window.showLevels();
        player.activate(); // on a busy machine, the listing shows its progress
        QCOMPARE(focusedCard()->path(), huge);
        QTRY_COMPARE(focusedCard()->state(), Preview::State::TooLarge);

        for (int i = 0; i < 20; i++)
            player.press(Qt::Key_PageDown);
        QVERIFY(!focusedCard()->visibleRegion().isEmpty());
        QTRY_VERIFY(focusedCard()->state() != Preview::State::Waiting);
        QVERIFY(shownCards(player).size() < 40);

        const QString path = focusedCard()->path();
        const QSignalSpy edits(player.window.findChild<LevelsPage *>(), &LevelsPage::editChosen);
        player.press(Qt::Key_Right);
        sandbox.write("mazes/" + QFileInfo(path).fileName(), corridor);
        player.press(Qt::Key_Return);
        QCOMPARE(edits.value(0).value(0).toString(), path);
    }

    void tabVisitsEveryCardInOrder()
    {
        const Sandbox sandbox;
        constexpr int count = 60;
        for (int i = 0; i < count; i++) {
            QFile file(sandbox.write(QString("mazes/%1.maze").arg(i), corridor));
            QVERIFY(file.open(QIODevice::Append));
            file.setFileTime(QDateTime::currentDateTime().addDays(-i), QFile::FileModificationTime);
        }
        Player player;
        player.window.showLevels();
        player.click("myMazes");
        const auto isOn = [](int i) {
            return focusedCard() && focusedCard()->path().endsWith(QString("/%1.maze").arg(i)) &&
                   !focusedCard()->visibleRegion().isEmpty();
        };
        for (int i = 1; i < count; i++) {
            player.press(Qt::Key_Tab); // to its Edit button
            player.press(Qt::Key_Tab); // and More
            player.press(Qt::Key_Tab);
            QVERIFY(isOn(i));
        }
        for (int i = count - 2; i >= 0; i--) {
            player.press(Qt::Key_Backtab, Qt::ShiftModifier);
            player.press(Qt::Key_Backtab, Qt::ShiftModifier);
            player.press(Qt::Key_Backtab, Qt::ShiftModifier);
            QVERIFY(isOn(i));
        }
    }

    void renamesAndCopiesWithTheTitle()
    {
        const Sandbox sandbox;
        sandbox.write("mazes/a.maze", "mousemaze 1\ntitle: Old\nmap:\nS..E\n");
        Player player;
        player.window.showLevels();
        player.click("myMazes");
        renameFocused(player, "../<b>New");
        QTRY_COMPARE(focusedCard()->text(), "../<b>New");
        player.window.findChild<QAction *>("copy")->trigger();
        QTRY_COMPARE(focusedCard()->text(), "../<b>New (copy)");
        QCOMPARE(QDir(sandbox.path("mazes")).entryList(QDir::Files),
                 (QStringList{"b New (copy).maze", "b New.maze"}));

        const QString pack =
            sandbox.write("mazes/p.mazepack", "mousemaze-pack 1\ntitle: Old\nlevel:\ntorn\n");
        QCOMPARE(MyMazes::nameOf(MyMazes::rename(pack, "A/B").path), "A/B");
        const QString other = sandbox.write("mazes/other.maze", corridor);
        QVERIFY(MyMazes::rename(other, "b New").problem.contains("already"));
        QCOMPARE(MyMazes::nameOf(sandbox.path("mazes/b New.maze")), "../<b>New");
    }

    void theEditorLeadsBackHereAndLetsGoOfARenamedMaze()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("mazes/first.maze", corridor);
        Player player;
        player.window.showMyMazes();
        auto *levels = player.window.findChild<LevelsPage *>();
        QVERIFY(!levels->findChild<QWidget *>("playNext")->isVisible());
        player.window.editFile(path);
        QVERIFY(player.window.windowTitle().startsWith("first"));
        player.press(Qt::Key_F5);
        QVERIFY(player.window.currentPage()->inherits("PlayPage"));
        player.click("back");
        player.click("back");
        QCOMPARE(player.window.currentPage(), levels);

        renameFocused(player, "second");
        QTRY_COMPARE(focusedCard()->text(), "second");
        player.window.showEditor();
        QVERIFY(player.window.windowTitle().startsWith("Untitled"));
    }

    void sortsByTheNameOnTheCardAndRemembersThat()
    {
        const Sandbox sandbox;
        sandbox.write("mazes/a.maze", "mousemaze 1\ntitle: Zoo\nmap:\nS..E\n");
        sandbox.write("mazes/Maze 10.maze", corridor);
        sandbox.write("mazes/maze 9.maze", corridor);
        for (const bool choosing : {true, false}) {
            Player player;
            player.window.showLevels();
            player.click("myMazes");
            if (choosing)
                QTest::keyClick(player.find("order"), Qt::Key_End);
            QMap<std::pair<int, int>, QString> byPlace;
            const auto cards = shownCards(player);
            for (const LevelCard *card : cards)
                byPlace.insert({card->y(), card->x()}, QFileInfo(card->path()).baseName());
            QCOMPARE(byPlace.values(), (QStringList{"maze 9", "Maze 10", "a"}));
        }
    }

    void movesToTheTrash()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only on Linux can a test have a trash of its own");
#endif
        const Sandbox sandbox;
        const auto restore = qScopeGuard([home = qgetenv("HOME"), data = qgetenv("XDG_DATA_HOME")] {
            qputenv("HOME", home);
            qputenv("XDG_DATA_HOME", data);
        });
        qputenv("HOME", sandbox.path({}).toUtf8());
        qputenv("XDG_DATA_HOME", sandbox.path("share").toUtf8());
        const QString path = sandbox.write("mazes/a.maze", corridor);
        Player player;
        player.window.showLevels();
        player.click("myMazes");
        acceptNextQuestion();
        player.press(Qt::Key_Delete);
        player.activate();
        QVERIFY(!QFile::exists(path));
        QVERIFY(QFile::exists(sandbox.path("share/Trash/files/a.maze")));
        QCOMPARE(player.focusName(), "draw");
    }

    void homeListsRecentMazesThatExist()
    {
        const Sandbox sandbox;
        const QString first = sandbox.write("a.maze", corridor),
                      second = sandbox.write("b, c.maze", corridor);
        for (const QString &path : {first, second, first, sandbox.path("gone.maze")})
            RecentFiles::add(path);
        QCOMPARE(RecentFiles::list(), (QStringList{first, second}));
        Player player;
        const QSignalSpy chosen(player.window.findChild<HomePage *>(), &HomePage::recentChosen);
        player.click("recent2");
        QCOMPARE(chosen.value(0).value(0).toString(), second);
    }
};

QTEST_MAIN(TestMyMazes)
#include "test_my_mazes.moc"
