#pragma once

#include "widgets/board/watch_board.h"

class CodeView;
class Legend;
class LineLabel;
class QLabel;
class SentenceView;
class StructureView;

// One algorithm at work: its name, how far it is, the board and a legend; and either how it works, or a
// lesson on the step.
class Lane : public QWidget
{
    Q_OBJECT

public:
    explicit Lane(QWidget *parent = nullptr);

    // Without a watch, the problem is shown in its place.
    void present(const QString &title, Watch watch, const QString &problem);
    // If there is time, and it is the next step, the structure is seen to change.
    void seek(uint64_t step, bool slowly);
    void setLesson(bool shown);
    // Lanes side by side share a text size and the room for their notes, so that their boards match.
    void setNeighbour(Lane *lane) { m_neighbour = lane; }
    void arrange();

    QString title() const;
    WatchBoard *board() const { return m_board; }
    // Null if there is nothing to show.
    const mz_watch *watch() const { return m_board->watch(); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QString status() const;
    bool teaches() const { return m_lesson && watch(); }
    void setTextSize(int pixels);
    int noteHeight(const QString &note, int width) const;
    // These place the code and the structure, and leave the rest of the room.
    QRect arrangeBesideBoard(QRect &room, int pixels);
    QRect arrangeInTwoColumns(QRect &room, int pixels);
    void arrangeUnderBoard(QRect &room, int pixels);

    LineLabel *m_title, *m_status;
    WatchBoard *m_board;
    Legend *m_legend;
    QLabel *m_note;
    SentenceView *m_sentence;
    CodeView *m_code;
    StructureView *m_structure;
    Lane *m_neighbour = this;
    bool m_lesson = false;
};
