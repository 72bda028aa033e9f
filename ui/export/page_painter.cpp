#include "export/page_painter.h"

#include "export/lettering.h"
#include "export/press_device.h"
#include "render/scene_painter.h"

PagePainter::PagePainter(QPainter &painter, QString title, const maze_monitor *monitor)
    : m_painter(painter), m_title(std::move(title)), m_monitor(monitor)
{
    m_forCore.context = this;
    m_forCore.text = [](void *context, const mz_page_text *text) {
        const auto *self = static_cast<PagePainter *>(context);
        Lettering::drawWrapped(self->m_painter, text->place, self->wording(*text));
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
        if (!self->m_pressInColour)
            return paintFigure(self->m_painter, *figure, placement, self->m_monitor);
        PressDevice press(self->m_painter, *self->m_pressInColour);
        QPainter onPress(&press);
        return paintFigure(onPress, *figure, placement, self->m_monitor);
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
    QString given = QString::fromUtf8(text.text);
    switch (text.role) {
    case MZ_TITLE_TEXT:
        return m_title;
    case MZ_AUTHOR_TEXT:
        return m_author;
    case MZ_ANSWERS_TEXT:
        return tr("Answers");
    case MZ_NOTES_TEXT:
        return tr("Notes");
    case MZ_ANSWERS_TITLE_TEXT:
        return m_title.isEmpty() ? tr("Answers") : tr("Answers: %1").arg(m_title);
    case MZ_NAME_TEXT:
        return tr("Name:");
    case MZ_DATE_TEXT:
        return tr("Date:");
    case MZ_HOW_TO_OPEN_TEXT:
        return tr("To play a maze on screen, open its ID in Mouse Maze.");
    case MZ_HOW_TO_PLAY_TEXT:
        return tr("Draw a line from the mouse to the cheese, without crossing a wall.");
    case MZ_FIND_ANSWERS_TEXT:
        return tr("The answers begin on page %1.").arg(number);
    case MZ_PAGE_NUMBER_TEXT:
        return text.total == 0 ? number : QStringLiteral("%1 / %2").arg(number).arg(text.total);
    case MZ_CAPTION_TEXT:
        return given.isEmpty() ? number : tr("%1. %2").arg(number, given);
    case MZ_NO_WAY_CAPTION_TEXT:
        return tr("%1. There is no way out").arg(number);
    case MZ_UNSOLVED_CAPTION_TEXT:
        return tr("%1. Too big to solve").arg(number);
    case MZ_ID_TEXT:
        return tr("ID %1").arg(given);
    case MZ_GIVEN_TEXT:
        return given;
    }
    return {};
}
