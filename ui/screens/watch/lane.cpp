#include "screens/watch/lane.h"

#include "screens/watch/legend.h"
#include "screens/watch/lesson_views.h"
#include "storage/preferences.h"
#include "text/algorithm_notes.h"
#include "text/messages.h"
#include "widgets/labels.h"

namespace
{
// These cut a strip from a rectangle, and leave a gap beside it.
QRect cutTop(QRect &room, int height, int gap)
{
    const QRect strip(room.topLeft(), QSize(room.width(), height));
    room.setTop(room.top() + height + gap);
    return strip;
}

QRect cutBottom(QRect &room, int height, int gap)
{
    const QRect strip(room.left(), room.bottom() + 1 - height, room.width(), height);
    room.setBottom(room.bottom() - height - gap);
    return strip;
}

QRect cutRight(QRect &room, int width, int gap)
{
    const QRect strip(room.right() + 1 - width, room.top(), width, room.height());
    room.setRight(room.right() - width - gap);
    return strip;
}
} // namespace

Lane::Lane(QWidget *parent)
    : QWidget(parent), m_title(new LineLabel(18, true)), m_status(new LineLabel(14, true)),
      m_board(new WatchBoard), m_legend(new Legend), m_note(new QLabel), m_sentence(new SentenceView),
      m_code(new CodeView), m_structure(new StructureView)
{
    m_status->setObjectName("status");
    m_note->setObjectName("note");
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop);
    m_board->setPanning(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QWidget *part :
         QList<QWidget *>{m_title, m_status, m_sentence, m_board, m_legend, m_note, m_code, m_structure})
        part->setParent(this);
}

void Lane::present(const QString &title, Watch watch, const QString &problem)
{
    m_title->setText(title);
    m_board->setAccessibleName(title);
    m_note->setText(!watch ? problem : AlgorithmNotes::howItWorks(mz_watch_status_of(watch.get()).algorithm));
    m_board->setWatch(std::move(watch));
    m_board->numberCells(m_lesson);
    m_legend->describe(nullptr);
    seek(0, false);
}

void Lane::seek(uint64_t step, bool slowly)
{
    const mz_watch_status before = watch() ? mz_watch_status_of(watch()) : mz_watch_status{};
    if (const maze_status result = m_board->seek(step); result != MAZE_OK) {
        m_board->setWatch({});
        m_note->setText(Messages::describe(result));
        arrange();
    }
    m_legend->describe(watch());
    m_status->setText(status());
    const mz_lesson lesson = watch() ? mz_lesson_of(watch()) : mz_lesson{};
    m_sentence->present(lesson);
    m_code->present(lesson);
    m_structure->present(watch(), slowly && step == before.steps + 1 && !before.done &&
                                      !Preferences::current().reducedMotion);
}

void Lane::setLesson(bool shown)
{
    m_lesson = shown;
    m_board->numberCells(shown);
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

QString Lane::title() const
{
    return m_title->text();
}

void Lane::setTextSize(int pixels)
{
    m_title->setFont(gameFont(pixels * 4 / 3));
    m_sentence->setFont(gameFont(pixels * 4 / 3));
    QFont font = gameFont(pixels);
    m_status->setFont(font);
    font.setBold(false);
    for (QWidget *part : QList<QWidget *>{m_note, m_code, m_structure})
        part->setFont(font);
    font.setPixelSize(teaches() ? std::max(11, pixels * 3 / 4) : pixels);
    m_legend->setFont(font);
}

// The words grow with the lane, to be read from the back of a room.
void Lane::arrange()
{
    const int pixels = std::clamp(std::min(height() / 32, width() / 26), 12, 60);
    setTextSize(pixels);
    for (QWidget *part : QList<QWidget *>{m_sentence, m_code, m_structure})
        part->setVisible(teaches());
    m_note->setVisible(!teaches());

    QRect room = rect(), heading = cutTop(room, m_title->sizeHint().height(), 2);
    const bool oneLine = width() > 38 * pixels;
    m_status->setAlignment(Qt::AlignVCenter | (oneLine ? Qt::AlignRight : Qt::AlignLeft));
    m_status->setGeometry(oneLine ? cutRight(heading, width() / 2, 0)
                                  : cutTop(room, m_status->sizeHint().height(), 2));
    m_title->setGeometry(heading);
    if (teaches()) {
        arrangeLesson(room, pixels);
    } else {
        const auto heightOf = [this](const QLabel *note) {
            return m_note->fontMetrics()
                .boundingRect(0, 0, width() - 2, 0, Qt::TextWordWrap, note->text())
                .height();
        };
        m_note->setGeometry(cutBottom(room, std::max(heightOf(m_note), heightOf(m_neighbour->m_note)), 2));
    }
    m_legend->setGeometry(cutBottom(room, m_legend->sizeHint().height(), 2));
    m_board->setGeometry(room);
}

// The code and the structure go beside the board in a wide lane, and under it in a tall one.
void Lane::arrangeLesson(QRect &room, int pixels)
{
    const int gap = pixels / 3;
    const bool wide = 10 * width() > 11 * height();
    m_sentence->setGeometry(cutTop(room, width() > 38 * pixels ? pixels * 9 / 2 : pixels * 11 / 2, gap));
    QRect side =
        wide ? cutRight(room, width() * 52 / 100, gap) : cutBottom(room, room.height() * 42 / 100, gap);
    if (wide)
        m_code->setGeometry(
            cutTop(side, std::min(m_code->heightWanted(side.width()), side.height() * 45 / 100), gap));
    else
        m_code->setGeometry(
            cutTop(side, std::min(m_code->heightWanted(side.width()), side.height() * 42 / 100), gap));
    m_structure->setGeometry(side);
}

void Lane::resizeEvent(QResizeEvent *)
{
    arrange();
}
