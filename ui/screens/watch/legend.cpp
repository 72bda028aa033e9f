#include "screens/watch/legend.h"

#include "render/theme.h"
#include "widgets/board/watch_marks.h"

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
    const mz_algorithm_marks &insight = watch->shown;
    const auto add = [&](mz_mark mark, const QString &text) {
        m_used[mark] = m_used[mark] || insight.counts[mark] > 0;
        if (m_used[mark])
            m_entries.append({mark, 0, text.contains(u'%') ? text.arg(insight.counts[mark]) : text});
    };
    add(MZ_CURRENT, tr("Current"));
    if (insight.set_count > 0)
        m_entries.append({MZ_VISITED, 1, tr("Sets: %L1").arg(insight.set_count)});
    else
        add(MZ_VISITED, tr("Visited: %L1"));
    add(MZ_FRONTIER, tr("Frontier: %L1"));
    const QByteArray name = watch->solver_kind ? watch->solver_kind->name : watch->generator_kind->name;
    add(MZ_ON_PATH, watch->route && watch->route->verdict == MAZE_FOUND ? tr("Route")
                    : name == "dfs" || name == "backtracker"            ? tr("Stack: %L1")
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
    const qreal row = height() / 2.0, side = row - 2;
    const qreal wanted = side * 1.6 + fontMetrics().horizontalAdvance(tr("Ruled out: %L1").arg(8888));
    const int columns = std::max(int(m_entries.size() + 1) / 2, int(width() / wanted));
    for (int i = 0; i < m_entries.size(); ++i) {
        const Entry &entry = m_entries[i];
        const qreal column = std::min(wanted, qreal(width()) / columns);
        const int line = i / columns;
        const QRectF swatch(i % columns * column, line * row + 1, side, side);
        painter.setPen(Qt::NoPen);
        painter.setBrush(WatchMarks::colour(entry.mark, entry.set));
        if (entry.mark != MZ_CURRENT)
            painter.drawRoundedRect(swatch, 4, 4);
        WatchMarks::paintSymbol(painter, entry.mark, entry.set, swatch);
        painter.setPen(Theme::current().text);
        painter.drawText(swatch.adjusted(side * 1.25, 0, column - side, 0), Qt::AlignVCenter, entry.text);
    }
}
