#include "screens/home/home_page.h"

#include "render/scene_painter.h"
#include "render/sprites.h"
#include "screens/home/recent_panel.h"
#include "widgets/labels.h"

#include <QAction>
#include <QGridLayout>
#include <QPaintEvent>
#include <QPainterPath>
#include <QTimer>

namespace
{
// Long enough to see a button bounce before its page opens.
constexpr int BounceShownMs = 110;
} // namespace

HomePage::HomePage(QWidget *parent)
    : Page(parent), m_scene(new QWidget), m_recent(new RecentPanel), m_buttons(new QGridLayout)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = "backtracker";
    recipe.width = 8;
    recipe.height = 4;
    recipe.seed = 3;
    maze_generate(&recipe, nullptr, into(m_sceneMaze), nullptr);

    auto *panel = new QWidget;
    panel->setFixedWidth(320);
    panel->setLayout(m_buttons);
    m_buttons->setContentsMargins({});
    m_buttons->setSpacing(2);
    m_scene->setMaximumWidth(900);
    m_recent->setMaximumWidth(900);
    connect(m_recent, &RecentPanel::chosen, this, &HomePage::recentChosen);
    auto *left = new QVBoxLayout;
    left->setSpacing(0);
    left->addWidget(m_scene, 1);
    left->addWidget(m_recent);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(20, 10, 20, 10);
    row->setSpacing(20);
    row->addStretch(1);
    row->addLayout(left, 12);
    row->addWidget(panel, 0, Qt::AlignVCenter);
    row->addStretch(1);
}

GameButton *HomePage::addButton(const char *id, const QString &text, QAction *action, GameButton::Look look)
{
    const bool wide = look != GameButton::Look::Small;
    auto *button = new GameButton(text, look);
    button->setObjectName(id);
    connect(button, &GameButton::clicked, action, [this, action] {
        QTimer::singleShot(BounceShownMs, action, [this, action] {
            if (isVisible())
                action->trigger();
        });
    });
    connect(button, &GameButton::pressed, this, [this, button] { setFocusProxy(button); });
    m_buttons->addWidget(button, m_gridCellsUsed / 2, m_gridCellsUsed % 2, 1, wide ? 2 : 1);
    button->setHidden(!action->isEnabled());
    if (!focusProxy() && action->isEnabled())
        setFocusProxy(button);
    connect(action, &QAction::enabledChanged, button, [this, button](bool enabled) {
        button->setVisible(enabled);
        if (!enabled && focusProxy() == button)
            setFocusProxy(button->nextInFocusChain());
    });
    m_gridCellsUsed += wide ? 2 : 1;
    return button;
}

void HomePage::showEvent(QShowEvent *event)
{
    m_recent->refresh();
    Page::showEvent(event);
}

// The scene is 10 by 10 units: the name, the mouse with its cheese, and a little maze.
void HomePage::paintScene(QPainter &painter, const QRectF &area) const
{
    const Theme &theme = Theme::current();
    const qreal unit = std::min(area.width(), area.height()) / 10;
    painter.translate(area.center() - QPointF(5, 5) * unit);
    painter.scale(unit, unit);

    QPainterPath name;
    name.addText(0, 0, gameFont(100), tr("Mouse Maze"));
    const QRectF bounds = name.boundingRect();
    const qreal fit = std::min(9.2 / bounds.width(), 1.5 / bounds.height());
    name = QTransform()
               .translate(5, 1.2)
               .scale(fit, fit)
               .translate(-bounds.center().x(), -bounds.center().y())
               .map(name);
    const QPen outline(theme.scenery == MZ_NO_SCENERY ? theme.backdrop : theme.wallEdge, 0.24, Qt::SolidLine,
                       Qt::RoundCap, Qt::RoundJoin);
    painter.strokePath(name.translated(0, 0.09), outline);
    painter.strokePath(name, outline);
    painter.fillPath(name, theme.primary);

    Sprites::portrait(painter, {4.3, 3.9}, 3.6, Sprites::Mood::Eager);
    Sprites::cheese(painter, {7.1, 4.55}, 1.9);
    if (m_sceneMaze) {
        painter.translate(1, 5.5);
        const ScenePainter scene(painter, {-1, -1, 10, 6});
        mz_scene_board(scene, m_sceneMaze.get());
        mz_scene_items(scene, m_sceneMaze.get());
    }
}

void HomePage::paintEvent(QPaintEvent *event)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    QLinearGradient sky(0, 0, 0, height());
    sky.setColorAt(0, theme.backdrop);
    sky.setColorAt(1, theme.backdropDeep);
    painter.fillRect(event->rect(), sky);
    painter.setRenderHint(QPainter::Antialiasing);
    mz_scene_sky(ScenePainter(painter, rect()));
    if (event->rect().intersects(m_scene->geometry()))
        paintScene(painter, m_scene->geometry());
}
