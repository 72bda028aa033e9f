#include "export/worksheet.h"

#include "export/lettering.h"
#include "text/messages.h"
#include "text/names.h"

extern "C" {
#include "recipe/series.h"
}

namespace
{
// In points.
constexpr qreal HeadHeight = 62, FootHeight = 16, CaptionHeight = 16, Gutter = 18, Padding = 8;
constexpr QRgb Faint = 0x555555, Rule = 0xb0b0b0;

void paintBlank(QPainter &painter, const QRectF &box, const QString &label)
{
    Lettering::draw(painter, box.adjusted(0, 0, 40 - box.width(), 0), Qt::AlignLeft, label, 11);
    painter.drawLine(box.bottomLeft() + QPointF(44, -3), box.bottomRight() + QPointF(0, -3));
}
} // namespace

QRectF Worksheet::slot(const QRectF &page, int index) const
{
    const QRectF body = page.adjusted(0, HeadHeight, 0, -FootHeight - 4);
    const int columns = perPage > 2 ? 2 : 1, rows = perPage / columns;
    const int column = index % columns, row = index % perPage / columns;
    const QSizeF size((body.width() + Gutter) / columns, (body.height() + Gutter) / rows);
    return {body.topLeft() + QPointF(column * size.width(), row * size.height()),
            size - QSizeF(Gutter, Gutter)};
}

QRectF Worksheet::mazeArea(const QRectF &page, int index) const
{
    return slot(page, index).adjusted(Padding, CaptionHeight + Padding, -Padding, -Padding);
}

void Worksheet::paintFrame(QPainter &painter, const QRectF &area, int page) const
{
    const bool answer = page >= puzzlePages();
    const QString heading = !answer ? title : title.isEmpty() ? tr("Answers") : tr("Answers: %1").arg(title);
    painter.setPen(QPen(Qt::black, 0.6));
    Lettering::draw(painter, QRectF(area.topLeft(), QSizeF(area.width(), 24)), Qt::AlignHCenter, heading, 20,
                    true);
    if (nameLine && !answer) {
        paintBlank(painter, QRectF(area.left(), area.top() + 34, area.width() * 0.6, 18), tr("Name:"));
        paintBlank(painter,
                   QRectF(area.right() - area.width() * 0.35, area.top() + 34, area.width() * 0.35, 18),
                   tr("Date:"));
    }
    const QRectF foot(area.left(), area.bottom() - FootHeight + 4, area.width(), FootHeight);
    painter.setPen(QColor(Faint));
    if (!recipe.forCore().mask)
        Lettering::draw(painter, foot.adjusted(0, 0, -60, 0), Qt::AlignLeft,
                        tr("To play a maze on screen, open its ID in Mouse Maze."), 8);
    Lettering::draw(painter, foot, Qt::AlignRight,
                    QStringLiteral("%1 / %2").arg(page % puzzlePages() + 1).arg(puzzlePages()), 8);
}

QString Worksheet::paintMaze(QPainter &painter, const QRectF &page, int index, bool answer) const
{
    const maze_recipe base = recipe.forCore(), own = mz_series_recipe(&base, rising, index, count);
    Maze maze;
    Route route;
    maze_error error{};
    maze_generate(&own, nullptr, into(maze), &error);
    if (!maze || (answer && maze_solve(maze.get(), nullptr, nullptr, into(route), &error) != MAZE_OK))
        return Messages::describe(error);

    const QRectF box = slot(page, index);
    const QRectF caption(box.left() + Padding, box.top() + 4, (box.width() - 2 * Padding), CaptionHeight);
    const QString number = QString::number(index + 1), id = maze_id(maze.get());
    painter.setPen(QPen(QColor(Rule), 0.6));
    painter.drawRoundedRect(box, 8, 8);
    painter.setPen(Qt::black);
    Lettering::draw(painter, caption, Qt::AlignLeft,
                    own.difficulty == MAZE_ANY_DIFFICULTY
                        ? number
                        : tr("%1. %2").arg(number, Names::difficulty(own.difficulty)),
                    11, true);
    painter.setPen(QColor(Faint));
    if (!id.isEmpty())
        Lettering::draw(painter, caption.adjusted(80, 0, 0, 0), Qt::AlignRight, tr("ID %1").arg(id), 8.5);

    const Figure figure(*maze, route.get(), Figure::Style::ForChild);
    painter.save();
    painter.setTransform(figure.placedIn(mazeArea(page, index)), true);
    figure.paint(painter);
    painter.restore();
    return {};
}

Pages Worksheet::pages() const
{
    return {Lettering::cleaned(title), puzzlePages() * (answers ? 2 : 1),
            [this](QPainter &painter, const QRectF &area, int page) {
                paintFrame(painter, area, page);
                const int first = page % puzzlePages() * perPage;
                QString problem;
                for (int index = first; problem.isEmpty() && index < std::min(count, first + perPage);
                     index++)
                    problem = paintMaze(painter, area, index, page >= puzzlePages());
                return problem;
            }};
}
