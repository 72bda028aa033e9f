// What the play page does only for the first-person view.
#include "screens/play/play_page.h"

#include "frontend/first_person.h"
#include "screens/play/play_words.h"
#include "widgets/labels.h"

void PlayPage::switchView()
{
    syncClock();
    if (mz_match_set_first_person(m_match.get(), !status().first_person))
        begin();
    else
        showProblem(this, PlayWords(match()).firstPersonRefusal());
}

// After a win the maze is seen from above.
QList<BoardView *> PlayPage::boardsToZoom() const
{
    return m_match && status().first_person && !status().won ? QList<BoardView *>() : Page::boardsToZoom();
}

void PlayPage::steer(mz_direction direction)
{
    const mz_keystroke tap{Qt::Key_unknown, direction, 0, false, false};
    syncClock();
    const mz_events events = mz_match_press(m_match.get(), tap);
    mz_match_release(m_match.get(), tap);
    react(events);
}
