#include "support/player.h"
#include "support/sandbox.h"

#include "screens/print/worksheet_dialog.h"
#include "widgets/game_button.h"
#include "widgets/job.h"
#include "widgets/labels.h"

#include <QMenuBar>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QSemaphore>
#include <QSignalSpy>
#include <QSpinBox>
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
        player.click("classic");
        player.press(Qt::Key_Down);
        player.press(Qt::Key_D);
        player.press(Qt::Key_Space);
        QCOMPARE(QString(player.status().path), ":/levels/classic/06.maze");
        QCOMPARE(player.window.geometry(), geometry);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.title(), "Levels - Mouse Maze");
        player.click("back"); // to the map
        player.click("back");
        QCOMPARE(player.title(), "Mouse Maze");
        player.press(Qt::Key_Right);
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

    void noTwoItemsOfAMenuShareAMnemonic()
    {
        const Sandbox sandbox;
        Player player;
        QStringList clashes;
        const auto check = [&clashes](const QList<QAction *> &items) {
            QList<QKeySequence> taken;
            for (const QAction *item : items) {
                const QKeySequence key = QKeySequence::mnemonic(item->text());
                if (key.isEmpty() || !item->isVisible())
                    continue;
                if (taken.contains(key))
                    clashes << item->text();
                taken << key;
            }
        };
        for (const auto show : {&MainWindow::playQuick, &MainWindow::showEditor, &MainWindow::showWatch,
                                &MainWindow::showMicromouse, &MainWindow::makePack}) {
            (player.window.*show)();
            const auto titles = player.window.menuBar()->actions();
            check(titles);
            for (const QAction *title : titles)
                check(title->menu()->actions());
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join(", ")));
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
            while (mz_report_progress(monitor, 0.5))
                QThread::msleep(1);
        }));
    }

    // The work ends only when the window's thread lets it, so a blocked window would hang the test.
    void theWindowStaysAliveWhileCancelledWorkStops()
    {
        for (const bool byEscape : {true, false}) {
            QSemaphore mayFinish;
            int ticks = 0;
            QTimer canceller;
            connect(&canceller, &QTimer::timeout, this, [&] {
                QWidget *dialog = QApplication::activeModalWidget();
                if (!dialog)
                    return;
                if (++ticks == 10)
                    mayFinish.release();
                else if (byEscape)
                    QTest::keyClick(dialog->windowHandle(), Qt::Key_Escape);
                else
                    dialog->close();
            });
            canceller.start(5);
            QVERIFY(!runJob(nullptr, "Waiting", [&](const maze_monitor *) { mayFinish.acquire(); }));
        }
    }

    void cancelDoesNotWaitForWorkThatCannotStop()
    {
        const auto mayFinish = std::make_shared<QSemaphore>();
        const auto sawCancel = std::make_shared<std::atomic<bool>>(false);
        QTimer canceller;
        connect(&canceller, &QTimer::timeout, this, [] {
            auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget());
            if (dialog && dialog->value() > 0)
                dialog->close();
        });
        canceller.start(5);
        QVERIFY(!runDetachableJob(nullptr, "Waiting", [mayFinish, sawCancel](const maze_monitor *monitor) {
            mz_report_progress(monitor, 0.5);
            mayFinish->acquire();
            *sawCancel = !mz_report_progress(monitor, 1);
        }));
        mayFinish->release();
        QTRY_VERIFY(*sawCancel);
    }

    void backgroundWorkIsCancelledByTheNext()
    {
        QStringList delivered;
        const auto stopped = std::make_shared<std::atomic<bool>>(false);
        BackgroundJob job;
        job.start([&delivered, stopped](const maze_monitor *monitor) {
            while (mz_report_progress(monitor, 0))
                QThread::msleep(1);
            *stopped = true;
            return [&delivered] { delivered << "first"; };
        });
        job.start([&](const maze_monitor *) { return [&delivered] { delivered << "second"; }; });
        QTRY_VERIFY(*stopped && !delivered.isEmpty());
        QCOMPARE(delivered, QStringList{"second"});
    }

    void aSlowWorksheetPreviewGivesWayToNewChoices()
    {
        const Sandbox sandbox;
        sandbox.write("settings.ini", "[worksheet]\ngrid=circle\nwidth=200\nheight=200\n"
                                      "algorithm=aldous-broder\ndifficulty=3\n");
        WorksheetDialog dialog(nullptr);
        dialog.show();
        const auto *preview = dialog.findChild<QLabel *>("preview");
        const auto *busy = dialog.findChild<QLabel *>("busy");
        QTRY_VERIFY(!busy->text().isEmpty());
        QVERIFY(preview->pixmap().isNull());
        auto *rings = dialog.findChild<QSpinBox *>("height");
        QCOMPARE(rings->value(), 200);
        rings->selectAll();
        QTest::keyClicks(rings, "5");
        QTRY_VERIFY(busy->text().isEmpty() && !preview->pixmap().isNull());
    }

    void aLineLabelIsOneLineHigh()
    {
        LineLabel plain(14, false), broken(14, false);
        plain.setText("a b c d");
        broken.setText("a\nb\r\n\nc\u2028d");
        QCOMPARE(broken.sizeHint(), plain.sizeHint());
        QCOMPARE(broken.grab().toImage(), plain.grab().toImage());
    }

#ifdef Q_OS_UNIX // Windows allows no such names
    void lineBreaksInAFileNameAreShownAsSpaces()
    {
        const Sandbox sandbox;
        Player player;
        player.window.editFile(sandbox.write("a\n\nb\tc.maze", "mousemaze 1\nmap:\nS.E\n"));
        QCOMPARE(player.title(), "a b c.maze - Editor - Mouse Maze");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.find<GameButton>("recent1")->text(), "a b c");
        QVERIFY(!player.find("recent1")->toolTip().contains("<br"));
        QString message;
        catchMessage(message);
        player.window.playFile(sandbox.path("x\n\ny.maze"));
        QVERIFY2(message.contains("x y.maze"), qPrintable(message));
    }
#endif
};

QTEST_MAIN(TestWindow)
#include "test_window.moc"
