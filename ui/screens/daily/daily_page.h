#pragma once

#include "frontend/match.h"
#include "widgets/page.h"

class DailyCalendar;
class LineLabel;
class QLabel;

// Today's maze and puzzle, beside a calendar of the days won.
class DailyPage : public Page
{
    Q_OBJECT

public:
    explicit DailyPage(const mz_store *store, QWidget *parent = nullptr);

    QString title() const override { return tr("Today’s maze and puzzle"); }

signals:
    // MZ_FROM_DAILY or MZ_FROM_DAILY_PUZZLE.
    void chosen(mz_origin origin);

protected:
    bool event(QEvent *event) override;

private:
    void refresh();

    const mz_store *m_store;
    DailyCalendar *m_calendar;
    LineLabel *m_mazeResult, *m_puzzleResult, *m_streak;
    QLabel *m_tip;
    GameButton *m_copy;
};
