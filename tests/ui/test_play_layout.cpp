// The play page's buttons and banners, and its growing with the window.
#include "support/player.h"
#include "support/sandbox.h"

#include "widgets/board/play_board.h"
#include "widgets/game_button.h"

#include <QApplication>

namespace
{
QString buttonsUnderBoard(const Player &player)
{
    QStringList names;
    const auto buttons = player.find("tip")->parentWidget()->findChildren<GameButton *>();
    for (const GameButton *button : buttons)
        if (button->isVisible())
            names << button->objectName() + (button->icon().isNull() ? "?" : "");
    return names.join(u' ');
}

QRect onPage(const Player &player, const QWidget *widget)
{
    QApplication::processEvents();
    return {widget->mapTo(&player.page(), QPoint()), widget->size()};
}

int warningPixels(const QImage &picture)
{
    int count = 0;
    for (int y = 0; y < picture.height(); y++)
        for (int x = 0; x < picture.width(); x++)
            count += qRed(picture.pixel(x, y)) > 2 * qGreen(picture.pixel(x, y));
    return count;
}
} // namespace

class TestPlayLayout : public QObject
{
    Q_OBJECT

private slots:
    void eachMazeHasOnlyTheButtonsThatItNeeds()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(":/levels/classic/01.maze");
        QCOMPARE(buttonsUnderBoard(player), "hint showWay restart claim");
        player.window.playFile(":/levels/adventure/11.maze");
        QCOMPARE(buttonsUnderBoard(player), "stepBack hint showWay restart");
        player.window.playFile(SAMPLES_DIR "/v2-puzzle.maze");
        QCOMPARE(buttonsUnderBoard(player), "wait stepBack redo hint restart");
        player.window.playFile(sandbox.write("dark.maze", "mousemaze 1\ndark: yes\nmap:\nS..E\n"));
        QCOMPARE(buttonsUnderBoard(player), "marker hint showWay restart");
    }

    void everyQuickPuzzleKeepsOptionsInTheSmallestWindow()
    {
        const Sandbox sandbox;
        Player player;
        player.window.resize(720, 500);
        for (const char *kind : {"cat", "crates"}) {
            Recipe recipe;
            recipe.puzzle.kind = kind;
            recipe.width = recipe.height = MZ_LEAST_PUZZLE_SIDE;
            player.window.playQuick();
            player.page().play(MatchOpener::quick(&player.window, {recipe}));
            player.press(Qt::Key_H);
            QVERIFY(player.page().rect().contains(onPage(player, player.find("options"))));
            QCOMPARE(player.window.size(), QSize(720, 500));
        }
    }

    void noWayOutIsSuggestedOnlyAfterASearch()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(":/levels/classic/01.maze");
        player.press(Qt::Key_Right);
        QVERIFY(!PlayWords(player.page().match()).tip().contains("No way out"));
        player.wait(15'000);
        QVERIFY(PlayWords(player.page().match()).tip().contains("No way out"));
    }

    void noBannerHidesOrMovesTheBoard_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(720, 500), QSize(980, 740), QSize(2560, 1440)})
            QTest::addRow("%d", size.width()) << size;
    }

    void noBannerHidesOrMovesTheBoard()
    {
        QFETCH(const QSize, size);
        const Sandbox sandbox;
        Player player;
        player.window.resize(size);
        player.window.playFile(sandbox.write("a.maze", "mousemaze 2\ncat: 3,0 hunter\nmap:\nS...\nE###\n"));
        auto *board = player.page().findChild<PlayBoard *>();
        const auto *banner = player.page().findChild<Banner *>();
        const QRect before = onPage(player, board);
        const QPointF corner = board->toView({});
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Backspace, Qt::Key_P, Qt::Key_P, Qt::Key_Down}) {
            const bool wasShown = banner->isVisible();
            player.press(key);
            board->advance(10'000);
            QCOMPARE(banner->isVisible(), !wasShown);
            QCOMPARE(onPage(player, board), before);
            QCOMPARE(board->toView({}), corner);
            QVERIFY(wasShown || !onPage(player, banner).intersects(before));
        }
        QCOMPARE(player.window.size(), size);
    }

    void textAndButtonsGrowWithTheWindowAndShrinkAgain()
    {
        const Sandbox sandbox;
        Player player;
        player.window.resize(720, 500);
        player.window.playFile(":/levels/classic/01.maze");
        const auto sizes = [&player] {
            return QList{onPage(player, player.find("hint")).height(),
                         player.find("tip")->font().pixelSize()};
        };
        const QList<int> usual = sizes();
        player.window.resize(2560, 1440);
        QTRY_COMPARE(sizes(), (QList{2 * usual[0], 2 * usual[1]}));
        player.window.resize(720, 500);
        QTRY_COMPARE(sizes(), usual);
    }

    void aClaimIsAskedAboutAndATrueOneShowsTheBlockage()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(sandbox.write("shut.maze", "mousemaze 1\nmap:\nS.#...E\n"));
        auto *board = player.page().findChild<PlayBoard *>();
        const auto cutOff = [board] {
            return board->grab(QRectF(board->toView({3, 0}), board->toView({6, 1})).toRect()).toImage();
        };
        QString question;
        catchMessage(question);
        player.press(Qt::Key_N);
        QVERIFY(question.contains("you lose") && !player.status().over);
        const int before = warningPixels(cutOff());

        player.activate();
        player.claimNoWayOut();
        QCOMPARE(player.status().phase, MZ_TRUE_CLAIM);
        QVERIFY(warningPixels(cutOff()) > before + 500);
    }
};

QTEST_MAIN(TestPlayLayout)
#include "test_play_layout.moc"
