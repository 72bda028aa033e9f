#include "export/page_painter.h"

#include "export/lettering.h"
#include "render/scene_painter.h"
#include "text/names.h"

PagePainter::PagePainter(QPainter &painter, QString title, const maze_monitor *monitor)
    : m_painter(painter), m_title(std::move(title)), m_monitor(monitor)
{
    m_forCore.context = this;
    m_forCore.text = [](void *context, const mz_page_text *text) {
        const auto *self = static_cast<PagePainter *>(context);
        Lettering::draw(self->m_painter, text->place, self->wording(*text));
    };
    m_forCore.frame = [](void *context, mz_box box, double radius, const mz_pen *pen) {
        QPainter &painter = static_cast<PagePainter *>(context)->m_painter;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(pen->colour), pen->width));
        if (box.top == box.bottom)
            painter.drawLine(QLineF(box.left, box.top, box.right, box.top));
        else
            painter.drawRoundedRect(toQt(box), radius, radius);
    };
    m_forCore.figure = [](void *context, const mz_figure *figure, mz_placement placement) {
        const auto *self = static_cast<PagePainter *>(context);
        return paintFigure(self->m_painter, *figure, placement, self->m_monitor);
    };
}

maze_status PagePainter::paintFigure(QPainter &painter, const mz_figure &figure, mz_placement placement,
                                     const maze_monitor *monitor)
{
    painter.save();
    painter.translate(toQt(placement.origin));
    painter.scale(placement.scale, placement.scale);
    const maze_status status = mz_scene_figure(ScenePainter(painter, {}, Theme::garden(), monitor), &figure);
    painter.restore();
    return status;
}

QString PagePainter::wording(const mz_page_text &text) const
{
    const QString number = QString::number(text.number);
    switch (text.role) {
    case MZ_TITLE_TEXT:
        return m_title;
    case MZ_ANSWERS_TITLE_TEXT:
        return m_title.isEmpty() ? tr("Answers") : tr("Answers: %1").arg(m_title);
    case MZ_NAME_TEXT:
        return tr("Name:");
    case MZ_DATE_TEXT:
        return tr("Date:");
    case MZ_HOW_TO_OPEN_TEXT:
        return tr("To play a maze on screen, open its ID in Mouse Maze.");
    case MZ_PAGE_NUMBER_TEXT:
        return QStringLiteral("%1 / %2").arg(number).arg(text.total);
    case MZ_CAPTION_TEXT:
        return text.difficulty == MAZE_ANY_DIFFICULTY
                   ? number
                   : tr("%1. %2").arg(number, Names::difficulty(text.difficulty));
    case MZ_ID_TEXT:
        return tr("ID %1").arg(text.id);
    }
    return {};
}
