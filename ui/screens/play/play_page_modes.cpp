// What the play page does only in Endless, and for the daily maze and puzzle.
#include "screens/play/play_page.h"

#include "audio/sounds.h"
#include "screens/play/board_cover.h"
#include "screens/play/endless_words.h"
#include "storage/endless_best.h"
#include "storage/game_store.h"
#include "text/daily_words.h"
#include "widgets/board/play_board.h"
#include "widgets/labels.h"

#include <QClipboard>
#include <QGuiApplication>

void PlayPage::followEndless(mz_events events)
{
    if (!(events & (MZ_SCORED | MZ_NEW_MAZE)))
        return;
    const mz_match_status now = status();
    m_hud.note->setText(EndlessWords(now).note());
    if (events & MZ_NEW_MAZE) {
        m_news.clear();
        m_board->setMatch(m_match.get());
        return;
    }
    EndlessBest::raiseTo(now.endless.best);
    if (!now.live) { // the maze is done
        m_sounds.play(Sound::Win);
        m_cover->cheer(EndlessWords(now).timeAdded());
    }
}

bool PlayPage::mayLeave()
{
    if (!m_match || status().origin != MZ_FROM_ENDLESS || !status().long_run)
        return true;
    pause();
    if (status().over) // the last moment has just gone
        return true;
    if (!confirm(this, EndlessWords(status()).leavingQuestion(), tr("&End the run")))
        return false;
    mz_match_give_up(m_match.get());
    finish();
    refresh();
    return true;
}

bool PlayPage::mayExport()
{
    if (mz_match_may_export(match()))
        return true;
    showProblem(this, EndlessWords::exportRefusal());
    return false;
}

void PlayPage::copyDailyResult()
{
    QGuiApplication::clipboard()->setText(
        DailyWords::toShare(m_store.forCore(), QDate::fromJulianDay(status().day)));
    m_banner->setDetail(DailyWords::copied());
}
