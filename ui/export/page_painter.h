#pragma once

#include "frontend/pages.h"

#include <QCoreApplication>

#include <optional>

class QPainter;

// Paints the core's pages, and words their texts. The QPainter is in points.
class PagePainter
{
    Q_DECLARE_TR_FUNCTIONS(PagePainter)
public:
    PagePainter(QPainter &painter, QString title, const maze_monitor *monitor);
    Q_DISABLE_COPY_MOVE(PagePainter)
    ~PagePainter() = default;

    operator const mz_page_painter *() const { return &m_forCore; }

    void setAuthor(const QString &author) { m_author = author; }
    // From now on, figures are painted through a PressDevice.
    void keepToPressRules(bool inColour) { m_pressInColour = inColour; }

    static maze_status paintFigure(QPainter &painter, const mz_figure &figure, mz_placement placement,
                                   const maze_monitor *monitor);

private:
    QString wording(const mz_page_text &text) const;

    QPainter &m_painter;
    QString m_title, m_author;
    std::optional<bool> m_pressInColour;
    const maze_monitor *m_monitor;
    mz_page_painter m_forCore{};
};
