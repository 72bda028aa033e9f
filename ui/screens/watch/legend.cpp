#include "screens/watch/legend.h"

#include "frontend/lesson.h"
#include "render/named_sprites.h"
#include "render/theme.h"

Legend::Legend(QWidget *parent) : QWidget(parent)
{
    setObjectName("legend");
    setAccessibleName(tr("Legend"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Legend::describe(const mz_watch *watch)
{
    m_entries.clear();
    update();
    if (!watch) {
        std::fill(std::begin(m_used), std::end(m_used), false);
        return;
    }
    mz_watch_status status = mz_watch_status_of(watch);
    const mz_lesson lesson = mz_lesson_of(watch);
    if (status.path_is_stack) // its top is marked as current, and in a puzzle it may hold a cell twice
        status.counts[MZ_ON_PATH] = uint32_t(lesson.entries);
    const auto add = [&](mz_mark mark, const QString &text) {
        m_used[mark] = m_used[mark] || status.counts[mark] > 0;
        if (m_used[mark])
            m_entries.append({mark, 0, text.contains(u'%') ? text.arg(status.counts[mark]) : text});
    };
    add(MZ_CURRENT, tr("Current"));
    if (status.set_count > 0)
        m_entries.append({MZ_VISITED, 2, tr("Sets: %L1").arg(status.set_count)});
    else
        add(MZ_VISITED, tr("Visited: %L1"));
    if (lesson.shows_roots)
        m_entries.append({MZ_VISITED, 1, tr("Root"), true});
    add(MZ_FRONTIER, tr("Frontier: %L1"));
    add(MZ_ON_PATH, status.route && maze_route_verdict(status.route) == MAZE_FOUND ? tr("Route")
                    : status.path_is_stack                                         ? tr("Stack: %L1")
                                                                                   : tr("Path: %L1"));
    add(MZ_RULED_OUT, tr("Ruled out: %L1"));

    QStringList texts;
    for (const Entry &entry : std::as_const(m_entries))
        texts << entry.text;
    setAccessibleDescription(texts.join(u'\n'));
}

QSize Legend::sizeHint() const
{
    return {0, fontMetrics().height() * 3};
}

// Two rows of equal columns, so that nothing shifts as the numbers grow.
void Legend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const mz_palette colours = Theme::current().forCore();
    const qreal row = height() / 2.0, side = row - 2;
    const qreal wanted = side * 1.6 + fontMetrics().horizontalAdvance(tr("Ruled out: %L1").arg(8888));
    const int columns = std::max(int(m_entries.size() + 1) / 2, int(width() / wanted));
    for (int i = 0; i < m_entries.size(); ++i) {
        const Entry &entry = m_entries[i];
        const qreal column = std::min(wanted, qreal(width()) / columns);
        const int line = i / columns;
        const QRectF swatch(i % columns * column, line * row + 1, side, side);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(mz_mark_colour(&colours, entry.mark, entry.set)));
        if (entry.mark != MZ_CURRENT)
            painter.drawRoundedRect(swatch, 4, 4);
        mz_sprite symbol = mz_mark_sprite(entry.mark, entry.set, toCore(swatch.center()), side);
        if (entry.root) {
            symbol.name = "root-label";
            symbol.size /= 2;
        }
        paintSprite(painter, symbol);
        painter.setPen(Theme::current().text);
        painter.drawText(swatch.adjusted(side * 1.25, 0, column - side, 0), Qt::AlignVCenter, entry.text);
    }
}
