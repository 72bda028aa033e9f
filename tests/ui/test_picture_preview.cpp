#include "support/player.h"
#include "support/sandbox.h"

#include "screens/editor/editor_page.h"
#include "widgets/board/board_view.h"
#include "widgets/preview/picture_preview.h"

#include <QClipboard>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace
{
QImage blankPage()
{
    QImage page(400, 400, QImage::Format_RGB32);
    page.fill(Qt::white);
    return page;
}

// Three rings round 200,200, whose doors are on opposite sides. The outermost has none.
QImage ringsDrawing(bool withDots)
{
    QImage page = blankPage();
    QPainter painter(&page);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::darkBlue, 3));
    painter.drawEllipse(QPoint(200, 200), 150, 150);
    painter.drawArc(QRect(100, 100, 200, 200), -75 * 16, 330 * 16);
    painter.drawArc(QRect(150, 150, 100, 100), 120 * 16, 300 * 16);
    painter.drawLine(50, 200, 100, 200);
    painter.setPen(Qt::NoPen);
    for (const auto &[colour, y] : {std::pair{Qt::green, 75}, {Qt::red, 200}}) {
        painter.setBrush(withDots ? QBrush(colour) : Qt::NoBrush);
        painter.drawEllipse(QPoint(200, y), 10, 10);
    }
    return page;
}

// A closed zigzag of 4 by 4 cells, from 40,40 to 360,360.
QImage zigzagDrawing()
{
    QImage page = blankPage();
    QPainter painter(&page);
    painter.setPen(QPen(Qt::black, 4));
    painter.drawRect(40, 40, 320, 320);
    painter.drawLines(QList{QLine(40, 120, 280, 120), QLine(120, 200, 360, 200), QLine(40, 280, 280, 280),
                            QLine(120, 280, 120, 360), QLine(200, 200, 200, 120), QLine(280, 40, 280, 120)});
    return page;
}

// Somebody at the preview. It closes the preview if a check fails.
class Previewer
{
public:
    explicit Previewer(QWidget *dialog) : m_dialog(dialog) { wait(); }
    Q_DISABLE_COPY_MOVE(Previewer)
    ~Previewer() { m_dialog->close(); }

    template <typename Widget = QWidget>
    Widget *find(const char *name) const
    {
        return m_dialog->findChild<Widget *>(name);
    }
    QString verdict() const { return find<QLabel>("verdict")->text(); }
    void wait() const { QTRY_VERIFY_WITH_TIMEOUT(!verdict().startsWith("Reading"), 60000); }
    void click(const char *name) const
    {
        QTest::mouseClick(find(name), Qt::LeftButton, {}, QPoint(8, find(name)->height() / 2));
        wait();
    }
    void clickPicture(QPoint point) const
    {
        QTest::mouseClick(window(), Qt::LeftButton, {}, inWindow(point));
    }
    void drag(const char *handle, QPoint to) const
    {
        QTest::mousePress(window(), Qt::LeftButton, {},
                          find(handle)->mapTo(m_dialog, find(handle)->rect().center()));
        QTest::mouseMove(window(), inWindow(to));
        QTest::mouseRelease(window(), Qt::LeftButton, {}, inWindow(to));
        wait();
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(m_dialog->focusWidget(), key, modifiers);
    }
    bool tabTo(const char *name) const
    {
        for (int tabs = 0; tabs < 30 && m_dialog->focusWidget() != find(name); tabs++)
            press(Qt::Key_Tab);
        return m_dialog->focusWidget() == find(name);
    }
    // In the picture.
    QPointF placeOf(const char *handle) const
    {
        return canvas()->pictureToView().inverted().map(QRectF(find(handle)->geometry()).center());
    }
    bool isNear(const char *handle, QPointF point) const
    {
        return QLineF(placeOf(handle), point).length() < 25;
    }

private:
    PictureCanvas *canvas() const { return m_dialog->findChild<PictureCanvas *>(); }
    QWindow *window() const { return m_dialog->windowHandle(); }
    QPoint inWindow(QPoint point) const
    {
        return canvas()->mapTo(m_dialog, canvas()->pictureToView().map(point));
    }

    QWidget *m_dialog;
};

void pasteInto(Player &player, const QImage &picture, const std::function<void(const Previewer &)> &answer)
{
    onNextDialog([answer](QWidget *dialog) { answer(Previewer(dialog)); });
    QGuiApplication::clipboard()->setImage(picture);
    player.press(Qt::Key_V, Qt::ControlModifier);
    player.activate();
}
} // namespace

class TestPicturePreview : public QObject
{
    Q_OBJECT

private slots:
    void aDrawingIsTracedAndWonByDragging()
    {
        const Sandbox sandbox;
        Player player;
        QVERIFY(ringsDrawing(true).save(sandbox.path("rings.png")));
        onNextDialog([](QWidget *dialog) {
            const Previewer user(dialog);
            QVERIFY(user.isNear("handle4", {200, 75}) && user.isNear("handle5", {200, 200}));
            QVERIFY(user.verdict().contains("can reach"));
            user.press(Qt::Key_Return);
        });
        player.window.playFile(sandbox.path("rings.png"));
        QCOMPARE(player.title(), "rings - Mouse Maze");
        QCoreApplication::processEvents();
        BoardView *board = player.page().board();
        const QPointF middle = toQt(factsOf(*player.game().rules.maze).extent) / 2;
        const auto at = [&](qreal radius, int degrees) {
            return board->toView(middle + QLineF::fromPolar(radius / 150 * (middle.x() - 0.5), degrees).p2())
                .toPoint();
        };
        QTest::mousePress(board, Qt::LeftButton, {}, at(125, 90));
        for (int degrees = 90; degrees >= -90; degrees -= 15)
            QTest::mouseMove(board, at(125, degrees));
        for (int degrees = -90; degrees <= 90; degrees += 15)
            QTest::mouseMove(board, at(75, degrees));
        const maze_map &maze = *player.game().rules.maze;
        QTest::mouseMove(board, board->toView(centreOf(maze, mz_first_exit(&maze))).toPoint());
        QVERIFY(mz_game_is_won(&player.game()));
        QCOMPARE(mz_game_stars(&player.game()), 3);
    }

    void endsAreClickedAndOutlastMovedCorners()
    {
        const Sandbox sandbox;
        Player player;
        pasteInto(player, ringsDrawing(false), [](const Previewer &user) {
            QVERIFY(user.verdict().contains("Click where the mouse") && !user.find("play")->isEnabled());
            user.clickPicture({325, 200});
            QVERIFY(user.verdict().contains("Click where the cheese"));
            user.clickPicture({200, 200});
            user.drag("handle0", {10, 20});
            QVERIFY(user.isNear("handle0", {10, 20}) && user.isNear("handle4", {325, 200}));
            user.drag("handle1", {60, 300}); // it would fold the outline
            QVERIFY(user.placeOf("handle1").x() > 300);
            user.drag("handle4", {200, 75});
            user.click("swap");
            QVERIFY(user.isNear("handle4", {200, 200}) && user.isNear("handle5", {200, 75}));
            user.click("edit");
        });
        QCOMPARE(player.window.currentPage(), player.window.findChild<EditorPage *>());
        const maze_map &maze = player.window.findChild<EditorPage *>()->document().maze();
        QVERIFY(maze.details.traced && mz_first_exit(&maze) < maze.start);
    }

    void theKeyboardAloneGivesCellsCornersAndEnds()
    {
        const Sandbox sandbox;
        Player player;
        pasteInto(player, zigzagDrawing(), [](const Previewer &user) {
            user.click("grid");
            for (const char *box : {"columns", "rows"}) {
                QVERIFY(user.tabTo(box));
                user.press(Qt::Key_A, Qt::ControlModifier);
                user.press(Qt::Key_8);
            }
            user.wait();
            QVERIFY(user.tabTo("handle0"));
            const QPointF corner = user.placeOf("handle0");
            user.press(Qt::Key_Left);
            QVERIFY(user.placeOf("handle0").x() < corner.x());
            user.wait();
            for (const char *end : {"handle4", "handle5"}) {
                QVERIFY(user.tabTo(end));
                user.press(Qt::Key_Up);
                user.press(Qt::Key_Up, Qt::ShiftModifier);
                user.press(Qt::Key_Left, Qt::ShiftModifier);
            }
            user.press(Qt::Key_Right);
            user.press(Qt::Key_Return);
        });
        QCOMPARE(player.title(), "The clipboard - Mouse Maze");
        const maze_map &maze = *player.game().rules.maze;
        QVERIFY(!maze.blocks && maze.grid.width == 8 && maze.grid.height == 8);
        QCOMPARE(player.game().shortest, 1);
    }

    void aBlankPageCanOnlyBeCancelled()
    {
        const Sandbox sandbox;
        Player player;
        pasteInto(player, blankPage(), [](const Previewer &user) {
            QVERIFY(user.verdict().startsWith("No maze"));
            user.clickPicture({200, 200});
            QVERIFY(!user.find("play")->isEnabled() && !user.find("edit")->isEnabled());
            user.press(Qt::Key_Escape);
        });
        QCOMPARE(player.title(), "Mouse Maze");
    }
};

QTEST_MAIN(TestPicturePreview)
#include "test_picture_preview.moc"
