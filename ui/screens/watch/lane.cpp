#include "screens/watch/lane.h"

#include "screens/watch/legend.h"
#include "text/algorithm_notes.h"
#include "text/messages.h"
#include "widgets/labels.h"

#include <QBoxLayout>

Lane::Lane(QWidget *parent)
    : QWidget(parent), m_title(new LineLabel(18, true)), m_status(new LineLabel(14, true)),
      m_board(new WatchBoard), m_legend(new Legend), m_note(new QLabel)
{
    m_status->setObjectName("status");
    m_note->setObjectName("note");
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop);
    m_board->setPanning(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_title);
    column->addWidget(m_status);
    column->addWidget(m_board, 1);
    column->addWidget(m_legend);
    column->addWidget(m_note);
}

void Lane::present(const QString &title, Watch watch, const QString &problem)
{
    m_title->setText(title);
    m_board->setAccessibleName(title);
    m_note->setText(!watch ? problem : AlgorithmNotes::howItWorks(mz_watch_status_of(watch.get()).algorithm));
    m_board->setWatch(std::move(watch));
    m_legend->describe(nullptr);
    seek(0);
}

void Lane::seek(uint64_t step)
{
    if (const maze_status result = m_board->seek(step); result != MAZE_OK) {
        m_board->setWatch({});
        m_note->setText(Messages::describe(result));
    }
    m_legend->describe(watch());
    m_status->setText(status());
}

QString Lane::status() const
{
    if (!watch())
        return tr("It cannot run on this maze.");
    const mz_watch_status status = mz_watch_status_of(watch());
    const qulonglong steps = status.steps;
    if (status.too_big)
        return tr("Step %L1: too big to check.").arg(steps);
    if (!status.done && status.worlds > 0)
        return tr("Step %L1. Positions met: %L2").arg(steps).arg(status.worlds);
    if (!status.done)
        return tr("Step %L1").arg(steps);
    const maze_route *route = status.route;
    if (!route)
        return tr("Finished at step %L1.").arg(steps);
    if (maze_route_verdict(route) == MAZE_FOUND)
        return tr("Step %L1: a route of length %L2.").arg(steps).arg(mz_route_length(route));
    return (maze_route_verdict(route) == MAZE_GAVE_UP ? tr("Step %L1: it circled, and gave up.")
                                                      : tr("Step %L1: there is no way out."))
        .arg(steps);
}

void Lane::setTextSize(int pixels)
{
    m_title->setFont(gameFont(pixels * 3 / 2));
    QFont font = gameFont(pixels);
    m_status->setFont(font);
    font.setBold(false);
    m_legend->setFont(font);
    m_note->setFont(font);
}

QString Lane::title() const
{
    return m_title->text();
}

int Lane::noteHeightFor(int width) const
{
    return m_note->fontMetrics().boundingRect(0, 0, width, 0, Qt::TextWordWrap, m_note->text()).height();
}

void Lane::setNoteHeight(int height)
{
    m_note->setFixedHeight(height);
}
