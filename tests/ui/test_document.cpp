#include "support/player.h"
#include "support/sandbox.h"

#include "screens/editor/document.h"
#include "storage/levels.h"
#include "storage/recent_files.h"
#include "widgets/appearance.h"

#ifdef Q_OS_UNIX
#include "../common/faults.h"
#endif

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>

namespace
{
constexpr char corridor[] = "mousemaze 1\nmap:\nS...\n....\n....\n...E\n";

QByteArray contents(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void drawWall(Document &document, int x, int y, bool erase = false)
{
    mz_editor_press(document.editor(), MZ_TOOL_WALL, {x + 0.5, y + 0.5}, erase, nullptr);
    mz_editor_release(document.editor(), nullptr);
    document.noteChange();
}

bool isWall(const maze_map &maze, int x, int y)
{
    return !mz_is_floor(&maze, mz_cell_of(&maze.grid, x, y));
}

// Answers dialogs in turn: a button's name for a message, or what to type in a file dialog.
class Author : public QObject
{
public:
    explicit Author(const QStringList &replies) : m_replies(replies) { startTimer(5); }

    QStringList seen; // each message, or the path that was suggested

protected:
    void timerEvent(QTimerEvent * /*event*/) override
    {
        if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
            seen << box->text();
            if (auto *button = box->findChild<QAbstractButton *>(m_replies.value(seen.size() - 1, "none")))
                button->click();
            else
                box->close();
        } else if (auto *files = qobject_cast<QFileDialog *>(QApplication::activeModalWidget())) {
            seen << files->selectedFiles().value(0);
            const QString name = m_replies.value(seen.size() - 1);
            files->findChild<QLineEdit *>("fileNameEdit")->setText(name);
            static_cast<QDialog *>(files)->done(name.isEmpty() ? QDialog::Rejected : QDialog::Accepted);
        }
    }

private:
    QStringList m_replies;
};

QStringList copies(const Sandbox &sandbox)
{
    return QDir(sandbox.path("recovery")).entryList({"*.maze"}, QDir::Files);
}

// The child process: it never stops drawing.
int drawUntilKilled(const QString &path)
{
    Document document(nullptr);
    if (!document.open(MazeSource::file(path)))
        return 1;
    drawWall(document, 1, 1);
    for (int stroke = 0; stroke < 1000; stroke++) {
        drawWall(document, 2, 2, stroke % 2);
        QTest::qWait(30);
    }
    return 0;
}
} // namespace

class TestDocument : public QObject
{
    Q_OBJECT

private slots:
    void saveSuggestsANameAndAddsTheSuffix()
    {
        const Sandbox sandbox;
        Document document(nullptr);
        QVERIFY(document.startFrom(
            MazeFiles::load(sandbox.write("a.maze", "mousemaze 1\ntitle: Up/down?\nmap:\nS..")).maze));
        const Author author({"迷宫 1"});
        QVERIFY(document.save());
        QCOMPARE(author.seen, QStringList{sandbox.path("mazes/Up down.maze")});
        QCOMPARE(document.name(), "迷宫 1.maze");
        QCOMPARE(RecentFiles::list(), QStringList{sandbox.path("mazes/迷宫 1.maze")});
        QVERIFY(contents(sandbox.path("mazes/迷宫 1.maze")).endsWith("S..\n"));
    }

    void aBundledLevelIsACopyAndReplacingIsConfirmed()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("mazes/old.maze", corridor);
        Document document(nullptr);
        QVERIFY(document.open(MazeSource::file(levelsOf("classic").constFirst())));
        const Author author({"old", "cancel", "", "old", "yes"});
        QVERIFY(!document.save());
        QVERIFY(author.seen.at(1).contains("already exists"));
        QCOMPARE(contents(path), corridor);
        QVERIFY(document.save());
        QCOMPARE(mz_maze_hash(MazeFiles::load(path).maze.get()), mz_maze_hash(&document.maze()));
    }

    void lossesAreToldBeforeWritingAndOnce()
    {
        const Sandbox sandbox;
        Document document(nullptr);
        const Author author({"a.mazedata", "cancel", "a.mazedata", "yes"});
        QVERIFY(!document.save());
        QVERIFY(author.seen.at(1).contains("square"));
        QVERIFY(!QFile::exists(sandbox.path("mazes/a.mazedata")));
        QVERIFY(document.save());
        QVERIFY(document.save());
        QCOMPARE(author.seen.size(), 4);
        QVERIFY(contents(sandbox.path("mazes/a.mazedata")).startsWith("21\n"));
    }

    void anUnfinishedMazeIsLedToTheNativeFormat()
    {
        const Sandbox sandbox;
        Document document(nullptr);
        QVERIFY(document.open(MazeSource::file(sandbox.write("a.mazedata", "2\n21\n11\n"))));
        const Author author({"a.mazedata", "otherwise", "a.maze"});
        QVERIFY(document.save());
        QVERIFY(author.seen.at(1).contains("no exit"));
        QCOMPARE(author.seen.at(2), sandbox.path("mazes/a.maze"));
        QCOMPARE(document.name(), "a.maze");
    }

    void aChangeOnDiskIsAskedAbout()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("a.maze", corridor);
        Document document(nullptr);
        QVERIFY(document.open(MazeSource::file(path)));
        drawWall(document, 1, 1);
        sandbox.write("a.maze", "theirs");
        const Author author({"cancel", "yes"});
        QVERIFY(!document.save());
        QCOMPARE(contents(path), "theirs");
        QVERIFY(document.save());
        QVERIFY(document.save());
        QCOMPARE(author.seen.size(), 2);
        QVERIFY(isWall(*MazeFiles::load(path).maze, 1, 1));
    }

    void leavingAsksFirst()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("a.maze", corridor);
        Document document(nullptr);
        QVERIFY(document.open(MazeSource::file(path)));
        const Author author({"cancel", "otherwise", "ok", "yes", "otherwise"});
        QVERIFY(document.mayLeave());
        drawWall(document, 1, 1);
        QVERIFY(!document.mayLeave());
        QVERIFY(!document.open(MazeSource::file(sandbox.path("missing.maze"))));
        QVERIFY(document.mayLeave());
        drawWall(document, 2, 2);
        QVERIFY(document.mayLeave());
        QCOMPARE(author.seen.size(), 5);
        QCOMPARE(document.maze().grid.width, 21);
        QVERIFY(contents(path).endsWith("S...\n.#..\n....\n...E\n"));
    }

#ifdef Q_OS_UNIX
    void aFailedSaveKeepsBothMazes()
    {
        const Sandbox sandbox;
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.maze");
        QVERIFY(QFile::copy(sandbox.write("a.maze", corridor), path));
        Document document(nullptr);
        QVERIFY(document.open(MazeSource::file(path)));
        drawWall(document, 1, 1);
        const Author author({});
        QVERIFY(!(FullDisk(), document.save()));
        QVERIFY(!(ReadOnlyFolder(folder.path()), document.save()));
        QCOMPARE(author.seen.filter("could not be saved").size(), 2);
        QCOMPARE(contents(path), corridor);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.maze"});
        QVERIFY(document.isModified());
        QVERIFY(document.save());
        QVERIFY(isWall(*MazeFiles::load(path).maze, 1, 1));
    }
#endif

    void workOutlivesAKillButIsNotTakenFromALiveProgram()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("迷 宫.maze", corridor);
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"draw", path});
        QTRY_COMPARE_WITH_TIMEOUT(copies(sandbox).size(), 1, 20000);
#ifndef Q_OS_WIN // where a lock that is held cannot be opened
        QFile lock(sandbox.path("recovery/" + copies(sandbox).constFirst() + ".lock"));
        QVERIFY(lock.open(QIODevice::Append) &&
                lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        lock.close();
#endif
        QVERIFY(!Document::hasRecovery());
        {
            Document second(nullptr);
            drawWall(second, 5, 5);
            QTRY_COMPARE_WITH_TIMEOUT(copies(sandbox).size(), 2, 20000);
            const Author author({"otherwise"});
            QVERIFY(second.mayLeave());
        }
        other.kill();
        QVERIFY(other.waitForFinished());
        QCOMPARE(contents(path), corridor);

        Document document(nullptr);
        const Author author({"cancel", "yes"});
        QVERIFY(!document.offerRecovery());
        QVERIFY(Document::hasRecovery());
        QVERIFY(document.offerRecovery());
        QVERIFY(document.isModified());
        QVERIFY(!Document::hasRecovery());
        QCOMPARE(copies(sandbox).size(), 1);
        QVERIFY(document.save());
        QCOMPARE(author.seen.size(), 2);
        QVERIFY(isWall(*MazeFiles::load(path).maze, 1, 1));
        QCOMPARE(copies(sandbox), QStringList());
    }

    void storedCopiesAreReadOrLeftWhole()
    {
        const Sandbox sandbox;
        const QByteArray sample = contents(SAMPLES_DIR "/recovery-1.maze");
        const QString newer = sandbox.write("recovery/newer.maze", "mousemaze-recovery 2\n");
        QVERIFY(!Document::hasRecovery());
        Document document(nullptr);
        const Author author({"ok", "otherwise", "yes"});
        const QString damaged = sandbox.write("recovery/damaged.maze", sample.chopped(3));
        QVERIFY(!document.offerRecovery());
        QCOMPARE(contents(damaged + ".damaged"), sample.chopped(3));

        sandbox.write("recovery/unwanted.maze", sample);
        QVERIFY(!document.offerRecovery());
        QCOMPARE(copies(sandbox), QStringList{QFileInfo(newer).fileName()});

        sandbox.write("recovery/wanted.maze", sample);
        QVERIFY(document.offerRecovery());
        QVERIFY(author.seen.at(2).contains("Half done"));
        QCOMPARE(document.name(), "迷宫 1.maze");
        QCOMPARE(document.maze().grid.width, 5);
    }
};

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    setUpApplication();
    if (const QStringList words = QApplication::arguments(); words.value(1) == "draw")
        return drawUntilKilled(words.value(2));
    TestDocument test;
    return QTest::qExec(&test, argc, argv);
}

#include "test_document.moc"
