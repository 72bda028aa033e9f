#include "screens/watch/lane.h"

#include "screens/watch/legend.h"
#include "screens/watch/lesson_views.h"
#include "storage/preferences.h"
#include "text/algorithm_notes.h"
#include "text/messages.h"
#include "widgets/labels.h"

namespace
{
constexpr int titlePixels = 18, statusPixels = 14;
// A lane this wide has its title and status on one line. In one this tall, code under the board has three
// lines.
constexpr int oneLineWidth = 450, threeLineHeight = 450;
// In the size of the text: where a sentence needs fewer lines, and where a legend fits as well as a lesson
// under the board.
constexpr int broadLane = 38, tallLane = 36;
// A lane's width over its height. From the first it has two columns. From the second, the code fits beside
// the board as well as the structure.
constexpr double squarishLane = 1.0, wideLane = 1.4;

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
    : QWidget(parent), m_title(new LineLabel(titlePixels, true)), m_status(new LineLabel(statusPixels, true)),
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
    m_title->setToolTip(m_note->text()); // a lesson may leave no room for the note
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
    m_legend->describe(watch());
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
    m_sentence->setFont(gameFont(pixels * 5 / 4));
    QFont font = gameFont(pixels);
    font.setBold(false);
    m_code->setFont(font);
    m_structure->setFont(font);
    font.setPixelSize(teaches() ? std::max(11, pixels * 4 / 5) : std::min(pixels, scaled(this, 18)));
    m_legend->setFont(font);
    m_note->setFont(font);
}

int Lane::noteHeight(const QString &note, int width) const
{
    return m_note->fontMetrics().boundingRect(0, 0, width - 2, 0, Qt::TextWordWrap, note).height();
}

// The words grow with the lane, to be read from the back of a room.
void Lane::arrange()
{
    const int pixels = std::max(12, std::min(height() / 30, std::min(width(), m_neighbour->width()) / 28));
    const bool oneLine = width() > scaled(this, oneLineWidth), broad = width() > broadLane * pixels,
               columns = width() > squarishLane * height();
    setTextSize(pixels);
    QRect room = rect(), heading = cutTop(room, scaled(this, titlePixels * 4 / 3), 2), note;
    m_status->setAlignment(Qt::AlignVCenter | (oneLine ? Qt::AlignRight : Qt::AlignLeft));
    m_status->setGeometry(oneLine ? cutRight(heading, width() / 2, 0)
                                  : cutTop(room, scaled(this, statusPixels * 4 / 3), 2));
    m_title->setGeometry(heading);
    if (teaches()) {
        m_sentence->setGeometry(cutTop(room, pixels * (broad ? 9 : 10) / 2, pixels / 3));
        if (width() > wideLane * height())
            note = arrangeBesideBoard(room, pixels);
        else if (columns)
            note = arrangeInTwoColumns(room, pixels);
        else
            arrangeUnderBoard(room, pixels);
    } else {
        note = cutBottom(
            room,
            std::max(noteHeight(m_note->text(), width()), noteHeight(m_neighbour->m_note->text(), width())),
            2);
    }
    const bool legend = !teaches() || columns || height() > tallLane * pixels;
    if (legend)
        m_legend->setGeometry(cutBottom(room, m_legend->sizeHint().height(), 2));
    m_board->setGeometry(room);
    m_note->setGeometry(note);

    m_legend->setVisible(legend);
    m_note->setVisible(!note.isEmpty() && noteHeight(m_note->text(), note.width()) <= note.height());
    for (QWidget *part : QList<QWidget *>{m_sentence, m_code, m_structure})
        part->setVisible(teaches());
}

// A stack stands at full height. Returns the room for the note.
QRect Lane::arrangeBesideBoard(QRect &room, int pixels)
{
    const mz_lesson lesson = mz_lesson_of(watch());
    const int gap = pixels / 3;
    QRect side = cutRight(room, width() * (lesson.is_stack ? 57 : 53) / 100, gap);
    if (lesson.is_stack)
        m_structure->setGeometry(cutRight(side, std::min(8 * pixels, side.width() / 3), gap));
    m_code->setGeometry(cutTop(side, m_code->heightWanted(side.width()), gap));
    if (!lesson.is_stack)
        m_structure->setGeometry(cutTop(side, lesson.is_absent ? 2 * pixels : side.height(), gap));
    return side.adjusted(gap, 0, 0, 0);
}

// The code goes under the board, and the structure has a column to itself. Returns the room for the note.
QRect Lane::arrangeInTwoColumns(QRect &room, int pixels)
{
    const mz_lesson lesson = mz_lesson_of(watch());
    const int gap = pixels / 3;
    QRect side = cutRight(room, lesson.is_stack ? 9 * pixels : width() / 2, gap);
    m_code->setGeometry(cutBottom(room, m_code->heightWanted(room.width()), gap));
    m_structure->setGeometry(cutTop(side, lesson.is_absent ? 2 * pixels : side.height(), gap));
    return side.adjusted(gap, 0, 0, 0);
}

// The room does not depend on the algorithm, so that boards side by side match.
void Lane::arrangeUnderBoard(QRect &room, int pixels)
{
    const int gap = pixels / 3, lines = height() > threeLineHeight ? 3 : 1;
    m_structure->setGeometry(cutBottom(room, std::max(11 * pixels / 2, height() / 5), gap));
    m_code->setGeometry(cutBottom(room, m_code->heightOfLines(lines), gap));
}

void Lane::resizeEvent(QResizeEvent *)
{
    arrange();
    m_neighbour->arrange();
}
