#include "support/player.h"
#include "support/sandbox.h"

#include "frontend/check.h"
#include "render/named_sprites.h"
#include "render/scene_painter.h"
#include "screens/levels/level_card.h"
#include "screens/play/banner.h"
#include "storage/levels.h"
#include "storage/maze_files.h"
#include "text/mechanic_words.h"
#include "widgets/board/play_board.h"
#include "widgets/labels.h"

#include <QDirIterator>
#include <QFile>
#include <QLabel>
#include <QSet>
#include <QTranslator>

#include <numeric>

namespace
{
Maze load(const QString &path)
{
    return std::move(MazeFiles::load(path).maze);
}

// -1 if there is no way.
int shortestOf(const maze_map &maze)
{
    Route route;
    if (maze_solve(&maze, "bfs", nullptr, into(route), nullptr) != MAZE_OK)
        qFatal("The search failed");
    return route->verdict == MAZE_FOUND ? static_cast<int>(maze_route_moves(route.get())) : -1;
}

// Whether some run of moves leaves no way to win.
bool canGetStuck(const maze_map &maze)
{
    Handle<mz_check, mz_check_free> check;
    if (mz_check_maze(&maze, nullptr, into(check), nullptr) != MAZE_OK)
        qFatal("A level could not be checked");
    const mz_findings findings = mz_findings_of(check.get());
    return !findings.solvable || findings.trap_count > 0;
}

class ShoutingTranslator : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *text, const char *, int) const override
    {
        return qstrcmp(context, "Levels") == 0 ? QString::fromUtf8(text).toUpper() : QString();
    }
};
} // namespace

class TestLevels : public QObject
{
    Q_OBJECT

    static int starsShown(const Player &player)
    {
        return player.page().findChild<Banner *>()->content().stars;
    }

    static void addAdventureRows()
    {
        QTest::addColumn<QString>("path");
        const QStringList paths = levelsOf("adventure");
        for (const QString &path : paths)
            QTest::newRow(qPrintable(path.section(u'/', -1))) << path;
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
            const QStringList paths = levelsOf("classic") + levelsOf("adventure");
            QCOMPARE(paths.size(), 32);
            for (const QString &path : paths) {
                QCOMPARE(QString(player.status().path), path);
                const int shortest = player.game().shortest;
                QCOMPARE(player.status().may_have_no_way_out, !path.contains("/adventure/"));
                if (shortest < 0) {
                    player.claimNoWayOut();
                } else {
                    player.runToCheese();
                    if (!path.contains("/adventure/"))
                        routes.append(shortest);
                    QCOMPARE(player.title(), QString("Solved in %1 moves - %2 - Mouse Maze")
                                                 .arg(shortest)
                                                 .arg(PlayWords(player.page().match()).name()));
                }
                QCOMPARE(starsShown(player), 3);
                QCOMPARE(player.focusName(), "next");
                if (path == paths.last())
                    break;
                player.press(Qt::Key_Return);
                if (path == levelsOf("classic").constLast())
                    player.press(Qt::Key_Return); // past the world's moment
            }
            player.press(Qt::Key_Escape);
            QCOMPARE(player.title(), "Adventure finished! - Mouse Maze");
            player.press(Qt::Key_Escape);
            QTRY_COMPARE(player.title(), "Levels - Mouse Maze");
            const auto *focused = qobject_cast<LevelCard *>(player.window.focusWidget());
            QVERIFY(focused && focused->isVisible());
            QCOMPARE(focused->path(), paths.last());
        }
        QCOMPARE(routes.size(), 14);
        QVERIFY(std::accumulate(routes.end() - 4, routes.end(), 0) >=
                3 * std::accumulate(routes.begin(), routes.begin() + 4, 0));

        Player later;
        later.window.showLevels();
        later.click("classic");
        later.press(Qt::Key_Escape);
        later.click("adventure");
        const auto cards = later.window.findChildren<LevelCard *>();
        QCOMPARE(std::count_if(cards.begin(), cards.end(),
                               [](LevelCard *card) {
                                   return card->record().stars == 3 && card->record().best_ms >= 0;
                               }),
                 32);
    }

    void everyLevelFileIsInTheList()
    {
        QStringList listed, bundled;
        for (size_t i = 0; const char *path = mz_level_path(Levels::packs(), i); i++)
            listed << path;
        for (QDirIterator files(":/levels", {"*.maze"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            bundled << files.next();
        listed.sort();
        bundled.sort();
        QVERIFY(!listed.isEmpty());
        QCOMPARE(listed, bundled);
    }

    void everyMechanicHasASpriteAndWords()
    {
        QList<QKeyCombination> keys;
        for (size_t kind = 0; const mz_mechanic *mechanic = mz_mechanic_at(kind); kind++) {
            const MechanicWords words = MechanicWords::of(kind);
            QVERIFY2(hasSprite(mechanic->sprite) && !words.plural.isEmpty() && !words.tool.isEmpty(),
                     mechanic->name);
            QVERIFY2(!keys.contains(words.toolKey), mechanic->name);
            keys << words.toolKey;
        }
        QVERIFY(!hasSprite("dragon"));
    }

    void tabsTurnBothWays()
    {
        const Sandbox sandbox;
        Player player;
        player.window.showLevels();
        player.press(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(player.find<QLabel>("heading")->text(), "Classic");
        player.press(Qt::Key_Backtab, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(player.find<QLabel>("heading")->text(), "Levels");
    }

    void everyMechanicMatters_data() { addAdventureRows(); }

    void everyMechanicMatters()
    {
        QFETCH(QString, path);
        const Maze level = load(path);
        const int shortest = shortestOf(*level);
        QVERIFY(shortest > 0);
        int mechanics = 0;
        for (const mz_item_kind kind : {MZ_KEY, MZ_DOOR, MZ_PORTAL, MZ_ONE_WAY}) {
            if (mz_items_of_kind(level.get(), kind) == 0)
                continue;
            const Maze without = load(path);
            mz_items_remove_kind(without.get(), kind);
            QVERIFY2(shortestOf(*without) != shortest, qPrintable(QString("Item kind %1").arg(kind)));
            mechanics++;
        }
        if (std::exchange(level->details.gather, false)) {
            QVERIFY(shortestOf(*level) < shortest);
            mechanics++;
        }
        // Darkness cannot change a route, so it does not count.
        QVERIFY(mechanics > 0);
    }

    void theAdventureIsFair_data() { addAdventureRows(); }

    void theAdventureIsFair()
    {
        QFETCH(QString, path);
        const Maze level = load(path);
        const QString note = Levels::noteOf(*level, path);
        QVERIFY(!note.isEmpty());
        QCOMPARE(canGetStuck(*level), note.contains("Step back"));
        const double secondsPerMove = level->details.dark ? 3 : mz_is_square(&level->grid) ? 1.4 : 2;
        QVERIFY(level->details.seconds >= secondsPerMove * shortestOf(*level));
    }

    void thumbnailsShowItemsExceptInTheDark_data() { addAdventureRows(); }

    void thumbnailsShowItemsExceptInTheDark()
    {
        QFETCH(QString, path);
        const Maze level = load(path);
        const auto picture = [](const maze_map &maze) {
            return ScenePainter::thumbnail(maze, {100, 100}, 1).toImage();
        };
        const QImage whole = picture(*level);
        if (level->details.dark) {
            const Maze other = load(levelsOf("classic").constFirst());
            other->details.dark = true;
            QCOMPARE(picture(*other), whole);
        } else {
            for (const mz_item_kind kind : {MZ_KEY, MZ_DOOR, MZ_PORTAL, MZ_ONE_WAY, MZ_EXIT}) {
                const Maze without = load(path);
                mz_items_remove_kind(without.get(), kind);
                QCOMPARE(picture(*without) != whole, mz_items_of_kind(level.get(), kind) > 0);
            }
        }
    }

    void onlyBundledLevelsAreTranslated()
    {
        const Sandbox sandbox;
        Player player;
        ShoutingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        QFile level(levelsOf("adventure").constFirst());
        QVERIFY(level.open(QIODevice::ReadOnly));
        player.window.playFile(level.fileName());
        QCOMPARE(PlayWords(player.page().match()).name(), "THE RED KEY");
        QVERIFY(PlayWords(player.page().match()).note().startsWith("FETCH THE KEY"));
        player.window.playFile(sandbox.write("mine.maze", level.readAll()));
        QCOMPARE(PlayWords(player.page().match()).name(), "The Red Key");
        QVERIFY(PlayWords(player.page().match()).note().startsWith("by Mouse Maze · Fetch the key"));
    }

    void aNoteCanBeReadWholeInItsToolTipAndStaysText()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(sandbox.write("note.maze", "mousemaze 1\nnote: <b>Go</b> east\nmap:\nS.E\n"));
        QStringList tips;
        const auto labels = player.page().findChildren<QLabel *>();
        for (const QLabel *label : labels)
            tips << label->toolTip();
        QVERIFY(tips.contains("<p>&lt;b&gt;Go&lt;/b&gt; east</p>"));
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
        const QString path = levelsOf("classic").at(2);
        {
            Player player;
            player.window.playFile(path);
            player.press(Qt::Key_Right, Qt::ShiftModifier);
            player.press(Qt::Key_Down, Qt::ShiftModifier);
            player.press(key);
            const maze_route *help = player.page().match()->help.route;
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
        const QStringList paths = levelsOf("classic");
        player.window.playFile(paths.at(5));
        const QString usualTip = player.find<LineLabel>("tip")->text();
        player.claimNoWayOut();
        QCOMPARE(player.game().phase, MZ_FALSE_CLAIM);

        player.window.playFile(paths.at(6));
        QCOMPARE(player.game().shortest, -1);
        QCOMPARE(player.find<LineLabel>("tip")->text(), usualTip);
        player.press(Qt::Key_G);
        QVERIFY(player.find<LineLabel>("tip")->text().startsWith("There is no way out"));
        player.claimNoWayOut();
        QCOMPARE(starsShown(player), 1);
    }
};

QTEST_MAIN(TestLevels)
#include "test_levels.moc"
