#pragma once

#include "widgets/board/board_view.h"

extern "C" {
#include "watch/watch.h"
}

using Watch = Handle<mz_watch, mz_watch_free>;

// A maze with an algorithm's thinking painted over it.
class WatchBoard : public BoardView
{
    Q_OBJECT

public:
    using BoardView::BoardView;

    // Accepts null.
    void setWatch(Watch watch);
    const mz_watch *watch() const { return m_watch.get(); }
    maze_status seek(uint64_t step);

protected:
    void paintOverlay(QPainter &painter, const QRectF &area) override;

private:
    void repaintWallsChangedFrom(const std::vector<mz_word> &before);

    Watch m_watch;
};
