#include "screens/editor/check_panel.h"

#include "render/theme.h"
#include "screens/editor/check_verdict.h"
#include "screens/editor/checker.h"
#include "text/messages.h"
#include "text/names.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <functional>

namespace
{
constexpr int Width = 190, TextPixels = 13;

QFont plainFont(int pixels)
{
    QFont font = gameFont(pixels);
    font.setBold(false);
    return font;
}
} // namespace

CheckPanel::CheckPanel(QAction *makeSolvable, QWidget *parent)
    : QWidget(parent), m_checker(new Checker(this)), m_makeSolvable(makeSolvable),
      m_column(new QVBoxLayout(this)), m_verdict(new CheckVerdict), m_warning(new QLabel)
{
    setAccessibleName(tr("Live check"));
    setFixedWidth(Width);
    m_column->setContentsMargins(12, 10, 12, 12);
    m_column->setSpacing(3);
    m_verdict->setObjectName("verdict");
    m_column->addWidget(m_verdict);
    m_column->addSpacing(4);

    m_moves = addFigure("moves", tr("Shortest route"), tr("The fewest moves from the start to the cheese."));
    m_deadEnds = addFigure("deadEnds", tr("Dead ends"), tr("Cells with only one way in or out."));
    m_loops = addFigure("loops", tr("Loops"), tr("Passages that could close without cutting anything off."));
    m_sealedAreas = addFigure("sealedAreas", tr("Sealed areas"), tr("Areas that the mouse cannot reach."));
    m_difficulty = addFigure("difficulty", tr("Difficulty"), tr("The rating, in a word."));
    m_rating = addFigure("rating", tr("Rating"),
                         tr("Every wrong turn off the route scores, and a deep one scores more."));

    m_warning->setObjectName("warning");
    m_warning->setTextFormat(Qt::PlainText);
    m_warning->setWordWrap(true);
    m_warning->setIndent(9);
    m_warning->setFont(plainFont(TextPixels - 1));
    m_column->addSpacing(4);
    m_column->addWidget(m_warning);
    m_column->addStretch();
    m_solveButton = new GameButton(makeSolvable);
    m_column->addWidget(m_solveButton);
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
        const auto actions = overlayActions();
        if (std::any_of(actions.begin(), actions.end(), std::mem_fn(&QAction::isChecked)))
            emit overlaysChanged();
    });
    showResult();
}

CheckPanel::~CheckPanel() = default;

QLabel *CheckPanel::addFigure(const char *name, const QString &caption, const QString &meaning)
{
    auto *label = new LineLabel(TextPixels, false);
    label->setText(caption);
    auto *figure = new QLabel;
    figure->setObjectName(name);
    figure->setFont(gameFont(TextPixels));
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
    box->setFont(plainFont(TextPixels));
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
    show(m_moves, facts.solvable, numbers.toString(facts.moves));
    show(m_deadEnds, result, numbers.toString(facts.census.dead_ends));
    show(m_loops, result, numbers.toString(facts.census.loops));
    show(m_sealedAreas, facts.has_start, numbers.toString(facts.sealed_areas));
    show(m_difficulty, facts.solvable, grades[facts.grade]);
    show(m_rating, facts.solvable, numbers.toString(facts.rating));

    m_warning->setText(warning());
    m_warning->setVisible(!m_warning->text().isEmpty());
    m_makeSolvable->setEnabled(!busy && hasEnds && !facts.solvable);
    // In a small window, a warning needs the idle button's room.
    m_solveButton->setHidden(!m_makeSolvable->isEnabled() && !m_warning->isHidden());
    update();
}

QString CheckPanel::warning() const
{
    const mz_check *result = m_checker->result();
    if (!result)
        return m_checker->error().status == MAZE_OK ? QString() : Messages::describe(m_checker->error());
    const mz_findings facts = mz_findings_of(result);
    if (!facts.has_start && !facts.has_exit)
        return tr("There is no start and no exit. Place them with the Start and Exit tools.");
    if (!facts.has_start)
        return tr("There is no start. Place one with the Start tool.");
    if (!facts.has_exit)
        return tr("There is no exit. Place one with the Exit tool.");
    if (facts.trap_count > 0)
        return tr("The mouse can get stuck for good. Traps: %L1.").arg(facts.trap_count);
    if (facts.has_keyless_door)
        return tr("A door has no key of its colour.");
    if (facts.fair_seconds > facts.seconds)
        return tr("The time limit of %1 is too short. The game will allow %2.")
            .arg(Names::clock(facts.seconds), Names::clock(facts.fair_seconds));
    return {};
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
