#include "screens/editor/editor_page.h"

#include "render/icons.h"
#include "screens/editor/check_panel.h"
#include "screens/editor/edit_commands.h"
#include "screens/editor/tool_box.h"
#include "text/messages.h"
#include "text/names.h"
#include "widgets/board/edit_board.h"
#include "widgets/icon_button.h"
#include "widgets/labels.h"
#include "widgets/notice.h"

#include <QBoxLayout>
#include <QMenu>

namespace
{
// The tool that places the start or the exit, if the maze lacks one.
std::optional<mz_tool> toolForMissingEnd(const maze_map &maze)
{
    const maze_status missing = mz_require_ends(&maze, nullptr);
    if (missing == MAZE_OK)
        return {};
    return missing == MAZE_NO_START ? MZ_TOOL_START : mz_item_tool(MZ_EXIT);
}
} // namespace

EditorPage::EditorPage(const QList<QAction *> &windowActions, QWidget *parent)
    : Page(parent), m_document(new Document(this)),
      m_board(new EditBoard([this] { return m_check->overlays(); })),
      m_commands(new EditCommands(*m_document, *m_board, this)), m_actions{*m_document, *m_commands,
                                                                           addMenu(tr("&Edit")),
                                                                           addMenu(tr("&Maze"))},
      m_check(new CheckPanel(m_actions.makeSolvable, m_actions.playSolution)), m_tools(new ToolBox),
      m_advice(new LineLabel(13, false)), m_cursorPosition(new QLabel), m_notice(new Notice(this))
{
    QMenu *tools = addMenu(tr("&Tools"));
    tools->addActions(m_tools->toolActions());
    tools->addSeparator();
    tools->addActions(m_check->overlayActions());
    layOut(windowActions);
    setFocusProxy(m_board);

    connect(m_document, &Document::replaced, this, &EditorPage::showDocument);
    connect(m_document, &Document::opened, this, &EditorPage::showOpened);
    connect(m_commands, &EditCommands::assumed, m_notice, &Notice::tell);
    connect(m_document, &Document::stateChanged, this, &Page::titleChanged);
    connect(m_board, &EditBoard::edited, this, &EditorPage::showEdit);
    connect(m_board, &EditBoard::cursorMoved, this, &EditorPage::showCursorPosition);
    connect(m_board, &EditBoard::slowFillRequested, m_commands, &EditCommands::fill, Qt::QueuedConnection);
    connect(m_commands, &EditCommands::edited, this, &EditorPage::showEdit);
    connect(m_commands, &EditCommands::selected, m_tools, [this] { m_tools->choose(MZ_TOOL_SELECT); });
    connect(m_commands, &EditCommands::news, m_advice, &QLabel::setText);
    connect(m_check, &CheckPanel::overlaysChanged, m_board, qOverload<>(&QWidget::update));
    connect(m_actions.playTest, &QAction::triggered, this, [this] { emit playRequested(false); });
    connect(m_actions.playSolution, &QAction::triggered, this, [this] { emit playRequested(true); });
    connect(m_actions.watchSolving, &QAction::triggered, this, &EditorPage::watchRequested);
    connect(m_tools, &ToolBox::colourChosen, m_board, &EditBoard::setColour);
    connect(m_tools, &ToolBox::chosen, this, [this](mz_tool tool) {
        m_board->setTool(tool);
        m_board->setFocus();
        m_advice->setText(m_tools->advice());
    });
    showDocument();
}

// The board and the check panel point to the document's maze, so they are deleted before it is.
EditorPage::~EditorPage()
{
    m_board->disconnect(this);
    delete m_board;
    delete m_check;
}

void EditorPage::layOut(const QList<QAction *> &windowActions)
{
    auto *fit = new QAction(iconFor(Icon::Fit), tr("Fit the maze to the window"), this);
    connect(fit, &QAction::triggered, m_board, &BoardView::fit);
    auto *top = new QHBoxLayout;
    top->setSpacing(0);
    top->addWidget(makeBackButton());
    top->addSpacing(8);
    const QList<QAction *> actions = windowActions + m_actions.toolBar + QList{fit};
    for (QAction *action : actions) {
        if (action)
            top->addWidget(new IconButton(action, this));
        else
            top->addSpacing(8);
    }
    top->addStretch();
    top->addWidget(new GameButton(m_actions.playTest, this));

    auto *middle = new QHBoxLayout;
    middle->setSpacing(6);
    middle->addWidget(m_tools);
    middle->addWidget(m_board, 1);
    middle->addWidget(m_check);

    m_advice->setObjectName("advice");
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_advice, 1);
    bottom->addWidget(m_cursorPosition);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 6);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(m_notice);
    column->addLayout(middle, 1);
    column->addLayout(bottom);
}

void EditorPage::askForNew()
{
    m_commands->newMaze();
}

void EditorPage::showDocument()
{
    m_missingEndTool.reset();
    m_notice->tell({});
    m_board->setEditor(m_document->editor());
    m_check->check(m_document->maze());
    showEdit({});
    emit titleChanged();
}

void EditorPage::showOpened(const QStringList &assumed)
{
    m_assumed = assumed;
    askForEnds();
}

void EditorPage::askForEnds()
{
    const bool wasAsking = m_missingEndTool.has_value();
    m_missingEndTool = toolForMissingEnd(m_document->maze());
    QStringList sentences = m_assumed;
    if (m_missingEndTool) {
        m_tools->choose(*m_missingEndTool);
        sentences.prepend(m_missingEndTool == MZ_TOOL_START
                              ? tr("This maze has no start. Click where the mouse begins.")
                              : tr("This maze has no exit. Click where the cheese goes."));
    } else if (wasAsking) {
        sentences.prepend(tr("The maze has its ends now. Press Play to try it."));
    }
    m_notice->tell(sentences);
}

void EditorPage::showEdit(const maze_error &error)
{
    if (m_board->showChanges())
        m_check->check(m_document->maze());
    if (!mz_editor_in_gesture(m_document->editor())) {
        m_document->noteChange();
        if (m_missingEndTool && m_missingEndTool != toolForMissingEnd(m_document->maze()))
            askForEnds();
    }
    m_actions.refresh(*m_document);
    m_tools->suit(m_document->maze());
    m_advice->setText(m_tools->advice());
    showCursorPosition();
    if (error.status != MAZE_OK)
        showProblem(this, Messages::describe(error));
}

void EditorPage::showCursorPosition()
{
    const mz_maze_facts facts = factsOf(m_document->maze());
    const QString size = Names::size(facts.in_rings, facts.size.x, facts.size.y);
    maze_xy at;
    m_cursorPosition->setText(mz_place_at(&m_document->maze(), toCore(m_board->cursorPoint()), &at)
                                  ? tr("%1,%2 of %3").arg(at.x).arg(at.y).arg(size)
                                  : size);
}

QString EditorPage::title() const
{
    return (m_document->isModified() ? tr("%1* - Editor") : tr("%1 - Editor")).arg(m_document->name());
}

BoardView *EditorPage::board() const
{
    return m_board;
}
