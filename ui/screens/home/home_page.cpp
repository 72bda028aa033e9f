#include "screens/home/home_page.h"

#include "render/landscape.h"
#include "render/sprites.h"
#include "render/theme.h"
#include "screens/home/home_pictures.h"
#include "screens/home/recent_panel.h"
#include "screens/home/tool_button.h"
#include "screens/players/mouse_card.h"
#include "storage/players.h"
#include "text/daily_words.h"
#include "widgets/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QPaintEvent>
#include <QPainterPath>
#include <QTimer>

namespace
{
// Long enough to see a button bounce before its page opens.
constexpr int BounceShownMs = 110;
} // namespace

HomePage::HomePage(const mz_store *store, QWidget *parent)
    : Page(parent), m_store(store), m_name(new QWidget), m_toolBar(new QWidget), m_middle(new QVBoxLayout),
      m_choices(new QHBoxLayout), m_continue(new GameButton(QString(), GameButton::Look::Primary, this)),
      m_recent(new RecentPanel)
{
    m_continue->setObjectName("continue");
    m_continue->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // a name may be very long
    m_levels = addChoice("levels", tr("Play levels"), HomePictures::levels, GameButton::Look::Primary);
    m_choices->setStretch(0, 3);
    m_quick = addChoice("quick", tr("Quick Maze"), HomePictures::quick);
    m_daily = addChoice("daily", tr("Daily maze"), [this](QPainter &painter, const QRectF &area) {
        HomePictures::daily(painter, area);
        HomePictures::dailyBadges(painter, area, m_wonToday, m_streak);
    });
    GameButton *little = addChoice("littleMouse", tr("Little Mouse"), HomePictures::littleMouse);
    little->setToolTip(tr("Little Mouse: for children who do not read yet"));
    onClick(little, [this] { emit littleMouseRequested(); });
    onClick(addChoice("moreGames", tr("More games"), HomePictures::moreGames),
            [this] { emit moreGamesRequested(); });
    connect(m_recent, &RecentPanel::chosen, this, &HomePage::recentChosen);

    m_choices->setSpacing(4);
    m_middle->setSpacing(4);
    m_middle->addWidget(m_name, 4);
    m_middle->addWidget(m_continue);
    m_middle->addLayout(m_choices, 7);
    m_middle->addWidget(m_recent);
    m_middle->addStretch(1);
    auto *tools = new QHBoxLayout(m_toolBar);
    tools->setContentsMargins(12, 4, 12, 2);
    tools->setSpacing(0);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_middle, 1);
    column->addWidget(m_toolBar);

    m_players = new MouseCard({}, MouseLook::current(), GameButton::Look::Small);
    m_players->setParent(this);
    m_players->setObjectName("players");
    m_players->setAccessibleName(tr("Players"));
    m_players->setToolTip(tr("Players"));
    onClick(m_players, [this] { emit playersRequested(); });
}

PictureButton *HomePage::addChoice(const char *id, const QString &text, const PictureButton::Picture &picture,
                                   GameButton::Look look)
{
    auto *button = new PictureButton(text, picture, look, this);
    button->setObjectName(id);
    m_choices->addWidget(button, 2);
    return button;
}

void HomePage::onClick(GameButton *button, const std::function<void()> &act)
{
    connect(button, &GameButton::clicked, this, [this, act] {
        QTimer::singleShot(BounceShownMs, this, [this, act] {
            if (isVisible())
                act();
        });
    });
    connect(button, &GameButton::pressed, this, [this, button] { setFocusProxy(button); });
}

void HomePage::setWaysToPlay(const Ways &ways)
{
    onClick(m_continue, [ways] { ways.resume->trigger(); });
    onClick(m_levels, [ways] { ways.levels->trigger(); });
    onClick(m_quick, [ways] { ways.quick->trigger(); });
    onClick(m_daily, [ways] { ways.daily->trigger(); });
    const auto offerRun = [this, resume = ways.resume] {
        m_continue->setText(tr("Continue: %1").arg(resume->data().toString()));
        m_continue->setShortcut({}); // an & in a name is only an &
        m_continue->setVisible(resume->isEnabled());
        if (!resume->isEnabled() && focusProxy() == m_continue)
            setFocusProxy(m_levels);
    };
    setFocusProxy(m_continue);
    offerRun();
    connect(ways.resume, &QAction::changed, this, offerRun);
}

void HomePage::addTool(const char *id, const QString &text, const QIcon &icon, QAction *action)
{
    auto *button = new HomeToolButton(text, icon);
    button->setObjectName(id);
    onClick(button, [action] { action->trigger(); });
    m_toolBar->layout()->addWidget(button);
}

void HomePage::addToolGap()
{
    static_cast<QBoxLayout *>(m_toolBar->layout())->addStretch(1);
}

void HomePage::refreshDaily()
{
    const qint64 today = QDate::currentDate().toJulianDay();
    m_wonToday = mz_daily_results_of(m_store, today).maze.stars > 0;
    m_streak = mz_daily_streak(m_store, today);
    const QString streak = m_streak > 0 ? DailyWords::streak(m_streak) : QString();
    m_daily->setToolTip(m_wonToday ? tr("Won today. %1").arg(streak) : streak);
    m_daily->setAccessibleDescription(m_daily->toolTip());
    m_daily->update();
}

// The day may have changed while the window was in the background.
bool HomePage::event(QEvent *event)
{
    if (event->type() == QEvent::Show || (event->type() == QEvent::WindowActivate && isVisible()))
        refreshDaily();
    return Page::event(event);
}

void HomePage::showEvent(QShowEvent *event)
{
    m_recent->refresh();
    const bool several = Players::list().size() > 1;
    m_players->setPlayer(several ? Players::find(Players::currentId()).shownName() : QString(),
                         MouseLook::current());
    Page::showEvent(event);
}

void HomePage::resizeEvent(QResizeEvent *event)
{
    // The choices keep their shape in a wide or a tall window.
    const int wide = std::min(width() - 24, height() * 8 / 5), margin = (width() - wide) / 2;
    m_middle->setContentsMargins(margin, 4, margin, 0);
    for (int i = 0; i < m_choices->count(); i++)
        m_choices->itemAt(i)->widget()->setMaximumHeight(wide * 3 / 10);
    const int side = std::max(80, height() / 7);
    m_players->setGeometry(width() - side - 8, 6, side, side);
    layout()->activate(); // the horizon follows the name, which must not move once it is painted
    Page::resizeEvent(event);
}

// The name, between the mouse and its cheese, on a strip 10 units by 2.
void HomePage::paintName(QPainter &painter, const QRectF &area) const
{
    const Theme &theme = Theme::current();
    const qreal unit = std::min(area.width() / 12, area.height() / 2.1);
    painter.translate(area.center());
    painter.scale(unit, unit);

    QPainterPath name;
    name.addText(0, 0, gameFont(100), tr("Mouse Maze"));
    const QRectF bounds = name.boundingRect();
    const qreal fit = std::min(6.4 / bounds.width(), 1.3 / bounds.height());
    name = QTransform().scale(fit, fit).translate(-bounds.center().x(), -bounds.center().y()).map(name);
    const QPen outline(theme.scenery == MZ_NO_SCENERY ? theme.backdrop : theme.wallEdge, 0.18, Qt::SolidLine,
                       Qt::RoundCap, Qt::RoundJoin);
    painter.strokePath(name.translated(0, 0.07), outline);
    painter.strokePath(name, outline);
    painter.fillPath(name, theme.primary);

    const qreal half = name.boundingRect().width() / 2;
    Sprites::portrait(painter, {-half - 1.15, 0}, 2, Sprites::Mood::Eager);
    Sprites::cheese(painter, {half + 0.9, 0.1}, 1.3);
}

void HomePage::paintEvent(QPaintEvent *event)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    Scenery::countryside(painter, rect(), m_name->geometry().bottom() + height() / 10.0);
    painter.fillRect(m_toolBar->geometry(), theme.panel);
    painter.fillRect(0, m_toolBar->y(), width(), 2, theme.panelEdge);
    if (event->rect().intersects(m_name->geometry()))
        paintName(painter, m_name->geometry());
}
