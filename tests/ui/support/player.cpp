#include "support/player.h"

#include "storage/levels.h"
#include "support/sandbox.h"
#include "widgets/appearance.h"

#include <QAbstractButton>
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
    QElapsedTimer held;
    held.start();
    QTest::keyClick(window.windowHandle(), key, modifiers);
    // On a busy machine, a slow click with the next in the same millisecond would look like X11's key repeat.
    if (held.hasExpired(20))
        QTest::qSleep(2);
    if (!window.isActiveWindow() && window.isVisible() && !QApplication::activeModalWidget())
        activate();
}

void Player::take(int way)
{
    static constexpr Qt::Key keys[] = {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left,
                                       Qt::Key_E,  Qt::Key_C,     Qt::Key_Z,    Qt::Key_Q};
    if (way == MZ_WAIT) {
        press(Qt::Key_Space);
        return;
    }
    for (int direction = 0; direction < MZ_DIRECTIONS; direction++)
        if (mz_way_for(game().rules.maze, mz_game_cell(&game()), static_cast<mz_direction>(direction)) ==
            way) {
            press(keys[direction]);
            return;
        }
    qFatal("No key takes way %d", way);
}

void Player::claimNoWayOut()
{
    acceptNextQuestion();
    press(Qt::Key_N);
    activate();
}

void Player::runToCheese()
{
    Route route;
    QCOMPARE(mz_solve_from(game().rules.maze, "bfs", &game().world, nullptr, into(route), nullptr), MAZE_OK);
    QCOMPARE(route->verdict, MAZE_FOUND);
    for (size_t move = 0; move < maze_route_moves(route.get()); move++)
        take(route->ways[move]);
}

void Player::wait(qint64 ms) const
{
    for (; ms > 0; ms -= 2000)
        page().passTime(std::min<qint64>(ms, 2000));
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

QStringList levelsOf(const char *pack)
{
    for (size_t i = 0; const mz_pack *listed = mz_pack_at(Levels::packs(), i); i++)
        if (qstrcmp(listed->name, pack) == 0)
            return Levels::pathsOf(*listed);
    qFatal("There is no pack called %s", pack);
}

void onNextDialog(const std::function<void(QWidget *)> &answer)
{
    auto *timer = new QTimer(qApp);
    timer->setObjectName(Sandbox::awaitedDialog);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer] {
        QWidget *dialog = QApplication::activeModalWidget();
        if (!dialog || qobject_cast<QProgressDialog *>(dialog))
            return;
        timer->stop();
        timer->setObjectName({});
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

void onQuickForm(const std::function<void(QWidget *)> &answer)
{
    onNextDialog([answer](QWidget *presets) {
        onNextDialog(answer);
        QTest::mouseClick(presets->findChild<QWidget *>("moreOptions"), Qt::LeftButton);
    });
}

void acceptNextQuestion()
{
    onNextDialog([](QWidget *dialog) {
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        const auto buttons = box ? box->buttons() : QList<QAbstractButton *>();
        for (QAbstractButton *button : buttons)
            if (box->buttonRole(button) == QMessageBox::AcceptRole)
                return button->click();
        dialog->close();
        QFAIL("The dialog is no question");
    });
}
