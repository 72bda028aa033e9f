#include "support/player.h"
#include "support/sandbox.h"

#include "screens/editor/editor_page.h"
#include "storage/levels.h"
#include "storage/settings.h"
#include "text/mechanic_words.h"
#include "widgets/board/board_view.h"
#include "widgets/game_button.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace
{
// A player in the editor.
class Author : public Player
{
public:
    Author() { press(Qt::Key_E, Qt::ControlModifier); }

    EditorPage &editor() const { return *window.findChild<EditorPage *>(); }
    const maze_map &maze() const { return editor().document().maze(); }
    quint64 hash() const { return mz_maze_hash(&maze()); }
    bool isWall(int x, int y) const { return !mz_is_floor(&maze(), mz_cell_of(&maze().grid, x, y)); }

    void drag(const QList<QPointF> &points, Qt::MouseButton button = Qt::LeftButton)
    {
        BoardView *board = editor().board();
        const auto at = [&](QPointF point) { return board->mapTo(&window, board->toView(point)).toPoint(); };
        QTest::mousePress(window.windowHandle(), button, {}, at(points.first()));
        for (const QPointF point : points)
            QTest::mouseMove(window.windowHandle(), at(point));
        QTest::mouseRelease(window.windowHandle(), button, {}, at(points.last()));
    }

    void accept(
        Qt::Key key, Qt::KeyboardModifiers modifiers = {},
        const std::function<void(QWidget *)> &fill = [](QWidget *) {})
    {
        onNextDialog([&](QWidget *dialog) {
            fill(dialog);
            QMetaObject::invokeMethod(dialog, "accept");
        });
        press(key, modifiers);
    }
};
} // namespace

class TestEditor : public QObject
{
    Q_OBJECT

private slots:
    void aDrawnMazeIsSavedReopenedAndWon()
    {
        const Sandbox sandbox;
        quint64 drawn = 0;
        {
            Author author;
            author.drag({{6.5, 0.5}, {6.5, 11.5}});
            author.drag({{13.5, 14.5}, {13.5, 3.5}, {17.5, 3.5}});
            author.drag({{6.5, 5.5}}, Qt::RightButton);
            for (int y = 1; y <= 11; y++)
                QCOMPARE(author.isWall(6, y), y != 5);
            QCOMPARE(author.title(), "Untitled* - Editor - Mouse Maze");
            author.accept(Qt::Key_S, Qt::ControlModifier, [](QWidget *dialog) {
                dialog->findChild<QLineEdit *>("fileNameEdit")->setText("我的 迷宫");
            });
            QCOMPARE(author.title(), "我的 迷宫.maze - Editor - Mouse Maze");
            drawn = author.hash();
        }
        QVERIFY(QFile::exists(Places::mazesFolder() + "/我的 迷宫.maze"));
        Player player;
        const auto buttons = player.window.currentPage()->findChildren<GameButton *>();
        const auto recent = std::find_if(buttons.begin(), buttons.end(), [](GameButton *button) {
            return button->text().contains("我的 迷宫");
        });
        QVERIFY(recent != buttons.end());
        QTest::mouseClick(*recent, Qt::LeftButton);
        QTRY_COMPARE(player.title(), "我的 迷宫 - Mouse Maze");
        QCOMPARE(mz_maze_hash(player.game().rules.maze), drawn);
        player.runToCheese();
        QVERIFY(player.title().startsWith("Solved in "));
    }

    void mechanicsArePlacedByKeyboardAndTrapsAreTold()
    {
        const Sandbox sandbox;
        Author author;
        const auto type = [&](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys)
                author.press(key);
        };
        const auto holds = [&](int x, int y, mz_item_kind kind, int value) {
            const mz_item *item = mz_fixture_at(&author.maze(), mz_cell_of(&author.maze().grid, x, y));
            return item && item->kind == kind && item->value == value;
        };
        type({Qt::Key_K, Qt::Key_C, Qt::Key_Right, Qt::Key_Return, Qt::Key_D, Qt::Key_Right, Qt::Key_Return});
        QVERIFY(holds(2, 1, MZ_KEY, 1) && holds(3, 1, MZ_DOOR, 1));
        type({Qt::Key_O, Qt::Key_Right});
        author.press(Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY(holds(4, 1, MZ_PORTAL, 0) && holds(4, 2, MZ_PORTAL, 0));
        type({Qt::Key_Backspace});
        QCOMPARE(mz_items_of_kind(&author.maze(), MZ_PORTAL), 0);

        const auto *warning = author.editor().findChild<QLabel *>("warning");
        QCOMPARE(warning->text(), "Door at 3,1 makes no difference.");
        type({Qt::Key_A, Qt::Key_Right, Qt::Key_Up});
        author.press(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(holds(5, 1, MZ_ONE_WAY, MZ_NORTH));
        QVERIFY(warning->text().startsWith("The mouse can get stuck for good. Traps: 1."));

        author.accept(Qt::Key_T, {}, [](QWidget *dialog) {
            dialog->findChild<QCheckBox *>("gather")->click();
            dialog->findChild<QCheckBox *>("dark")->click();
        });
        QVERIFY(author.maze().details.gather && author.maze().details.dark);
        author.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!author.maze().details.gather && !author.maze().details.dark);
    }

    void everyMechanicIsPlacedByItsKey()
    {
        const Sandbox sandbox;
        Author author;
        author.press(Qt::Key_Down);
        for (size_t kind = MZ_ICE; mz_mechanic_at(kind); kind++) {
            const QKeyCombination keys = MechanicWords::of(kind).toolKey;
            author.press(keys.key(), keys.keyboardModifiers());
            author.press(Qt::Key_Right);
            author.press(Qt::Key_Return);
            QCOMPARE(mz_items_of_kind(&author.maze(), mz_item_kind(kind)), 1);
        }
        author.press(Qt::Key_I);
        author.press(Qt::Key_Down);
        for (int i = 0; i < 3; i++)
            author.press(Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(mz_items_of_kind(&author.maze(), MZ_ICE) > 4);
    }

    void thePanelTellsOfAPuzzleAndPlaysItsSolution()
    {
        const Sandbox sandbox;
        Author author;
        author.window.resize(720, 500);
        const auto text = [&](const char *name) { return author.editor().findChild<QLabel *>(name)->text(); };
        author.press(Qt::Key_N);
        author.drag({{3.5, 3.5}});
        QTRY_COMPARE(text("warning"), "Crate at 3,3 makes no difference.");
        author.press(Qt::Key_D, Qt::ShiftModifier);
        author.drag({{5.5, 3.5}});
        QTRY_VERIFY(text("warning").startsWith("A gate has no switch of its colour."));
        const auto buttons = author.editor().findChildren<GameButton *>();
        for (const GameButton *button : buttons)
            QVERIFY(!button->isVisible() || button->visibleRegion().boundingRect() == button->rect());
        QCOMPARE(author.window.size(), QSize(720, 500));

        author.press(Qt::Key_P, Qt::ShiftModifier);
        QVERIFY(!author.editor().isVisible());
        QTRY_VERIFY(author.status().moves > 1);
    }

    void everyGridIsDrawnShapedGrownAndSaved_data()
    {
        QTest::addColumn<QByteArray>("grid");
        for (size_t i = 0; const char *name = mz_grid_name_at(i); i++)
            QTest::newRow(name) << QByteArray(name);
    }

    void everyGridIsDrawnShapedGrownAndSaved()
    {
        QFETCH(QByteArray, grid);
        const Sandbox sandbox;
        Author author;
        const auto choose = [](QWidget *dialog, const char *id, const QByteArray &value) {
            auto *box = dialog->findChild<QComboBox *>(id);
            box->setCurrentIndex(box->findData(value));
        };
        author.accept(Qt::Key_N, Qt::ControlModifier, [&](QWidget *dialog) {
            choose(dialog, "grid", grid);
            dialog->findChild<QSpinBox *>("height")->setValue(9);
        });
        const maze_map &maze = author.maze();
        QCOMPARE(maze.grid.kind->name, grid);
        QCOMPARE(maze.grid.height, 9);
        QCOMPARE(maze.blocks, grid == "square");

        const quint64 blank = author.hash();
        const QPointF middle = toQt(maze.grid.extent) / 2, aside = middle + QPointF(2.3, 1.2);
        author.drag({middle, aside});
        QVERIFY(author.hash() != blank);
        author.press(Qt::Key_H);
        author.drag({aside});
        QVERIFY(!mz_is_inside(&maze, mz_cell_at(&maze.grid, toCore(aside))));
        for (int i = 0; i < 2; i++)
            author.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(author.hash(), blank);

        author.press(Qt::Key_Plus);
        QCOMPARE(maze.grid.height, maze.blocks ? 11 : 10);
        author.accept(Qt::Key_H, Qt::ShiftModifier,
                      [&](QWidget *dialog) { choose(dialog, "shape", "heart"); });
        QVERIFY(mz_is_shaped(&maze));
        author.accept(Qt::Key_G);
        Route route;
        QCOMPARE(maze_solve(&maze, nullptr, nullptr, into(route), nullptr), MAZE_OK);
        QVERIFY(maze_route_moves(route.get()) > 0);
        author.accept(Qt::Key_S, Qt::ControlModifier, [](QWidget *dialog) {
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText("heart");
        });
        QCOMPARE(mz_maze_hash(MazeFiles::load(Places::mazesFolder() + "/heart.maze").maze.get()),
                 author.hash());
        author.accept(Qt::Key_H, Qt::ShiftModifier);
        QVERIFY(!mz_is_shaped(&maze));
    }

    void aHugeFillIsOneStep()
    {
        const Sandbox sandbox;
        Author author;
        Maze blank;
        QCOMPARE(mz_blank_maze("square", 800, 800, true, into(blank), nullptr), MAZE_OK);
        author.editor().document().startFrom(std::move(blank));
        author.press(Qt::Key_B);
        author.press(Qt::Key_Return);
        QTRY_VERIFY(author.isWall(400, 400));
        author.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!author.isWall(400, 400));
    }

    void theKeyboardDrawsAsThePointerDoes()
    {
        const Sandbox sandbox;
        Author author;
        const quint64 blank = author.hash();
        author.press(Qt::Key_R);
        author.drag({{3.5, 1.5}, {6.5, 3.5}});
        const quint64 byPointer = author.hash();
        QVERIFY(byPointer != blank);
        author.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(author.hash(), blank);

        QWindow *keys = author.window.windowHandle();
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Left, Qt::Key_Left, Qt::Key_Left})
            author.press(key);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down})
            QTest::simulateEvent(keys, true, key, Qt::ShiftModifier, {}, false);
        QTest::keyRelease(keys, Qt::Key_Shift);
        QCOMPARE(author.hash(), byPointer);
        author.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(author.hash(), blank);
    }

    void everyCommandIsOneStepOfUndo()
    {
        const Sandbox sandbox;
        Author author;
        QList<quint64> hashes{author.hash()};
        const auto note = [&] { hashes.append(author.hash()); };
        author.accept(Qt::Key_G);
        note();
        author.press(Qt::Key_Plus);
        note();
        author.press(Qt::Key_M);
        author.drag({{2.5, 2.5}, {8.5, 6.5}});
        author.press(Qt::Key_X, Qt::ControlModifier);
        note();
        author.drag({{12.5, 8.5}});
        author.press(Qt::Key_V, Qt::ControlModifier);
        note();
        author.press(Qt::Key_Z);
        note();
        author.accept(Qt::Key_T, {},
                      [](QWidget *dialog) { dialog->findChild<QSpinBox *>("seconds")->setValue(77); });
        note();
        QCOMPARE(QSet<quint64>(hashes.begin(), hashes.end()).size(), hashes.size());
        for (qsizetype step = hashes.size() - 2; step >= 0; step--) {
            author.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(author.hash(), hashes[step]);
        }
        QVERIFY(!author.editor().document().isModified());
    }

    void aThinMazeIsCarvedFinishedAndPlayTested()
    {
        const Sandbox sandbox;
        Author author;
        author.accept(Qt::Key_N, Qt::ControlModifier, [](QWidget *dialog) {
            dialog->findChild<QComboBox *>("walls")->setCurrentIndex(1);
            dialog->findChild<QCheckBox *>("walled")->click();
        });
        author.press(Qt::Key_F);
        author.drag({{0.5, 0.5}, {0.5, 14.5}, {10.5, 14.5}, {10.5, 2.5}, {20.5, 2.5}, {20.5, 14.5}});
        author.accept(Qt::Key_G, Qt::ShiftModifier);
        author.press(Qt::Key_Plus, Qt::ControlModifier);
        const QPointF view = author.editor().board()->toView({3, 3});
        const quint64 finished = author.hash();

        author.press(Qt::Key_F5);
        QCOMPARE(author.game().shortest, 14 + 10 + 12 + 10 + 12);
        author.runToCheese();
        author.press(Qt::Key_Return);
        QCOMPARE(author.window.currentPage(), &author.editor());
        QCOMPARE(author.editor().board()->toView({3, 3}), view);
        author.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(author.hash() != finished);
    }

    void aLevelIsEditedAsACopyAndLeavingAsks()
    {
        const Sandbox sandbox;
        Author author;
        author.window.playFile(levelsOf("classic").at(6));
        acceptNextQuestion();
        author.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(author.hash(), mz_maze_hash(mz_match_maze(author.window.findChild<PlayPage *>()->match())));
        author.press(Qt::Key_M, Qt::ShiftModifier);
        QCOMPARE(author.find<QLabel>("advice")->text(), "Walls opened: 1.");
        QString question;
        catchMessage(question);
        author.press(Qt::Key_Escape);
        QVERIFY(!question.isEmpty());
        QCOMPARE(author.window.currentPage(), &author.editor());
        QVERIFY(author.editor().document().isModified());
    }
};

QTEST_MAIN(TestEditor)
#include "test_editor.moc"
