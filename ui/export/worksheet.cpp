#include "export/worksheet.h"

#include "export/lettering.h"
#include "export/page_painter.h"
#include "handles/progress.h"
#include "text/class_list_words.h"
#include "text/messages.h"
#include "text/paper_rules.h"

#include <QThreadPool>

#include <cmath>

namespace
{
mz_point pointsOf(QSizeF paper)
{
    return {paper.width(), paper.height()};
}

mz_worksheet layoutOf(const Worksheet &sheet)
{
    mz_worksheet layout = sheet.layout;
    layout.count = 0;
    for (const EntrySource &source : sheet.sources)
        layout.count += source.count();
    return layout;
}

WorksheetEntry entryOf(const Worksheet &sheet, int index, QSizeF paper, const maze_monitor *monitor)
{
    const mz_worksheet layout = layoutOf(sheet);
    auto source = sheet.sources.begin();
    for (; index >= source->count(); ++source)
        index -= source->count();
    return source->at(index, mz_room_on_worksheet(&layout, pointsOf(paper)), monitor);
}

// A page's entries as the core takes them, up to the first that has a problem.
class PageEntries
{
public:
    PageEntries(const Worksheet &sheet, mz_worksheet_page page, QSizeF paper, const maze_monitor *monitor)
    {
        for (int i = 0; i < page.count && m_problem.isEmpty(); i++) {
            const WorksheetEntry entry = entryOf(sheet, page.first + i, paper, monitor);
            m_problem = entry.problem;
            if (!entry.maze)
                break;
            m_mazes << entry.maze;
            m_entries.append({entry.maze.get(), keep(entry.caption), keep(entry.pupil),
                              keep(entry.instructions + u' ' + PaperRules::of(*entry.maze)), entry.mayTurn});
        }
    }

    const QString &problem() const { return m_problem; }
    const mz_worksheet_entry *forCore() const { return m_entries.constData(); }

private:
    const char *keep(const QString &text) { return m_texts.emplaceBack(text.trimmed().toUtf8()).constData(); }

    QList<std::shared_ptr<const maze_map>> m_mazes;
    QByteArrayList m_texts;
    QList<mz_worksheet_entry> m_entries;
    QString m_problem;
};

// It stops at the first failure, which the caller meets when it asks for that entry. False if cancelled.
bool makeAllEntries(const Worksheet &sheet, QSizeF paper, const maze_monitor *monitor)
{
    constexpr int reportEveryMs = 30;
    const int count = layoutOf(sheet).count;
    std::atomic<bool> stopped = false;
    std::atomic<int> next = 0;
    const maze_monitor unlessStopped{
        [](void *flag, double) { return !static_cast<std::atomic<bool> *>(flag)->load(); }, &stopped};
    QThreadPool pool;
    for (int thread = 0; thread < pool.maxThreadCount(); thread++)
        pool.start([&] {
            for (int index = next++; index < count && !stopped; index = next++)
                if (!entryOf(sheet, index, paper, &unlessStopped).maze)
                    stopped = true;
        });
    bool cancelled = false;
    while (!pool.waitForDone(reportEveryMs))
        if (!keepGoing(monitor, std::min(1.0, double(next) / count)))
            stopped = cancelled = true;
    return !cancelled;
}
} // namespace

QList<int> Worksheet::layouts()
{
    QList<int> counts;
    while (const int count = mz_worksheet_layout_at(size_t(counts.size())))
        counts << count;
    return counts;
}

QString Worksheet::problem() const
{
    const mz_worksheet whole = layoutOf(*this);
    if (whole.count == 0)
        return tr("There are no mazes to print yet.");
    if (whole.count > MZ_MOST_WORKSHEET_MAZES)
        return tr("That makes %1 mazes, and at most %2 can be printed at once.")
            .arg(whole.count)
            .arg(MZ_MOST_WORKSHEET_MAZES);
    if (const int pages = mz_worksheet_pages(&whole); whole.book && pages > MZ_MOST_BOOK_PAGES)
        return tr("That makes %1 pages, and a book can have at most %2.").arg(pages).arg(MZ_MOST_BOOK_PAGES);
    return {};
}

Worksheet::Verdict Worksheet::prepare(QSizeF paper, const maze_monitor *monitor) const
{
    if (!problem().isEmpty())
        return {problem(), {}};
    if (!makeAllEntries(*this, paper, monitor))
        return {Messages::describe(MAZE_CANCELLED), {}};
    const mz_worksheet whole = layoutOf(*this);
    QList<double> widths;
    QStringList shortened;
    int withSmallLabels = 0;
    for (int index = 0; index < whole.count; index++) {
        const PageEntries entry(*this, {MZ_PUZZLE_PAGE, index, 1}, paper, monitor);
        if (!entry.problem().isEmpty())
            return {entry.problem(), {}};
        widths << mz_entry_passage_width(&whole, pointsOf(paper), entry.forCore());
        withSmallLabels += mz_entry_has_small_labels(&whole, pointsOf(paper), entry.forCore());
        if (const WorksheetEntry made = entryOf(*this, index, paper, monitor); made.showsFirstName)
            shortened << made.pupil;
    }
    QStringList warnings;
    if (!shortened.isEmpty())
        warnings << ClassListWords::shortened(shortened);
    if (const auto narrowest = std::min_element(widths.cbegin(), widths.cend()); *narrowest < MZ_PENCIL_WIDTH)
        warnings << tr("Passages are under the 4 mm that a pencil needs in %1 of %2 mazes, down to %3 mm in "
                       "number %4. Try fewer cells, fewer mazes to a page, or larger paper.")
                        .arg(std::count_if(widths.cbegin(), widths.cend(),
                                           [](double width) { return width < MZ_PENCIL_WIDTH; }))
                        .arg(whole.count)
                        .arg(std::floor(10 * *narrowest / MZ_MILLIMETRE) / 10, 0, 'f', 1)
                        .arg(narrowest - widths.cbegin() + 1);
    if (withSmallLabels > 0)
        warnings
            << tr("Letters or numbers are under the 7 pt that prints well in %1 of %2 mazes. Try fewer cells or larger paper.")
                   .arg(withSmallLabels)
                   .arg(whole.count);
    if (const int notes = mz_notes_pages(&whole); notes > 1)
        warnings
            << tr("A book needs %1 pages, so it ends with %2 pages for notes. More mazes would fill them.")
                   .arg(MZ_LEAST_BOOK_PAGES)
                   .arg(notes);
    return {{}, warnings};
}

Pages Worksheet::pages() const
{
    const mz_worksheet whole = layoutOf(*this);
    Pages pages;
    pages.title = Lettering::cleaned(title);
    pages.count = mz_worksheet_pages(&whole);
    pages.withoutMetadata = whole.book;
    pages.isTurned = [own = *this, whole](QSizeF paper, int page, const maze_monitor *monitor) {
        const PageEntries entries(own, mz_worksheet_page_at(&whole, page), paper, monitor);
        return entries.problem().isEmpty() &&
               mz_is_page_turned(&whole, page, pointsOf(paper), entries.forCore());
    };
    pages.paint = [own = *this, whole](QPainter &painter, QSizeF paper, int page,
                                       const maze_monitor *monitor) {
        const PageEntries entries(own, mz_worksheet_page_at(&whole, page), paper, monitor);
        if (!entries.problem().isEmpty())
            return entries.problem();
        PagePainter forPress(painter, own.title, monitor);
        forPress.setAuthor(own.author);
        forPress.keepToPressRules(whole.colour);
        const maze_status status =
            mz_paint_worksheet_page(&whole, page, pointsOf(paper), entries.forCore(), forPress, monitor);
        return status == MAZE_OK ? QString() : Messages::describe(status);
    };
    return pages;
}
