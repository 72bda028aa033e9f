#pragma once

#include "frontend/watch.h"
#include "widgets/board/board_view.h"

using Watch = Handle<mz_watch, mz_watch_free>;

// A maze with an algorithm's marks painted over it.
class WatchBoard : public BoardView
{
    Q_OBJECT

public:
    using BoardView::BoardView;

    // Accepts null.
    void setWatch(Watch watch);
    const mz_watch *watch() const { return m_watch.get(); }
    maze_status seek(uint64_t step);
    void numberCells(bool numbered);

protected:
    void paintOverlay(const mz_scene *scene) override;

private:
    Watch m_watch;
};
