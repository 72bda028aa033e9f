#include "support/player.h"
#include "support/sandbox.h"

#include "board/play_board.h"
#include "bridge/levels.h"
#include "screens/common/labels.h"
#include "screens/levels/level_card.h"
#include "screens/play/banner.h"

#include <numeric>

class TestLevels : public QObject
{
    Q_OBJECT

    static int starsShown(const Player &player)
    {
        return player.page().findChild<Banner *>()->content().stars;
    }

private slots:
    void everyLevelIsWonWithTheKeyboard()
    {
        const Sandbox sandbox;
        QList<int> routes;
        {
            Player player;
            player.press(Qt::Key_Return);
            QTRY_COMPARE(player.title(), "Levels - Mouse Maze");
            player.press(Qt::Key_Return);
            const QStringList paths = Levels::pack("classic");
            QCOMPARE(paths.size(), 16);
            for (const QString &path : paths) {
                QCOMPARE(player.page().match().path, path);
                const int shortest = player.game().shortest;
                if (shortest < 0) {
                    player.press(Qt::Key_N);
                } else {
                    player.runToCheese();
                    routes.append(shortest);
                    QCOMPARE(player.title(), QString("Solved in %1 moves - %2 - Mouse Maze")
                                                 .arg(shortest)
                                                 .arg(player.page().match().name));
                }
                QCOMPARE(starsShown(player), 3);
                QCOMPARE(player.focusName(), path == paths.last() ? "retry" : "next");
                player.press(Qt::Key_Return);
            }
        }
        QCOMPARE(routes.size(), 14);
        QVERIFY(std::accumulate(routes.end() - 4, routes.end(), 0) >=
                3 * std::accumulate(routes.begin(), routes.begin() + 4, 0));

        Player later;
        later.window.showLevels();
        const auto cards = later.window.findChildren<LevelCard *>();
        QCOMPARE(std::count_if(
                     cards.begin(), cards.end(),
                     [](LevelCard *card) { return card->record().stars == 3 && card->record().bestMs >= 0; }),
                 16);
    }

    void helpStaysUntilTheLevelIsWon_data()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("hint") << Qt::Key_H;
        QTest::newRow("show the way") << Qt::Key_G;
    }

    void helpStaysUntilTheLevelIsWon()
    {
        QFETCH(Qt::Key, key);
        const Sandbox sandbox;
        const QString path = Levels::pack("classic").at(2);
        {
            Player player;
            player.window.playFile(path);
            player.press(Qt::Key_Right, Qt::ShiftModifier);
            player.press(Qt::Key_Down, Qt::ShiftModifier);
            player.press(key);
            const maze_route *help = player.page().findChild<PlayBoard *>()->shownHelp();
            QVERIFY(help);
            QCOMPARE(help->cells.items[0], mz_game_cell(&player.game()));
        }
        Player player;
        player.window.playFile(path);
        player.press(Qt::Key_R);
        player.runToCheese();
        QCOMPARE(starsShown(player), 1);
        player.press(Qt::Key_R);
        player.runToCheese();
        QCOMPARE(starsShown(player), 3);
    }

    void noWayOutIsToldOnlyWhenAsked()
    {
        const Sandbox sandbox;
        Player player;
        const QStringList paths = Levels::pack("classic");
        player.window.playFile(paths.at(5));
        const QString usualTip = player.find<LineLabel>("tip")->text();
        player.press(Qt::Key_N);
        QCOMPARE(player.game().phase, MZ_FALSE_CLAIM);

        player.window.playFile(paths.at(6));
        QCOMPARE(player.game().shortest, -1);
        QCOMPARE(player.find<LineLabel>("tip")->text(), usualTip);
        player.press(Qt::Key_G);
        QVERIFY(player.find<LineLabel>("tip")->text().startsWith("There is no way out"));
        player.press(Qt::Key_N);
        QCOMPARE(starsShown(player), 1);
    }
};

QTEST_MAIN(TestLevels)
#include "test_levels.moc"
