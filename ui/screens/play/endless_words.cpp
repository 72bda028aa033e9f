#include "screens/play/endless_words.h"

QString EndlessWords::name()
{
    return tr("Endless");
}

QString EndlessWords::hintCost()
{
    return tr("A hint costs %1 seconds.").arg(MZ_ENDLESS_HINT_SECONDS);
}

QString EndlessWords::exportRefusal()
{
    return tr("An Endless maze can be copied, printed or exported once the run is over.");
}

QString EndlessWords::note() const
{
    const QString maze = tr("Maze %1").arg(m_status.endless.maze);
    return m_status.endless.best <= m_status.endless.score
               ? maze
               : maze + QStringLiteral(" · ") + tr("Best score: %1").arg(m_status.endless.best);
}

QString EndlessWords::score() const
{
    return tr("Score: %1").arg(m_status.endless.score);
}

QString EndlessWords::tip() const
{
    switch (m_status.endless.trick) {
    case MZ_NO_TRICK:
        break;
    case MZ_TRICK_LOOPS:
        return tr("Hold Shift to dash to the next junction.");
    case MZ_TRICK_HEXAGONS:
        return tr("Hexagons! Press the keys shown round the mouse.");
    case MZ_TRICK_KEYS:
        return tr("A locked door! Fetch the key first.");
    case MZ_TRICK_RINGS:
        return tr("Rings! Press the keys shown round the mouse.");
    case MZ_TRICK_CHEESES:
        return tr("Three cheeses! Each one counts.");
    case MZ_TRICK_BRIDGES:
        return tr("Bridges! Go straight over, or straight under.");
    case MZ_TRICK_TRIANGLES:
        return tr("Triangles! Press the keys shown round the mouse.");
    case MZ_TRICK_DARK:
        return tr("Lights out! Feel your way to the cheese.");
    case MZ_TRICK_SWITCHES:
        return tr("A shut gate! Step on the switch first.");
    }
    return m_status.phase == MZ_READY ? tr("Eat all the cheese you can. Your first move starts the clock.")
                                      : tr("Each cheese adds time.");
}

QString EndlessWords::timeAdded() const
{
    return tr("+%1 s").arg(m_status.endless.seconds_added);
}

QString EndlessWords::leavingQuestion() const
{
    return tr("An Endless run cannot be continued later. End it here? Your score of %1 still counts.")
        .arg(m_status.endless.score);
}

Banner::Content EndlessWords::endBanner() const
{
    const mz_endless_status &run = m_status.endless;
    Banner::Content content{run.score > 0 ? Sprites::Mood::Happy : Sprites::Mood::Sad,
                            tr("Time's up! Cheeses: %1").arg(run.score),
                            {},
                            0,
                            {{"retry", tr("Play again")}, {"leave", tr("Back")}}};
    if (m_status.new_best)
        content.detail = tr("A new best! Can you make it %1?").arg(run.best + 1);
    else if (run.best > 0)
        content.detail = tr("Your best is %1. Just %2 more would have beaten it.")
                             .arg(run.best)
                             .arg(run.best + 1 - run.score);
    else
        content.detail = tr("Each cheese adds time.");
    return content;
}
