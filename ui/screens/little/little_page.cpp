#include "screens/little/little_page.h"

#include "audio/sounds.h"
#include "render/little_sprites.h"
#include "screens/little/cheese_tray.h"
#include "screens/little/little_board.h"
#include "screens/play/board_cover.h"
#include "screens/play/play_sounds.h"
#include "storage/players.h"
#include "text/messages.h"
#include "widgets/direction_keys.h"
#include "widgets/double_click.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace
{
constexpr char SizeKey[] = "little/size";

class HouseButton : public GameButton
{
public:
    HouseButton() : GameButton(QString(), Look::Large) {}
    QSize sizeHint() const override { return QSize(80, 72) * uiScale(this); }

protected:
    void paintFace(QPainter &painter, const QRectF &face) override
    {
        Sprites::house(painter, face.center(), 0.82 * face.height());
    }
};
} // namespace

LittlePage::LittlePage(Sounds &sounds, QWidget *parent)
    : Page(parent), m_sounds(sounds), m_board(new LittleBoard), m_cover(new BoardCover),
      m_tray(new CheeseTray)
{
    auto *home = new HouseButton;
    home->setObjectName("back");
    home->setAccessibleName(tr("Home"));
    home->setToolTip(tr("Home"));
    home->setFocusPolicy(Qt::TabFocus);
    connect(home, &GameButton::clicked, this, &Page::backRequested);

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 4);
    bar->addWidget(home);
    bar->addWidget(m_tray, 1);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar, 0, 0);
    layout->addWidget(m_board, 1, 0);
    layout->addWidget(m_cover, 1, 0);
    layout->setRowStretch(1, 1);
    setFocusProxy(m_board);

    connect(&m_ticks, &QTimer::timeout, this, &LittlePage::syncClock);
    connect(m_board, &PlayBoard::pressedAt, this, [this](QPointF point) {
        syncClock();
        react(mz_little_press_at(m_little.get(), toCore(point)));
    });
    connect(m_board, &PlayBoard::draggedTo, this, [this](QPointF point) {
        syncClock();
        react(mz_little_drag_to(m_little.get(), toCore(point)));
    });
}

bool LittlePage::start(quint64 seed)
{
    decltype(m_little) little;
    maze_error error{};
    if (mz_little_create(PlayerSettings().value(SizeKey).toInt(), seed, into(little), &error) != MAZE_OK) {
        showProblem(window(), Messages::describe(error));
        return false;
    }
    m_little.swap(little); // the board still shows the old one
    m_shown = status();
    m_board->showMaze(m_shown.match);
    m_cover->hide();
    react(0);
    return true;
}

void LittlePage::syncClock()
{
    if (m_ticks.isActive())
        passTime(m_sinceTick.restart());
}

void LittlePage::passTime(qint64 ms)
{
    react(mz_little_pass_time(m_little.get(), ms));
}

void LittlePage::react(mz_events events)
{
    const mz_little_status now = status(), before = std::exchange(m_shown, now);
    soundEvents(m_sounds, events);
    if (now.mazes != before.mazes)
        m_board->showMaze(now.match);
    if (now.nudges != before.nudges)
        m_sounds.play(Sound::Pickup);
    if (now.next_size != before.next_size)
        PlayerSettings().setValue(SizeKey, now.next_size);
    if (events & MZ_WON)
        m_cover->throwConfetti();
    if (events != 0 || now.nudges != before.nudges)
        m_board->matchChanged(events);
    m_board->showStatus(*m_little);
    m_tray->showCheeses(now.cheeses, now.celebrating);
    if (m_ticks.interval() != now.tick_ms)
        m_ticks.setInterval(now.tick_ms);
}

// Time stands still while the child cannot play, so that no pause is held against them.
bool LittlePage::event(QEvent *event)
{
    switch (m_little ? event->type() : QEvent::None) {
    case QEvent::ShortcutOverride:
        if (directionKeystroke(*static_cast<QKeyEvent *>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::Show:
    case QEvent::WindowActivate:
        if (isVisible()) {
            m_sinceTick.start();
            m_ticks.start();
        }
        break;
    case QEvent::Hide:
    case QEvent::WindowDeactivate:
        m_ticks.stop();
        mz_little_forget_keys(m_little.get());
        break;
    default:
        break;
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        ignoreRestOfDoubleClick(this);
    return Page::event(event);
}

void LittlePage::keyPressEvent(QKeyEvent *event)
{
    if (const auto stroke = directionKeystroke(*event)) {
        syncClock();
        m_board->setFocus(); // or after a stray Tab, a stray Space would go home
        react(mz_little_press(m_little.get(), *stroke));
    } else {
        Page::keyPressEvent(event);
    }
}

void LittlePage::keyReleaseEvent(QKeyEvent *event)
{
    if (const auto stroke = directionKeystroke(*event))
        mz_little_release(m_little.get(), *stroke);
    else
        Page::keyReleaseEvent(event);
}
