#include "screens/editor/check_panel.h"

#include "render/theme.h"
#include "screens/editor/check_verdict.h"
#include "screens/editor/check_warnings.h"
#include "screens/editor/checker.h"
#include "text/messages.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QLocale>
#include <QPainter>

namespace
{
constexpr int Width = 190, TextPixels = 13;

} // namespace

CheckPanel::CheckPanel(QAction *makeSolvable, QAction *playSolution, QWidget *parent)
    : QWidget(parent), m_checker(new Checker(this)), m_makeSolvable(makeSolvable),
      m_playSolution(playSolution), m_column(new QVBoxLayout(this)), m_verdict(new CheckVerdict),
      m_warning(new QLabel), m_movesCaption(new LineLabel(TextPixels, false))
{
    setAccessibleName(tr("Live check"));
    setFixedWidth(Width);
    setGameFont(this, TextPixels, false);
    m_column->setContentsMargins(12, 10, 12, 12);
    m_column->setSpacing(3);
    m_verdict->setObjectName("verdict");
    m_column->addWidget(m_verdict);
    m_column->addSpacing(4);

    m_moves = addFigure("moves", tr("Shortest route"), tr("The fewest moves from the start to the cheese."),
                        m_movesCaption);
    m_deadEnds = addFigure("deadEnds", tr("Dead ends"), tr("Cells with only one way in or out."));
    m_loops = addFigure("loops", tr("Loops"), tr("Passages that could close without cutting anything off."));
    m_sealedAreas = addFigure("sealedAreas", tr("Sealed areas"), tr("Areas that the mouse cannot reach."));
    m_difficulty = addFigure("difficulty", tr("Difficulty"), tr("The rating, in a word."));
    m_rating = addFigure("rating", tr("Rating"),
                         tr("Wrong turns score by how far they mislead, and so do slides, pushes and cats."));

    m_warning->setObjectName("warning");
    m_warning->setTextFormat(Qt::PlainText);
    m_warning->setWordWrap(true);
    m_warning->setIndent(9);
    setGameFont(m_warning, TextPixels - 1, false);
    m_column->addSpacing(4);
    m_column->addWidget(m_warning);
    m_column->addStretch();
    m_solveButton = new GameButton(makeSolvable);
    m_column->addWidget(m_solveButton);
    m_playButton = new GameButton(playSolution);
    m_playButton->setObjectName("playSolution");
    m_column->addWidget(m_playButton);
    m_column->addSpacing(4);

    m_showRoute = addOverlay("showRoute", tr("Show route"), Qt::Key_1);
    m_showSealed = addOverlay("showSealed", tr("Show sealed areas"), Qt::Key_2);
    m_showDistance = addOverlay("showDistance", tr("Show distance"), Qt::Key_3);
    m_showTraps = addOverlay("showTraps", tr("Show traps"), Qt::Key_4);
    m_showRoute->setChecked(true);
    m_showTraps->setChecked(true);

    connect(m_checker, &Checker::started, this, &CheckPanel::showResult);
    connect(m_checker, &Checker::resultChanged, this, [this] {
        showResult();
        emit overlaysChanged();
    });
    showResult();
}

CheckPanel::~CheckPanel() = default;

QLabel *CheckPanel::addFigure(const char *name, const QString &caption, const QString &meaning,
                              LineLabel *label)
{
    if (!label)
        label = new LineLabel(TextPixels, false);
    label->setText(caption);
    auto *figure = new QLabel;
    figure->setObjectName(name);
    setGameFont(figure, TextPixels);
    figure->setAccessibleDescription(caption);
    label->setToolTip(meaning);
    figure->setToolTip(meaning);
    auto *row = new QHBoxLayout;
    row->addWidget(label, 1);
    row->addWidget(figure);
    m_column->addLayout(row);
    return figure;
}

QAction *CheckPanel::addOverlay(const char *name, const QString &text, Qt::Key key)
{
    auto *action = new QAction(text, this);
    action->setCheckable(true);
    action->setShortcut(key);
    addAction(action);
    auto *box = new QCheckBox(text);
    box->setObjectName(name);
    setGameFont(box, TextPixels, false);
    box->setFocusPolicy(Qt::TabFocus); // a click leaves the keyboard focus on the board
    box->setToolTip(tr("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
    connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
    connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    connect(action, &QAction::toggled, this, &CheckPanel::overlaysChanged);
    m_column->addWidget(box);
    return action;
}

void CheckPanel::check(const maze_map &maze)
{
    m_checker->request(maze);
}

QList<QAction *> CheckPanel::overlayActions() const
{
    return {m_showRoute, m_showSealed, m_showDistance, m_showTraps};
}

mz_check_overlays CheckPanel::overlays() const
{
    return {m_checker->result(), m_showRoute->isChecked(), m_showSealed->isChecked(),
            m_showDistance->isChecked(), m_showTraps->isChecked()};
}

void CheckPanel::showResult()
{
    const mz_check *result = m_checker->result();
    const mz_findings facts = result ? mz_findings_of(result) : mz_findings();
    const bool busy = m_checker->isBusy(), hasEnds = facts.has_start && facts.has_exit;
    if (busy)
        m_verdict->announce(CheckVerdict::Mood::Waiting, tr("Checking…"));
    else if (facts.solvable)
        m_verdict->announce(CheckVerdict::Mood::Good, tr("Solvable"));
    else if (facts.too_big)
        m_verdict->announce(CheckVerdict::Mood::Unsure, tr("Too big to check"));
    else if (hasEnds)
        m_verdict->announce(CheckVerdict::Mood::Bad, tr("No way out"));
    else
        m_verdict->announce(CheckVerdict::Mood::Unsure, result ? tr("Unfinished") : tr("Not checked"));

    const auto show = [busy](QLabel *figure, bool known, const QString &text) {
        figure->setText(known ? text : QStringLiteral("–"));
        figure->setEnabled(!busy);
    };
    const QString grades[] = {tr("Gentle"), tr("Fair"), tr("Tricky"), tr("Fiendish")};
    const QLocale numbers = locale();
    m_movesCaption->setText(facts.is_puzzle ? tr("Par") : tr("Shortest route"));
    show(m_moves, facts.solvable, numbers.toString(facts.moves));
    show(m_deadEnds, result, numbers.toString(facts.census.dead_ends));
    show(m_loops, result, numbers.toString(facts.census.loops));
    show(m_sealedAreas, facts.knows_sealed_areas, numbers.toString(facts.sealed_areas));
    show(m_difficulty, facts.solvable, grades[facts.grade]);
    show(m_rating, facts.solvable, numbers.toString(facts.rating));

    m_makeSolvable->setEnabled(!busy && hasEnds && !facts.solvable && !facts.too_big);
    m_playSolution->setEnabled(!busy && facts.solvable);
    m_playButton->setHidden(!facts.solvable);
    showWarnings();
}

// As many as there is room for, and the first in any case. The tool tip has them all.
void CheckPanel::showWarnings()
{
    const mz_check *result = m_checker->result();
    QStringList warnings;
    if (result)
        warnings = CheckWarnings::of(mz_findings_of(result));
    else if (m_checker->error().status != MAZE_OK)
        warnings << Messages::describe(m_checker->error());
    // In a small window, a warning needs the idle button's room.
    m_solveButton->setHidden(!m_playButton->isHidden() ||
                             (!m_makeSolvable->isEnabled() && !warnings.isEmpty()));
    m_warning->setVisible(!warnings.isEmpty());
    m_warning->setToolTip(warnings.join(u'\n'));
    m_warning->setText(warnings.join(u'\n'));
    while (warnings.size() > 1 && m_column->heightForWidth(Width) > height()) {
        warnings.removeLast();
        m_warning->setText(warnings.join(u'\n'));
    }
    m_column->activate();
    update();
}

void CheckPanel::resizeEvent(QResizeEvent * /*event*/)
{
    showWarnings();
}

void CheckPanel::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.panelEdge, 2));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 12, 12);
    if (m_warning->isVisible()) {
        painter.setPen(QPen(theme.warning, 3, Qt::SolidLine, Qt::RoundCap));
        const QRect words = m_warning->geometry().adjusted(1, 2, 0, -1);
        painter.drawLine(words.topLeft(), words.bottomLeft());
    }
}

void CheckPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        setFixedWidth(scaled(this, Width));
    QWidget::changeEvent(event);
}
