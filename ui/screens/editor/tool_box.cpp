#include "screens/editor/tool_box.h"

#include "render/icons.h"
#include "render/item_sprites.h"
#include "render/named_sprites.h"
#include "render/painted_icon.h"
#include "text/mechanic_words.h"
#include "widgets/icon_button.h"

#include <QActionGroup>
#include <QGridLayout>

#include <optional>

namespace
{
constexpr int Columns = 3;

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

QIcon itemIcon(mz_tool tool, int colour)
{
    return paintedIcon([=](QPainter &painter, const QRectF &area) {
        const auto kind = size_t(tool - MZ_FIRST_ITEM_TOOL);
        paintMechanic(painter, kind, toCore(area.center()), area.width(),
                      mz_mechanic_at(kind)->value == MZ_BREED_VALUE ? MZ_HUNTER : colour);
    });
}

mz_tool toolOf(const QAction *action)
{
    return action->data().toInt();
}

bool suitsHexagons(mz_tool tool)
{
    return tool >= MZ_FIRST_ITEM_TOOL &&
           mz_mechanic_at(size_t(tool - MZ_FIRST_ITEM_TOOL))->grids != MZ_ON_SQUARES;
}
} // namespace

ToolBox::ToolBox(QWidget *parent)
    : QWidget(parent), m_tools(new QActionGroup(this)), m_nextColour(new QAction(this))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->setAlignment(Qt::AlignTop);
    addTool(MZ_TOOL_WALL, "Wall", tr("Wall"), Qt::Key_W, iconFor(Icon::Wall),
            tr("Drag to build walls. The right button erases."));
    addTool(MZ_TOOL_FLOOR, "Floor", tr("Floor"), Qt::Key_F, iconFor(Icon::Floor),
            tr("Drag to carve a passage."));
    addTool(MZ_TOOL_LINE, "Line", tr("Line"), Qt::Key_L, iconFor(Icon::Line),
            tr("Drag from one end of a wall to the other. The right button erases."));
    addTool(MZ_TOOL_RECTANGLE, "Rectangle", tr("Rectangle"), Qt::Key_R, iconFor(Icon::Rectangle),
            tr("Drag to wall in a room. The right button clears one."));
    addTool(MZ_TOOL_FILL, "Fill", tr("Fill"), Qt::Key_B, iconFor(Icon::Fill),
            tr("Click to fill an area with walls. The right button clears one."));
    addTool(MZ_TOOL_SELECT, "Select", tr("Select"), Qt::Key_M, iconFor(Icon::Select),
            tr("Drag to select, and drag the selection to move it. Edit has more."));
    addTool(MZ_TOOL_SHAPE, "Shape", tr("Shape"), Qt::Key_H, iconFor(Icon::Shape),
            tr("Drag to cut cells out of the maze. The right button brings them back."));
    addTool(MZ_TOOL_START, "Start", tr("Start"), Qt::Key_S, iconFor(Icon::Start),
            tr("Click where the mouse starts."));
    for (const mz_layer layer : {MZ_FIXTURE, MZ_GROUND, MZ_ACTOR})
        for (size_t kind = 0; const mz_mechanic *mechanic = mz_mechanic_at(kind); kind++)
            if (mechanic->layer == layer)
                addItemTool(kind);
    m_tools->actions().constFirst()->setChecked(true);

    m_nextColour->setShortcut(Qt::Key_C);
    showColour();
    addButton(m_nextColour, "Colour");
    connect(m_nextColour, &QAction::triggered, this, &ToolBox::nextColour);
    connect(m_tools, &QActionGroup::triggered, this,
            [this](QAction *action) { emit chosen(toolOf(action)); });
}

void ToolBox::addTool(mz_tool tool, const char *id, const QString &name, QKeyCombination key,
                      const QIcon &icon, const QString &advice)
{
    QAction *action = m_tools->addAction(icon, name);
    action->setData(tool);
    action->setShortcut(key);
    action->setCheckable(true);
    m_advice[tool] = advice;
    addButton(action, id);
}

void ToolBox::addItemTool(size_t kind)
{
    const MechanicWords words = MechanicWords::of(kind);
    addTool(mz_item_tool(kind), mz_mechanic_at(kind)->name, words.tool, words.toolKey, {}, words.toolAdvice);
}

void ToolBox::addButton(QAction *action, const char *name)
{
    auto *button = new IconButton(action, this);
    button->setObjectName(name);
    auto *grid = static_cast<QGridLayout *>(layout());
    grid->addWidget(button, grid->count() / Columns, grid->count() % Columns);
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
    m_nextColour->setText(tr("Next colour of keys, doors, switches and gates (now %1)").arg(names[m_colour]));
    m_nextColour->setIcon(paletteIcon(m_colour));
    const auto actions = m_tools->actions();
    for (QAction *action : actions)
        if (toolOf(action) >= MZ_FIRST_ITEM_TOOL)
            action->setIcon(itemIcon(toolOf(action), m_colour));
}

QList<QAction *> ToolBox::toolActions() const
{
    return m_tools->actions() << m_nextColour;
}

void ToolBox::choose(mz_tool tool)
{
    const auto actions = m_tools->actions();
    for (QAction *action : actions)
        if (toolOf(action) == tool)
            action->trigger();
}

void ToolBox::suit(const maze_map &maze)
{
    m_blocks = factsOf(maze).blocks;
    const auto actions = m_tools->actions();
    for (QAction *action : actions) {
        action->setEnabled(mz_tool_suits(toolOf(action), &maze));
        const QString why = suitsHexagons(toolOf(action)) ? tr("%1: for squares and hexagons only")
                                                          : tr("%1: for square grids only");
        action->setToolTip(action->isEnabled() ? action->text() : why.arg(action->text()));
    }
    if (!m_tools->checkedAction()->isEnabled())
        choose(MZ_TOOL_WALL);
}

QString ToolBox::advice() const
{
    const mz_tool tool = toolOf(m_tools->checkedAction());
    return tool == MZ_TOOL_WALL && !m_blocks
               ? tr("Drag along the edges to build walls. The right button erases.")
               : m_advice[tool];
}
