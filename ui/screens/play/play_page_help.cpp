// The play page's help: hints, the way back from a trap, and asking before the maze is shown elsewhere.
#include "screens/play/play_page.h"

#include "screens/play/play_words.h"
#include "text/messages.h"
#include "widgets/job.h"
#include "widgets/labels.h"

bool PlayPage::confirmHelp(QWidget *parent, bool withRoute)
{
    const QString question =
        withRoute
            ? tr("This shows the way, so it counts as help: your next win in this maze earns one star.")
            : tr("This shows the whole of a dark maze, so it counts as help: your next win in it earns one star.");
    return confirm(parent, question, tr("&Show it"));
}

bool PlayPage::mayReveal(bool withRoute)
{
    if (!mz_match_would_help(match(), withRoute))
        return true;
    if (!confirmHelp(this, withRoute))
        return false;
    mz_match_note_help(m_match.get());
    return true;
}

bool PlayPage::think(const std::function<maze_status(const maze_monitor *, maze_error *)> &work)
{
    maze_status result = MAZE_OK;
    maze_error error{};
    m_ticks.stop();
    mz_match_forget_keys(m_match.get());
    if (!runJob(this, tr("Looking for the way…"),
                [&](const maze_monitor *monitor) { result = work(monitor, &error); }))
        return false;
    setPaused(false); // a slow search's progress bar takes the focus
    if (result == MAZE_TOO_BIG_TO_CHECK)
        m_news = tr("This is too big to check from here. Try again nearer the cheese.");
    else if (result != MAZE_OK)
        showProblem(this, Messages::describe(error));
    return result == MAZE_OK;
}

void PlayPage::help(mz_help kind)
{
    syncClock();
    Route route;
    if (status().live && think([&](const maze_monitor *monitor, maze_error *error) {
            return mz_match_find_help(match(), kind, monitor, into(route), error);
        })) {
        const bool found = maze_route_verdict(route.get()) == MAZE_FOUND;
        mz_match_give_help(m_match.get(), kind, route.release());
        m_news = PlayWords(match()).helpNews(kind, found);
    }
    react(0);
}

void PlayPage::recover()
{
    syncClock();
    size_t moves = 1;
    const bool known =
        status().caught || (status().live && think([&](const maze_monitor *monitor, maze_error *error) {
                                return mz_match_find_way_back(match(), monitor, &moves, error);
                            }));
    react(known ? mz_match_go_back(m_match.get(), moves) : 0);
}
