#include "support/player.h"

#include "widgets/appearance.h"

#include <QApplication>
#include <QMessageBox>
#include <QProgressDialog>

namespace
{
QWidget *withApplicationSetUp()
{
    setUpApplication();
    return nullptr;
}
} // namespace

Player::Player() : window(withApplicationSetUp())
{
    window.show();
    activate();
}

void Player::activate()
{
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active");
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window.windowHandle(), key, modifiers);
    if (!window.isActiveWindow() && window.isVisible() && !QApplication::activeModalWidget())
        activate();
}

void Player::take(int way)
{
    static constexpr Qt::Key keys[] = {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left,
                                       Qt::Key_E,  Qt::Key_C,     Qt::Key_Z,    Qt::Key_Q};
    for (int direction = 0; direction < MZ_DIRECTIONS; direction++)
        if (mz_way_for(game().rules.maze, mz_game_cell(&game()), static_cast<mz_direction>(direction)) ==
            way) {
            press(keys[direction]);
            return;
        }
    qFatal("No key takes way %d", way);
}

void Player::runToCheese()
{
    Route route;
    QCOMPARE(mz_solve_from(game().rules.maze, "bfs", game().state, nullptr, into(route), nullptr), MAZE_OK);
    QCOMPARE(route->verdict, MAZE_FOUND);
    for (size_t move = 0; move < maze_route_moves(route.get()); move++)
        take(route->ways[move]);
}

void Player::click(const char *name)
{
    QTest::mouseClick(find(name), Qt::LeftButton);
}

PlayPage &Player::page() const
{
    auto *page = qobject_cast<PlayPage *>(window.currentPage());
    if (!page)
        qFatal("The play page is not showing");
    return *page;
}

QString Player::focusName() const
{
    return window.focusWidget() ? window.focusWidget()->objectName() : QString();
}

void onNextDialog(const std::function<void(QWidget *)> &answer)
{
    auto *timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer] {
        QWidget *dialog = QApplication::activeModalWidget();
        if (!dialog || qobject_cast<QProgressDialog *>(dialog))
            return;
        timer->stop();
        answer(dialog);
        timer->deleteLater();
    });
    timer->start(5);
}

void catchMessage(QString &text)
{
    onNextDialog([&text](QWidget *dialog) {
        if (auto *box = qobject_cast<QMessageBox *>(dialog))
            text = box->text();
        dialog->close();
    });
}
