#include "support/player.h"
#include "support/sandbox.h"

#include "storage/maze_source.h"
#include "storage/preferences.h"
#include "widgets/board/board_view.h"
#include "widgets/board/first_person_view.h"

#include <QAction>

class TestFirstPerson : public QObject
{
    Q_OBJECT

    static FirstPersonView *viewOf(const Player &player)
    {
        return player.window.findChild<FirstPersonView *>();
    }

    static void switchView(Player &player)
    {
        player.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
    }

    // With no time between the keys. Returns how many moves the shortest route has.
    static size_t steerToCheese(Player &player)
    {
        const mz_match *match = player.page().match();
        const size_t moves = maze_route_moves(match->shortest);
        for (size_t move = 0; move < moves; move++) {
            for (int turns = 0; turns < MZ_MAX_WAYS && match->facing.way != match->shortest->ways[move];
                 turns++)
                player.press(move % 2 ? Qt::Key_Left : Qt::Key_Right);
            player.press(Qt::Key_Up);
        }
        return moves;
    }

private slots:
    void everyGridIsWonByKeys()
    {
        const Sandbox sandbox;
        Player player;
        for (size_t i = 0; i < 6; i++) {
            Recipe recipe;
            recipe.grid = i < 4 ? mz_grid_name_at(i) : "square";
            recipe.width = recipe.height = 5;
            recipe.blocks = i == 4;
            recipe.weave = i == 5 ? 100 : 0;
            player.window.playFirstPerson();
            player.page().play(MatchOpener::quick(&player.window, {recipe}));
            QVERIFY(!viewOf(player));
            switchView(player);
            QVERIFY(viewOf(player)->isVisible());
            const size_t moves = steerToCheese(player);
            QCOMPARE(player.title(), QString("Solved in %1 moves - Quick Maze - Mouse Maze").arg(moves));
            viewOf(player)->advance(qInf());
            QVERIFY(viewOf(player)->isHidden()); // so that the route shows from above
        }
    }

    void zoomIsOfferedOnlyFromAbove()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFirstPerson();
        const qreal scale = player.page().board()->scale();
        player.press(Qt::Key_Equal, Qt::ControlModifier);
        QCOMPARE(player.page().board()->scale(), scale);
        steerToCheese(player);
        player.press(Qt::Key_Equal, Qt::ControlModifier);
        QVERIFY(player.page().board()->scale() > scale);
    }

    void theGameKeepsItsNameAndLeadsBackToMoreGames()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFirstPerson();
        QCOMPARE(player.title(), "Mouse’s eyes - Mouse Maze");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.title(), "More games - Mouse Maze");
    }

    void aLevelIsPausedContinuedAndFollowedByTheNext()
    {
        const Sandbox sandbox;
        Player player;
        const QStringList levels = levelsOf("adventure");
        player.window.openInFirstPerson(MazeSource::file(levels[0]));
        player.press(Qt::Key_Up);
        player.press(Qt::Key_P);
        QVERIFY(player.title().startsWith("Paused"));
        QVERIFY(player.window.unfinishedRuns(1).value(0).second.contains("eyes"));
        player.window.playQuick();
        QVERIFY(!player.status().first_person);
        player.window.continueRun();
        QVERIFY(player.status().first_person && player.status().moves == 1);
        player.press(Qt::Key_R);
        steerToCheese(player);
        QVERIFY(player.status().won);
        emit player.page().nextRequested();
        QCOMPARE(player.status().path, levels[1]);
        QVERIFY(player.status().first_person);
    }

    void thePointerSteersAndReducedMotionCuts()
    {
        const Sandbox sandbox;
        Preferences preferences = Preferences::current();
        preferences.reducedMotion = true;
        preferences.save();
        Player player;
        player.window.openInFirstPerson(
            MazeSource::file(sandbox.write("a.txt", "#####\n#S..#\n###E#\n#####\n")));
        FirstPersonView *view = viewOf(player);
        const QImage before = view->grab().toImage();
        QTest::mouseClick(view, Qt::LeftButton);
        QTest::mouseClick(view, Qt::LeftButton, {}, {view->width() - 5, view->height() / 2});
        QCOMPARE(player.status().moves, 1);
        QVERIFY(!view->status().moving);
        QCOMPARE(view->status().heading, 90);
        QVERIFY(view->grab().toImage() != before);
        player.press(Qt::Key_H);
        QVERIFY(view->status().has_hint);
        QCOMPARE(view->status().hint_turn, -90);
    }

    void catsAreRefusedWithTheReason()
    {
        const Sandbox sandbox;
        Player player;
        const QString path = levelsOf("kitchen").value(0);
        QString reason;
        catchMessage(reason);
        player.window.openInFirstPerson(MazeSource::file(path));
        QVERIFY(reason.contains("has cats"));
        QCOMPARE(player.title(), "Mouse Maze");
        player.window.playFile(path);
        player.activate();
        catchMessage(reason = {});
        switchView(player);
        QVERIFY(reason.contains("has cats") && !player.status().first_person);
    }
};

QTEST_MAIN(TestFirstPerson)
#include "test_first_person.moc"
