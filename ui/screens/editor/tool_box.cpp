#include "screens/editor/tool_box.h"

#include "render/icons.h"
#include "render/item_sprites.h"
#include "render/painted_icon.h"
#include "widgets/icon_button.h"

#include <QActionGroup>
#include <QGridLayout>

#include <optional>

namespace
{
struct Tool {
    mz_tool tool;
    std::optional<Icon> icon; // none if it shows the chosen colour
    Qt::Key key;
    const char *name, *advice, *thinAdvice;
};

constexpr Tool tools[] = {
    {MZ_TOOL_WALL, Icon::Wall, Qt::Key_W, QT_TRANSLATE_NOOP("ToolBox", "Wall"),
     QT_TRANSLATE_NOOP("ToolBox", "Drag to build walls. The right button erases."),
     QT_TRANSLATE_NOOP("ToolBox", "Drag along the edges to build walls. The right button erases.")},
    {MZ_TOOL_FLOOR, Icon::Floor, Qt::Key_F, QT_TRANSLATE_NOOP("ToolBox", "Floor"),
     QT_TRANSLATE_NOOP("ToolBox", "Drag to carve a passage."), nullptr},
    {MZ_TOOL_LINE, Icon::Line, Qt::Key_L, QT_TRANSLATE_NOOP("ToolBox", "Line"),
     QT_TRANSLATE_NOOP("ToolBox", "Drag from one end of a wall to the other. The right button erases."),
     nullptr},
    {MZ_TOOL_RECTANGLE, Icon::Rectangle, Qt::Key_R, QT_TRANSLATE_NOOP("ToolBox", "Rectangle"),
     QT_TRANSLATE_NOOP("ToolBox", "Drag to wall in a room. The right button clears one."), nullptr},
    {MZ_TOOL_FILL, Icon::Fill, Qt::Key_B, QT_TRANSLATE_NOOP("ToolBox", "Fill"),
     QT_TRANSLATE_NOOP("ToolBox", "Click to fill an area with walls. The right button clears one."), nullptr},
    {MZ_TOOL_SELECT, Icon::Select, Qt::Key_M, QT_TRANSLATE_NOOP("ToolBox", "Select"),
     QT_TRANSLATE_NOOP("ToolBox", "Drag to select, and drag the selection to move it. Edit has more."),
     nullptr},
    {MZ_TOOL_START, Icon::Start, Qt::Key_S, QT_TRANSLATE_NOOP("ToolBox", "Start"),
     QT_TRANSLATE_NOOP("ToolBox", "Click where the mouse starts."), nullptr},
    {MZ_TOOL_EXIT, Icon::Exit, Qt::Key_E, QT_TRANSLATE_NOOP("ToolBox", "Exit"),
     QT_TRANSLATE_NOOP("ToolBox", "Click to add a cheese. The right button takes one away."), nullptr},
    {MZ_TOOL_SHAPE, Icon::Shape, Qt::Key_H, QT_TRANSLATE_NOOP("ToolBox", "Shape"),
     QT_TRANSLATE_NOOP("ToolBox", "Drag to cut cells out of the maze. The right button brings them back."),
     nullptr},
    {MZ_TOOL_ONE_WAY, Icon::OneWay, Qt::Key_A, QT_TRANSLATE_NOOP("ToolBox", "One-way arrow"),
     QT_TRANSLATE_NOOP("ToolBox",
                       "Drag from a cell to point an arrow, or click to turn it. The right button erases."),
     nullptr},
    {MZ_TOOL_KEY,
     {},
     Qt::Key_K,
     QT_TRANSLATE_NOOP("ToolBox", "Key"),
     QT_TRANSLATE_NOOP("ToolBox", "Click to add a key. C changes the colour. The right button erases."),
     nullptr},
    {MZ_TOOL_DOOR,
     {},
     Qt::Key_D,
     QT_TRANSLATE_NOOP("ToolBox", "Door"),
     QT_TRANSLATE_NOOP("ToolBox", "Click to add a door. C changes the colour. The right button erases."),
     nullptr},
    {MZ_TOOL_PORTAL, Icon::Portal, Qt::Key_O, QT_TRANSLATE_NOOP("ToolBox", "Portals"),
     QT_TRANSLATE_NOOP(
         "ToolBox",
         "Drag between two cells for a pair, or drag a portal to move it. The right button erases."),
     nullptr},
};

const Tool &toolOf(const QAction *action)
{
    return tools[action->data().toInt()];
}
// All four, with the chosen one large.
QIcon paletteIcon(int chosen)
{
    return paintedIcon([=](QPainter &painter, const QRectF &area) {
        const qreal side = area.width();
        Sprites::keyShape(painter, area.center() - QPointF(side / 6, 0), side * 0.7, chosen);
        for (int i = 1; i < MZ_KEY_COLOURS; i++)
            Sprites::keyShape(painter, area.center() + QPointF(0.36, 0.34 * (i - 2)) * side, side * 0.32,
                              (chosen + i) % MZ_KEY_COLOURS);
    });
}

QIcon colouredIcon(mz_tool tool, int colour)
{
    return paintedIcon([=](QPainter &painter, const QRectF &area) {
        if (tool == MZ_TOOL_KEY)
            Sprites::key(painter, area.center(), area.width(), colour);
        else
            Sprites::door(painter, area.center(), area.width() * 0.92, colour, false);
    });
}
} // namespace

ToolBox::ToolBox(QWidget *parent)
    : QWidget(parent), m_tools(new QActionGroup(this)), m_nextColour(new QAction(this))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->setAlignment(Qt::AlignTop);
    int index = 0;
    for (const Tool &tool : tools) {
        QAction *action = m_tools->addAction(tool.icon ? iconFor(*tool.icon) : QIcon(), tr(tool.name));
        action->setData(index);
        action->setShortcut(tool.key);
        action->setCheckable(true);
        action->setChecked(index == 0);
        addButton(action, tool.name);
        index++;
    }
    m_nextColour->setShortcut(Qt::Key_C);
    showColour();
    addButton(m_nextColour, "Colour");
    connect(m_nextColour, &QAction::triggered, this, &ToolBox::nextColour);
    connect(m_tools, &QActionGroup::triggered, this,
            [this](QAction *action) { emit chosen(toolOf(action).tool); });
}

void ToolBox::addButton(QAction *action, const char *name)
{
    auto *button = new IconButton(action, this);
    button->setObjectName(name);
    auto *grid = static_cast<QGridLayout *>(layout());
    grid->addWidget(button, grid->count() / 2, grid->count() % 2);
}

void ToolBox::nextColour()
{
    m_colour = (m_colour + 1) % MZ_KEY_COLOURS;
    showColour();
    emit colourChosen(m_colour);
}

void ToolBox::showColour()
{
    const QString names[MZ_KEY_COLOURS] = {tr("red circle"), tr("blue square"), tr("green triangle"),
                                           tr("yellow diamond")};
    m_nextColour->setText(tr("Next colour of keys and doors (now %1)").arg(names[m_colour]));
    m_nextColour->setIcon(paletteIcon(m_colour));
    const auto actions = m_tools->actions();
    for (QAction *action : actions)
        if (!toolOf(action).icon)
            action->setIcon(colouredIcon(toolOf(action).tool, m_colour));
}

QList<QAction *> ToolBox::toolActions() const
{
    return m_tools->actions() << m_nextColour;
}

void ToolBox::choose(mz_tool tool)
{
    const auto actions = m_tools->actions();
    for (QAction *action : actions)
        if (toolOf(action).tool == tool)
            action->trigger();
}

void ToolBox::suit(const maze_map &maze)
{
    m_blocks = maze.blocks;
    const auto actions = m_tools->actions();
    for (QAction *action : actions) {
        action->setEnabled(mz_tool_suits(toolOf(action).tool, &maze));
        action->setToolTip(action->isEnabled() ? action->text()
                                               : tr("%1: for square grids only").arg(action->text()));
    }
    if (!m_tools->checkedAction()->isEnabled())
        choose(MZ_TOOL_WALL);
}

QString ToolBox::advice() const
{
    const Tool &tool = toolOf(m_tools->checkedAction());
    return tr(!m_blocks && tool.thinAdvice ? tool.thinAdvice : tool.advice);
}
