#include "screens/race/race_words.h"

#include "render/racer_sprites.h"
#include "screens/race/race_keys.h"
#include "text/names.h"

QString RaceWords::name(int player) const
{
    return player == 1 && m_status.against_computer ? tr("Computer") : tr("Player %1").arg(player + 1);
}

QString RaceWords::state() const
{
    if (m_status.paused)
        return tr("Paused");
    switch (m_status.phase) {
    case MZ_COUNTING_DOWN:
        return tr("Get ready");
    case MZ_RACING:
        return m_status.wins_needed > 1 ? tr("Round %1").arg(m_status.round) : tr("Racing");
    case MZ_NO_RACE:
        return tr("No race");
    default:
        return result();
    }
}

QString RaceWords::result() const
{
    if (m_status.winner == MZ_NOBODY)
        return tr("A dead heat");
    return m_status.phase == MZ_RACE_OVER
               ? tr("%1 wins").arg(name(m_status.winner))
               : tr("%1 takes round %2").arg(name(m_status.winner)).arg(m_status.round);
}

QString RaceWords::count() const
{
    return m_status.count > 0 ? QString::number(m_status.count) : m_status.count == 0 ? tr("Go!") : QString();
}

QString RaceWords::tip(int player) const
{
    const mz_match_status own = mz_match_status_of(mz_race_match(m_race, player));
    const QString key = RaceKeys::stepBackName(player);
    if (own.caught)
        return tr("Caught! %1 steps back.").arg(key);
    if (own.stuck)
        return tr("Stuck! %1 steps back.").arg(key);
    if (own.may_wait)
        return tr("%1 steps back. A bump waits.").arg(key);
    return m_status.may_step_back ? tr("%1 steps back.").arg(key) : QString();
}

Banner::Content RaceWords::endBanner() const
{
    const Banner::Choice back{"leave", tr("Back")};
    if (m_status.phase == MZ_NO_RACE)
        return {Sprites::Mood::Sad, state(), tr("The cheese cannot be reached in this maze."), 0, {back}};
    const Banner::Choice next{"next", m_status.phase == MZ_RACE_OVER ? tr("Race again") : tr("Next round")};
    if (m_status.winner == MZ_NOBODY)
        return {Sprites::Mood::Eager,
                state(),
                tr("Both reached the cheese at the same moment."),
                0,
                {next, back}};
    const mz_match_status winner = mz_match_status_of(mz_race_match(m_race, m_status.winner));
    return {Sprites::Mood::Happy,
            state(),
            tr("Time: %1. Moves: %2.").arg(Names::duration(m_status.elapsed_ms)).arg(winner.moves),
            0,
            {next, back},
            true,
            RacerSprites::lookOf(m_status.winner)};
}
