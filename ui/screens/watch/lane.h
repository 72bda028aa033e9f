#pragma once

#include "widgets/board/watch_board.h"

class Legend;
class LineLabel;
class QLabel;

// One algorithm at work: its name, how far it is, the board, a legend and how it works.
class Lane : public QWidget
{
    Q_OBJECT

public:
    explicit Lane(QWidget *parent = nullptr);

    // Without a watch, the problem is shown in its place.
    void present(const QString &title, Watch watch, const QString &problem);
    void seek(uint64_t step);
    void setTextSize(int pixels);
    // Lanes side by side share the larger height, so that their boards match.
    int noteHeightFor(int width) const;
    void setNoteHeight(int height);

    QString title() const;
    WatchBoard *board() const { return m_board; }
    // Null if there is nothing to show.
    const mz_watch *watch() const { return m_board->watch(); }

private:
    QString status() const;

    LineLabel *m_title, *m_status;
    WatchBoard *m_board;
    Legend *m_legend;
    QLabel *m_note;
};
