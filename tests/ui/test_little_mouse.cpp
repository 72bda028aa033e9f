#include "support/player.h"
#include "support/sandbox.h"

#include "screens/little/little_board.h"
#include "screens/little/little_page.h"
#include "screens/play/board_cover.h"
#include "storage/players.h"
#include "storage/preferences.h"

#include <QAbstractButton>
#include <QDir>
#include <QLabel>
#include <QSignalSpy>

namespace
{
class Child : public Player
{
public:
    Child()
    {
        click("littleMouse");
        if (!QTest::qWaitFor([this] { return qobject_cast<LittlePage *>(window.currentPage()); }))
            qFatal("Little Mouse did not start");
        setClockRunning(false);
        little().start(7);
    }

    // While it is not, time passes only when the test says so.
    void setClockRunning(bool running) const
    {
        QEvent event(running ? QEvent::WindowActivate : QEvent::WindowDeactivate);
        QApplication::sendEvent(&little(), &event);
    }

    LittlePage &little() const { return *window.findChild<LittlePage *>(); }
    LittleBoard &board() const { return *window.findChild<LittleBoard *>(); }
    QSize mazeSize() const { return {factsOf(*board().maze()).size.x, factsOf(*board().maze()).size.y}; }
    void letPass(int seconds) const
    {
        while (seconds-- > 0)
            little().passTime(1000);
    }

    // The middle of each cell from the start to the cheese, in the window.
    QList<QPoint> way() const
    {
        Route route;
        maze_solve(board().maze(), nullptr, nullptr, into(route), nullptr);
        QList<QPoint> points;
        for (size_t move = 0; move <= maze_route_moves(route.get()); move++) {
            const mz_point centre = mz_centre_of(board().maze(), maze_route_place(route.get(), move));
            points << board().mapTo(&window, board().toView(toQt(centre)).toPoint());
        }
        return points;
    }

    void winByDragging(Qt::MouseButton button = Qt::LeftButton)
    {
        const QList<QPoint> points = way();
        QTest::mousePress(window.windowHandle(), button, {}, points.first());
        for (const QPoint point : points)
            QTest::mouseMove(window.windowHandle(), point);
        QTest::mouseRelease(window.windowHandle(), button, {}, points.last());
    }

    void winByTapping()
    {
        const QList<QPoint> points = way();
        for (const QPoint point : points)
            QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, point);
    }

    void winByKeys()
    {
        const QList<QPoint> points = way();
        for (qsizetype i = 1; i < points.size(); i++) {
            const QPoint step = points[i] - points[i - 1];
            press(step.x() > 0   ? Qt::Key_Right
                  : step.x() < 0 ? Qt::Key_Left
                  : step.y() > 0 ? Qt::Key_Down
                                 : Qt::Key_Up);
        }
    }
};
} // namespace

class TestLittleMouse : public QObject
{
    Q_OBJECT

private slots:
    void itIsWonByDragTapAndKeysAndLeavesOnlyItsSize()
    {
        const Sandbox sandbox;
        {
            Child child;
            QSignalSpy sounds(child.window.findChild<Sounds *>(), &Sounds::played);
            QCOMPARE(child.mazeSize(), QSize(3, 3));
            child.winByDragging();
            QVERIFY(child.little().status().celebrating);
            QVERIFY(child.little().findChild<BoardCover *>()->isVisible());
            QCOMPARE(sounds.constLast().constFirst().value<Sound>(), Sound::Win);
            child.letPass(3);
            child.winByTapping();
            child.letPass(3);
            QCOMPARE(child.mazeSize(), QSize(4, 3));
            child.winByKeys();
            child.letPass(3);
            child.winByDragging(Qt::RightButton);
            QCOMPARE(child.find("cheeses")->accessibleName(), "Cheeses eaten: 4");
            child.letPass(3);
            for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right})
                child.press(key);
            child.click("back");
            QCOMPARE(child.title(), "Mouse Maze");
            QVERIFY(child.window.runToContinue().isEmpty());
        }
        QCOMPARE(QDir(sandbox.path(".")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"player.ini"});
        QCOMPARE(Child().mazeSize(), QSize(4, 4));

        PlayerProfile other{{}, "Bo"};
        QCOMPARE(Players::save(other), "");
        Players::choose(other.id);
        QCOMPARE(Child().mazeSize(), QSize(3, 3));
    }

    void theHandAndTheNextMazeComeByThemselves()
    {
        const Sandbox sandbox;
        Child child;
        child.setClockRunning(true);
        QTRY_VERIFY_WITH_TIMEOUT(child.board().hand(), 60'000);
        child.winByKeys();
        QVERIFY(!child.board().hand());
        child.little().passTime(900);
        child.letPass(2);
        QTRY_COMPARE_WITH_TIMEOUT(child.little().status().mazes, 2, 60'000);
        child.letPass(8);
        QVERIFY(child.board().hand());
    }

    void thePageHasNoWordsAndBigCells()
    {
        const Sandbox sandbox;
        sandbox.write("player.ini", "[little]\nsize=999\n");
        Child child;
        child.window.resize(720, 500);
        QTRY_VERIFY(child.board().scale() < 50);
        QCOMPARE(child.mazeSize(), QSize(12, 8));
        QVERIFY(child.board().scale() >= 40 && child.board().minimapRect().isEmpty());
        QVERIFY(child.little().findChildren<QLabel *>().isEmpty());
        const auto buttons = child.little().findChildren<QAbstractButton *>();
        QCOMPARE(buttons.size(), 1);
        QCOMPARE(buttons[0]->text(), "");
        QCOMPARE(buttons[0]->accessibleName(), "Home");
    }

    void strayKeysAndTheWheelDoNothing()
    {
        const Sandbox sandbox;
        Child child;
        const QList<QPoint> before = child.way();
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Plus, Qt::Key_R,
                                  Qt::Key_P, Qt::Key_N, Qt::Key_H, Qt::Key_M})
            child.press(key);
        QWheelEvent wheel({50, 50}, {}, {}, {0, 360}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&child.board(), &wheel);
        QCOMPARE(child.title(), "Little Mouse - Mouse Maze");
        QCOMPARE(child.way(), before);
        child.winByDragging(Qt::MiddleButton);
        QCOMPARE(child.little().status().cheeses, 1);
        child.press(Qt::Key_Escape);
        QCOMPARE(child.title(), "Mouse Maze");
    }

    void withReducedMotionNothingMovesByItself()
    {
        const Sandbox sandbox;
        sandbox.write("settings.ini", "[look]\nreducedMotion=true\n");
        Child child;
        QVERIFY(Preferences::current().reducedMotion);
        const QImage plain = child.little().grab().toImage();
        child.letPass(1);
        const QImage withHand = child.little().grab().toImage();
        QVERIFY(withHand != plain);
        child.little().passTime(700);
        QCOMPARE(child.little().grab().toImage(), withHand);

        child.winByKeys();
        const QImage won = child.little().grab().toImage();
        child.letPass(1);
        const QImage celebration = child.little().grab().toImage();
        QVERIFY(celebration != won);
        child.little().passTime(300);
        QCOMPARE(child.little().grab().toImage(), celebration);
    }
};

QTEST_MAIN(TestLittleMouse)
#include "test_little_mouse.moc"
