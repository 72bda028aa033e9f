#include "support/player.h"
#include "support/sandbox.h"

#include "screens/editor/editor_page.h"
#include "storage/levels.h"
#include "widgets/shutdown.h"

#ifdef Q_OS_UNIX
#include "../common/faults.h"

#include <csignal>
#endif

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSessionManager>

namespace
{
constexpr char room[] = "mousemaze 1\ntime: 900\nmap:\nS...\n....\n....\n...E\n";

Document &documentOf(const Player &player)
{
    return player.window.findChild<EditorPage *>()->document();
}

// Returns the hash of the drawing.
quint64 drawWall(Document &document, int x, int y)
{
    mz_editor_press(document.editor(), MZ_TOOL_WALL, {x + 0.5, y + 0.5}, false, nullptr);
    mz_editor_release(document.editor(), nullptr);
    document.noteChange();
    return mz_maze_hash(&document.maze());
}

quint64 hashOfFile(const QString &path)
{
    const Maze maze = MazeFiles::load(path).maze;
    return maze ? mz_maze_hash(maze.get()) : 0;
}

QFileInfoList recoveryCopies(const Sandbox &sandbox)
{
    return QDir(sandbox.path("recovery")).entryInfoList({"*.maze"}, QDir::Files);
}

void press(QWidget *dialog, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    dialog->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(dialog));
    QTest::keyClick(dialog->windowHandle(), key, modifiers);
}

void discardAtNextQuestion()
{
    onNextDialog([](QWidget *dialog) {
        if (QKeySequence::mnemonic("&D").isEmpty()) // as on macOS
            dialog->findChild<QPushButton *>("otherwise")->click();
        else
            press(dialog, Qt::Key_D, Qt::AltModifier);
    });
}

// Presses every key that plays or draws, and holds down those that answer. Then it presses Esc.
void pressStrayKeys(QWidget *dialog)
{
    const auto *box = qobject_cast<QMessageBox *>(dialog);
    const auto isUntouched = [box] {
        const auto buttons = box->buttons();
        return box->isVisible() && box->focusWidget() == box->defaultButton() &&
               std::none_of(buttons.begin(), buttons.end(), std::mem_fn(&QAbstractButton::isDown));
    };
    const auto closeAtEnd = qScopeGuard([dialog] { press(dialog, Qt::Key_Escape); });
    QVERIFY(box);
    QList<Qt::Key> keys{Qt::Key_Left, Qt::Key_Up,     Qt::Key_Right,
                        Qt::Key_Down, Qt::Key_Delete, Qt::Key_Backspace};
    for (int letter = Qt::Key_A; letter <= Qt::Key_Z; letter++)
        keys << Qt::Key(letter);
    for (const Qt::Key key : std::as_const(keys))
        for (const Qt::KeyboardModifier modifier : {Qt::NoModifier, Qt::ShiftModifier}) {
            press(dialog, key, modifier);
            QVERIFY2(isUntouched(), qPrintable(QKeySequence(key).toString()));
        }
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space, Qt::Key_Escape, Qt::Key_Tab}) {
        QKeyEvent marked(QEvent::KeyPress, key, {}, {}, true);
        QApplication::sendEvent(box->focusWidget(), &marked);
        // A repeat that X11 has not marked is a release and a press at the same time.
        for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
            QKeyEvent unmarked(type, key, {}, 1, 0, 0);
            QApplication::sendEvent(box->focusWidget(), &unmarked);
        }
        QVERIFY2(isUntouched(), qPrintable(QKeySequence(key).toString()));
    }
}

// The File menu's item, as it is when the menu opens.
QAction *restoreAction(Player &player)
{
    auto *action = player.window.findChild<QAction *>("restoreDiscarded");
    auto *menu = qobject_cast<QMenu *>(action->parent());
    menu->popup({});
    menu->hide();
    player.activate();
    return action;
}

// The child process. It edits or plays, says so, and waits to be stopped.
int workUntilStopped(const QString &work, const QString &path)
{
#ifdef Q_OS_UNIX
    for (const int number : {SIGTERM, SIGHUP, SIGINT})
        std::signal(number, SIG_DFL); // the test may be running under nohup
#endif
    Player player;
    saveOnShutdown(&player.window, [&] { player.window.saveForShutdown(); });
    const auto sayReady = [] {
        std::puts("ready");
        std::fflush(stdout);
    };
    if (work == "play") {
        player.window.playFile(path);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Right})
            player.press(key);
    } else {
        player.window.editFile(path);
        drawWall(documentOf(player), 1, 1);
        // Only the shutdown may write the copy, however slowly this test runs.
        documentOf(player).findChild<QTimer *>()->setInterval(std::chrono::hours(1));
    }
    if (work == "ask") {
        onNextDialog([&](QWidget *) { sayReady(); });
        player.press(Qt::Key_Escape);
    }
    sayReady();
    return QApplication::exec();
}
} // namespace

class TestLostWork : public QObject
{
    Q_OBJECT

private slots:
    void noStrayKeyAnswersAQuestion()
    {
        const Sandbox sandbox;
        Player player;
        player.window.showEditor();
        drawWall(documentOf(player), 3, 3);
        onNextDialog(pressStrayKeys);
        player.press(Qt::Key_Escape);
        QVERIFY(documentOf(player).isModified());

        sandbox.write("recovery/left.maze", QByteArray("mousemaze-recovery 1\n") + room);
        onNextDialog(pressStrayKeys);
        player.window.offerRecovery();
        QVERIFY(Document::hasRecovery());
        QVERIFY(!Draft::hasDiscarded());
    }

    void noStrayKeyReplacesAFile()
    {
        const Sandbox sandbox;
        const Player player;
        QFileDialog dialog(nullptr, {}, sandbox.write("a.maze", room));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.show();
        onNextDialog(pressStrayKeys);
        press(&dialog, Qt::Key_Return);
        QVERIFY(dialog.isVisible());
    }

    void tabAndSpaceReachDiscard()
    {
        const Sandbox sandbox;
        Player player;
        player.window.showEditor();
        drawWall(documentOf(player), 3, 3);
        onNextDialog([](QWidget *dialog) {
            for (int i = 0; i < 4 && dialog->focusWidget()->objectName() != "otherwise"; i++)
                press(dialog, Qt::Key_Tab);
            press(dialog, Qt::Key_Space);
        });
        player.press(Qt::Key_Escape);
        QCOMPARE(player.title(), "Mouse Maze");
    }

    void aDiscardedDrawingComesBackAfterARestart_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"Esc", "New", "Open", "Quit", "Recover"})
            QTest::newRow(way) << way;
    }

    void aDiscardedDrawingComesBackAfterARestart()
    {
        QFETCH(QString, way);
        const Sandbox sandbox;
        const QString path = sandbox.write("迷宫.maze", room);
        quint64 drawing = 0;
        {
            Player player;
            QVERIFY(!restoreAction(player)->isEnabled());
            player.window.editFile(path);
            drawing = drawWall(documentOf(player), 1, 1);
            if (way == "New")
                onNextDialog([](QWidget *dialog) {
                    press(dialog, Qt::Key_Return);
                    discardAtNextQuestion();
                });
            else if (way != "Recover")
                discardAtNextQuestion();
            if (way == "Esc")
                player.press(Qt::Key_Escape);
            else if (way == "Open")
                player.window.open(MazeSource::file(levelsOf("classic").constFirst()));
            else if (way != "Recover")
                player.press(way == "New" ? Qt::Key_N : Qt::Key_Q, Qt::ControlModifier);
        }
        Player player;
        if (way == "Recover") {
            discardAtNextQuestion();
            player.window.offerRecovery();
        }
        QVERIFY(recoveryCopies(sandbox).isEmpty());
        QVERIFY(restoreAction(player)->isEnabled());
        restoreAction(player)->trigger();
        QCOMPARE(player.title(), "迷宫.maze* - Editor - Mouse Maze");
        QCOMPARE(mz_maze_hash(&documentOf(player).maze()), drawing);
        QCOMPARE(hashOfFile(recoveryCopies(sandbox).value(0).filePath()), drawing);
        QVERIFY(!restoreAction(player)->isEnabled());
    }

    void bringingBackSwapsWithThePresentDrawing()
    {
        const Sandbox sandbox;
        Player player;
        player.window.showEditor();
        const quint64 first = drawWall(documentOf(player), 3, 3);
        discardAtNextQuestion();
        player.press(Qt::Key_Escape);
        player.window.showEditor();
        const quint64 second = drawWall(documentOf(player), 5, 5);
        for (const quint64 expected : {first, second}) {
            discardAtNextQuestion();
            restoreAction(player)->trigger();
            QCOMPARE(mz_maze_hash(&documentOf(player).maze()), expected);
        }
    }

    void aDamagedOrNewerDiscardedFileIsNotOffered()
    {
        const Sandbox sandbox;
        Player player;
        sandbox.write("discarded.maze", "mousemaze-recovery 2\n");
        QVERIFY(!restoreAction(player)->isEnabled());
        sandbox.write("discarded.maze", "mousemaze-recovery 1\nmousemaze 1\nmap:\nS?E\n");
        QString message;
        catchMessage(message);
        restoreAction(player)->trigger();
        QVERIFY(message.contains("discarded.maze.damaged"));
        QVERIFY(!restoreAction(player)->isEnabled());
    }

#ifndef QT_NO_SESSIONMANAGER
    void loggingOutWritesTheRecoveryCopy()
    {
        const Sandbox sandbox;
        Player player;
        saveOnShutdown(&player.window, [&] { player.window.saveForShutdown(); });
        player.window.showEditor();
        const quint64 drawing = drawWall(documentOf(player), 3, 3);
        auto *manager = qApp->findChild<QSessionManager *>();
        QVERIFY(manager);
        emit qApp->commitDataRequest(*manager); // clazy:exclude=incorrect-emit
        QCOMPARE(hashOfFile(recoveryCopies(sandbox).value(0).filePath()), drawing);
    }
#endif

#ifdef Q_OS_UNIX
    void aSignalSavesTheWork_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<QString>("work");
        QTest::newRow("SIGTERM") << SIGTERM << "edit";
        QTest::newRow("SIGHUP") << SIGHUP << "edit";
        QTest::newRow("SIGINT") << SIGINT << "edit";
        QTest::newRow("with a dialog open") << SIGTERM << "ask";
        QTest::newRow("in play") << SIGTERM << "play";
    }

    void aSignalSavesTheWork()
    {
        QFETCH(int, number);
        QFETCH(QString, work);
        const Sandbox sandbox;
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {"child", work, sandbox.write("a.maze", room)});
        QVERIFY(child.waitForReadyRead());
        QCOMPARE(kill(pid_t(child.processId()), number), 0);
        QVERIFY(child.waitForFinished());
        QCOMPARE(child.exitStatus(), QProcess::CrashExit); // which is Qt's word for any signal

        Player player;
        if (work == "play") {
            player.window.continueRun();
            QCOMPARE(player.game().moves, 3U);
        } else {
            acceptNextQuestion();
            player.window.offerRecovery();
            const maze_map &maze = documentOf(player).maze();
            QCOMPARE(documentOf(player).name(), "a.maze");
            QVERIFY(!mz_is_floor(&maze, mz_cell_of(&maze.grid, 1, 1)));
        }
    }

    void aReadOnlyDataFolderIsNamedAsTheCause()
    {
        const Sandbox sandbox;
        Document document(nullptr);
        const ReadOnlyFolder readOnly(sandbox.path("."));
        drawWall(document, 3, 3);
        QString message;
        catchMessage(message);
        document.flushRecovery();
        QTRY_VERIFY2(message.contains("recovery copy") && message.contains("read-only"), qPrintable(message));

        onNextDialog([&](QWidget *dialog) {
            message = qobject_cast<QMessageBox *>(dialog)->text();
            dialog->close();
            onNextDialog([](QWidget *files) { files->close(); });
        });
        QVERIFY(!document.save());
        QVERIFY2(message.contains("your mazes") && message.contains("read-only"), qPrintable(message));

        // The drawing cannot be kept, so Discard is asked about again.
        for (const bool insist : {false, true}) {
            onNextDialog([&](QWidget *dialog) {
                dialog->findChild<QPushButton *>("otherwise")->click();
                if (insist)
                    discardAtNextQuestion();
                else
                    catchMessage(message);
            });
            QCOMPARE(document.mayLeave(), insist);
            QCOMPARE(document.isModified(), !insist);
        }
        QVERIFY2(message.contains("bring it back") && message.contains("denied"), qPrintable(message));
    }
#endif
};

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    if (const QStringList words = QApplication::arguments(); words.value(1) == "child")
        return workUntilStopped(words.value(2), words.value(3));
    TestLostWork test;
    return QTest::qExec(&test, argc, argv);
}

#include "test_lost_work.moc"
