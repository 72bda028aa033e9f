#include "screens/daily/daily_calendar.h"

#include "render/sprites.h"
#include "render/theme.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QBoxLayout>

namespace
{
constexpr int DaysInWeek = 7;
}

DailyCalendar::DailyCalendar(const mz_store *store, QWidget *parent)
    : QWidget(parent), m_store(store), m_month(new LineLabel(19, true)),
      m_earlier(new GameButton(QStringLiteral("‹"))), m_later(new GameButton(QStringLiteral("›"))),
      m_days(new QWidget)
{
    setObjectName("calendar");
    m_month->setAlignment(Qt::AlignCenter);
    m_earlier->setObjectName("earlierMonth");
    m_earlier->setAccessibleName(tr("The month before"));
    m_later->setObjectName("laterMonth");
    m_later->setAccessibleName(tr("The month after"));
    connect(m_earlier, &GameButton::clicked, this, [this] { showMonth(m_first.addMonths(-1)); });
    connect(m_later, &GameButton::clicked, this, [this] { showMonth(m_first.addMonths(1)); });
    auto *top = new QHBoxLayout;
    top->addWidget(m_earlier);
    top->addWidget(m_month, 1);
    top->addWidget(m_later);
    auto *column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_days, 1);
}

void DailyCalendar::showMonth(QDate day)
{
    m_first = day.addDays(1 - day.day());
    m_results.clear();
    QStringList mazes, puzzles;
    for (int i = 0; i < m_first.daysInMonth(); i++) {
        m_results.append(mz_daily_results_of(m_store, m_first.toJulianDay() + i));
        if (m_results.constLast().maze.stars > 0)
            mazes << QString::number(i + 1);
        if (m_results.constLast().puzzle.stars > 0)
            puzzles << QString::number(i + 1);
    }
    m_month->setText(QLocale().toString(m_first, tr("MMMM yyyy", "a month, in Qt's date format")));
    setAccessibleName(m_month->text());
    setAccessibleDescription(tr("Mazes won: %1. Puzzles won: %2.").arg(mazes.join(", "), puzzles.join(", ")));
    const bool hasLater = m_first.addMonths(1) <= QDate::currentDate();
    if (!hasLater && m_later->hasFocus())
        m_earlier->setFocus();
    m_later->setEnabled(hasLater);
    update();
}

void DailyCalendar::paintDay(QPainter &painter, const QRectF &cell, QDate day) const
{
    const Theme &theme = Theme::current();
    const mz_daily_results &won = m_results.at(day.day() - 1);
    const QDate today = QDate::currentDate();
    const qreal side = std::min(cell.width(), cell.height());
    painter.setPen(day == today ? QPen(theme.good, side / 15) : QPen(theme.panelEdge, 1));
    painter.setBrush(Qt::NoBrush);
    if (day <= today)
        painter.drawRoundedRect(cell.adjusted(2, 2, -2, -2), side / 6, side / 6);
    painter.setPen(day <= today ? theme.text : theme.quietText);
    painter.drawText(cell.adjusted(side / 7, side / 12, 0, 0), Qt::AlignLeft | Qt::AlignTop,
                     QString::number(day.day()));
    if (won.maze.stars > 0)
        Sprites::cheese(painter, cell.center() + QPointF(0, 0.17 * side), 0.58 * side);
    if (won.puzzle.stars > 0)
        Sprites::star(painter, cell.topRight() + QPointF(-0.25, 0.25) * side, 0.34 * side, true);
}

void DailyCalendar::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.panelEdge, 3));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), scaled(this, 16), scaled(this, 16));

    const int firstWeekday = QLocale().firstDayOfWeek();
    const int blanks = (m_first.dayOfWeek() - firstWeekday + DaysInWeek) % DaysInWeek;
    const int weeks = (blanks + m_first.daysInMonth() + DaysInWeek - 1) / DaysInWeek;
    // The names of the days take half a row.
    const QRectF area = m_days->geometry();
    const QSizeF size(area.width() / DaysInWeek, area.height() / (weeks + 0.5));
    const auto cellAt = [&](int place, qreal rowsDown) {
        const int week = place / DaysInWeek;
        return QRectF(area.topLeft() +
                          QPointF(place % DaysInWeek * size.width(), (week + rowsDown) * size.height()),
                      size);
    };
    painter.setFont(gameFont(std::max(1, qRound(0.27 * std::min(size.width(), size.height())))));
    painter.setPen(theme.quietText);
    for (int i = 0; i < DaysInWeek; i++)
        painter.drawText(
            cellAt(i, 0), Qt::AlignHCenter | Qt::AlignTop,
            QLocale().standaloneDayName((firstWeekday - 1 + i) % DaysInWeek + 1, QLocale::ShortFormat));
    for (int i = 0; i < m_results.size(); i++)
        paintDay(painter, cellAt(blanks + i, 0.5), m_first.addDays(i));
}
