#include "screens/editor/tool_box.h"

#include "paint/icons.h"
#include "screens/common/icon_button.h"

#include <QActionGroup>
#include <QGridLayout>

namespace
{
struct Tool {
    mz_tool tool;
    Icon icon;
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
};

const Tool &toolOf(const QAction *action)
{
    return tools[action->data().toInt()];
}
} // namespace

ToolBox::ToolBox(QWidget *parent) : QWidget(parent), m_tools(new QActionGroup(this))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->setAlignment(Qt::AlignTop);
    int index = 0;
    for (const Tool &tool : tools) {
        QAction *action = m_tools->addAction(iconFor(tool.icon), tr(tool.name));
        action->setData(index);
        action->setShortcut(tool.key);
        action->setCheckable(true);
        action->setChecked(index == 0);
        auto *button = new IconButton(action, this);
        button->setObjectName(tool.name);
        grid->addWidget(button, index / 2, index % 2);
        index++;
    }
    connect(m_tools, &QActionGroup::triggered, this,
            [this](QAction *action) { emit chosen(toolOf(action).tool); });
}

QList<QAction *> ToolBox::toolActions() const
{
    return m_tools->actions();
}

void ToolBox::choose(mz_tool tool)
{
    const auto actions = toolActions();
    for (QAction *action : actions)
        if (toolOf(action).tool == tool)
            action->trigger();
}

void ToolBox::suit(const maze_map &maze)
{
    m_blocks = maze.blocks;
    const auto actions = toolActions();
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
