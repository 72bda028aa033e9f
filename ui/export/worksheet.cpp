#include "export/worksheet.h"

#include "export/lettering.h"
#include "export/page_painter.h"
#include "text/messages.h"

QList<int> Worksheet::layouts()
{
    QList<int> counts;
    while (const int count = mz_worksheet_layout_at(size_t(counts.size())))
        counts << count;
    return counts;
}

Pages Worksheet::pages() const
{
    return {Lettering::cleaned(title), mz_worksheet_pages(&layout),
            [own = *this](QPainter &painter, QSizeF paper, int page, const maze_monitor *monitor) {
                mz_worksheet sheet = own.layout;
                sheet.recipe = own.recipe.forCore();
                maze_error error{};
                const maze_status status =
                    mz_paint_worksheet_page(&sheet, page, {paper.width(), paper.height()},
                                            PagePainter(painter, own.title, monitor), monitor, &error);
                return status == MAZE_OK ? QString() : Messages::describe(error);
            }};
}
