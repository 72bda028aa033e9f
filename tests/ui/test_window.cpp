#include "support/player.h"
#include "support/sandbox.h"

#include "widgets/game_button.h"
#include "widgets/job.h"

#include <QMenuBar>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QSignalSpy>
#include <QThread>

class TestWindow : public QObject
{
    Q_OBJECT

private slots:
    void keysLeadInAndOutOfEveryPage()
    {
        const Sandbox sandbox;
        Player player;
        const QRect geometry = player.window.geometry();
        QSignalSpy sounds(player.window.findChild<Sounds *>(), &Sounds::played);
        player.press(Qt::Key_Return);
        QVERIFY(player.find<GameButton>("levels")->bounceScale() < 1);
        QCOMPARE(sounds.size(), 1);
        QTRY_COMPARE(player.title(), "Levels - Mouse Maze");
        player.press(Qt::Key_Down);
        player.press(Qt::Key_D);
        player.press(Qt::Key_Space);
        QCOMPARE(QString(player.status().path), ":/levels/classic/06.maze");
        QCOMPARE(player.window.geometry(), geometry);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.title(), "Levels - Mouse Maze");
        player.click("back");
        QCOMPARE(player.title(), "Mouse Maze");
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Return);
        QTRY_COMPARE(player.title(), "Quick Maze - Mouse Maze");
        QCOMPARE(player.window.geometry(), geometry);
    }

    void aDroppedFileIsPlayedAndItsTitleStaysText()
    {
        const Sandbox sandbox;
        Player player;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(
            sandbox.write("我的 迷宫.maze", "mousemaze 1\ntitle: <b>%1 & %2</b>\nmap:\nS.E\n"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&player.window, &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&player.window, &drop);
        QTRY_COMPARE(player.title(), "<b>%1 & %2</b> - Mouse Maze");
    }

    void macOSOpensFilesByEventAndMovesOnlyTheStandardMenuItems()
    {
        const Sandbox sandbox;
        Player player;
        QFileOpenEvent finder(sandbox.write("found.maze", "mousemaze 1\nmap:\nS.E\n"));
        QApplication::sendEvent(qApp, &finder);
        QTRY_COMPARE(player.title(), "found - Mouse Maze");
        player.window.showEditor();
        QList<QAction::MenuRole> roles;
        const auto titles = player.window.menuBar()->actions();
        for (const QAction *title : titles) {
            const auto items = title->menu()->actions();
            for (const QAction *item : items)
                if (item->menuRole() != QAction::NoRole)
                    roles << item->menuRole();
        }
        QCOMPARE(roles, (QList{QAction::PreferencesRole, QAction::QuitRole, QAction::AboutRole,
                               QAction::AboutQtRole}));
    }

    void aBadFileLeavesTheGameAsItWas()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(sandbox.write("good.maze", "mousemaze 1\ntime: 900\nmap:\nS..E\n"));
        player.press(Qt::Key_Right);
        QString message;
        catchMessage(message);
        player.window.playFile(sandbox.write("bad.maze", "mousemaze 1\nmap:\nS..E\n.?..\n"));
        QVERIFY2(message.contains("bad.maze") && message.contains("line 4") && message.contains("?"),
                 qPrintable(message));
        QCOMPARE(PlayWords(player.page().match()).name(), "good");
        QCOMPARE(player.game().moves, 1U);
    }

    void slowWorkShowsProgressAndCanBeCancelled()
    {
        QTimer canceller;
        connect(&canceller, &QTimer::timeout, this, [] {
            auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget());
            if (dialog && dialog->value() > 0)
                dialog->findChild<QPushButton *>()->click();
        });
        canceller.start(5);
        QVERIFY(!runJob(nullptr, "Waiting", [](const maze_monitor *monitor) {
            while (mz_carry_on(monitor, 0.5))
                QThread::msleep(1);
        }));
    }
};

QTEST_MAIN(TestWindow)
#include "test_window.moc"
