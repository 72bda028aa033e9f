#include "widgets/board/watch_board.h"

void WatchBoard::setWatch(Watch watch)
{
    setMaze(watch ? mz_watch_maze(watch.get()) : nullptr);
    m_watch = std::move(watch);
}

maze_status WatchBoard::seek(uint64_t step)
{
    if (!m_watch)
        return MAZE_OK;
    const mz_watch_status now = mz_watch_status_of(watch());
    if (step == now.steps || (now.done && step > now.steps))
        return MAZE_OK;
    const maze_status status = mz_watch_seek(m_watch.get(), step, nullptr);
    mz_box changed[MZ_MOST_WALL_CHANGES];
    for (int i = 0, count = mz_watch_take_changes(m_watch.get(), changed); i < count; i++)
        mazeChanged(toQt(changed[i]));
    update();
    return status;
}

void WatchBoard::numberCells(bool numbered)
{
    if (m_watch)
        mz_watch_number_cells(m_watch.get(), numbered);
    update();
}

void WatchBoard::paintOverlay(const mz_scene *scene)
{
    mz_scene_watch(scene, watch());
}
