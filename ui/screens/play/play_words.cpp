#include "screens/play/play_words.h"

#include "storage/levels.h"
#include "storage/match.h"
#include "storage/preferences.h"
#include "text/names.h"

QString PlayWords::state(const Match &match)
{
    const mz_game &game = *match.game;
    if (game.paused)
        return tr("Paused");
    switch (game.phase) {
    case MZ_SOLVED:
        return game.moves == 1 ? tr("Solved in 1 move") : tr("Solved in %1 moves").arg(game.moves);
    case MZ_TRUE_CLAIM:
        return tr("Solved: no way out");
    case MZ_FALSE_CLAIM:
        return tr("There was a way out");
    case MZ_TIMED_OUT:
        return tr("Time's up");
    default:
        return {};
    }
}

QString PlayWords::title(const Match &match)
{
    const QString news = state(match);
    return news.isEmpty() ? match.name : tr("%1 - %2").arg(news, match.name);
}

QString PlayWords::note(const Match &match)
{
    QStringList parts{match.note};
    if (match.origin == Match::Origin::Daily && match.streak > 0)
        parts << tr("Days in a row: %1").arg(match.streak);
    if (match.bestMs >= 0 && match.origin != Match::Origin::Level)
        parts << tr("Best %1").arg(Names::duration(match.bestMs));
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString PlayWords::news(const Match &match, unsigned events)
{
    const mz_game &game = *match.game;
    if (events & MZ_LOCKED)
        return tr("Locked! Find the key with the same shape.");
    if (events & MZ_WRONG_WAY)
        return tr("One way only: follow the arrow, or use Step back.");
    if (events & MZ_JUMPED)
        return tr("Pop! To go back, step off the portal and on again.");
    if (events & MZ_TOOK_KEY)
        return tr("Got it! Doors with that shape are open now.");
    if (events & MZ_TOOK_CHEESE)
        return tr("Cheeses still to find: %1")
            .arg(mz_count_bits(~mz_state_held(&game.rules, game.state) & game.rules.all_cheeses));
    return {};
}

QString PlayWords::tip(const Match &match)
{
    const mz_game &game = *match.game;
    if (game.phase == MZ_SOLVED)
        return tr("Moves: %1 on your route, the broad line; %2 on the shortest, the thin one.")
            .arg(game.moves)
            .arg(game.shortest);
    if (mz_game_is_over(&game))
        return {};
    const bool raised = match.origin == Match::Origin::Quick && game.seconds > match.askedSeconds;
    if (!mz_is_square(&match.maze->grid) && !(raised && game.phase == MZ_READY))
        return tr("Press the keys shown round the mouse, or drag it to the cheese.");
    if (game.phase == MZ_RUNNING)
        return !match.mayBeClaimed()
                   ? tr("Hold Shift to dash to the next junction.")
                   : tr("Shift dashes. Sure the cheese cannot be reached? Press “No way out!”");
    const QString letters = Preferences::current().keys.steeringKeys();
    if (game.seconds == MZ_UNTIMED)
        return tr("Reach the cheese with the arrow keys or %1, or drag the mouse.").arg(letters);
    if (raised)
        return tr("A long way, so your time is raised to %1. Press an arrow key to start.")
            .arg(Names::clock(game.seconds));
    if (match.ghost)
        return tr("Race the ghost of your best run! Your first move starts the clock.");
    if (game.rules.all_cheeses)
        return tr("Gather every cheese with the arrow keys or %1. Your first move starts the clock.")
            .arg(letters);
    return tr("Reach the cheese with the arrow keys or %1. Your first move starts the clock.").arg(letters);
}

Banner::Content PlayWords::pauseBanner()
{
    return {Sprites::Mood::Asleep,     tr("Paused"), tr("The clock has stopped."), 0, true,
            {{"resume", tr("Resume")}}};
}

QString PlayWords::starAdvice(const Match &match)
{
    const mz_game &game = *match.game;
    const int stars = mz_game_stars(&game);
    if (game.helped)
        return tr("Do it without help for more stars.");
    if (stars < 3)
        return tr("Do it in %1 moves for another star.").arg(mz_moves_for_stars(game.shortest, stars + 1));
    return game.phase == MZ_SOLVED && game.moves == static_cast<size_t>(game.shortest)
               ? tr("That is the shortest way there is!")
               : tr("Well done!");
}

QList<Banner::Choice> PlayWords::choices(const Match &match)
{
    QList<Banner::Choice> choices{{"retry", tr("Retry")}};
    if (match.origin == Match::Origin::Quick || !Levels::after(match.path).isEmpty())
        choices.insert(mz_game_is_won(match.game.get()) ? 0 : 1, {"next", tr("Next")});
    if (match.origin == Match::Origin::Level)
        choices.append({"levels", tr("Levels")});
    else
        choices.insert(match.origin == Match::Origin::Editor ? 0 : choices.size(), {"leave", tr("Back")});
    return choices;
}

Banner::Content PlayWords::endBanner(const Match &match, bool newBest)
{
    const mz_game &game = *match.game;
    Banner::Content content{Sprites::Mood::Sad, {}, {}, mz_game_stars(&game), false, choices(match)};
    if (game.phase == MZ_TIMED_OUT) {
        content.heading = tr("Time's up");
        content.detail = tr("Have a good look first:\nthe clock waits for your first move.");
    } else if (game.phase == MZ_FALSE_CLAIM) {
        content.heading = tr("There is a way out!");
        content.detail = tr("The cheese can be reached. Look again!");
    } else {
        const QString time = Names::duration(game.elapsed_ms);
        const QString result = game.phase == MZ_SOLVED ? tr("%1, %2.").arg(state(match), time)
                                                       : tr("There really is no way out.");
        content.mood = Sprites::Mood::Happy;
        content.atSide = game.phase == MZ_SOLVED;
        content.heading = game.phase == MZ_SOLVED ? tr("Cheese!") : tr("Well spotted!");
        QStringList lines{result, starAdvice(match)};
        if (match.origin == Match::Origin::Daily)
            lines << tr("Days in a row: %1").arg(match.streak);
        else if (newBest)
            lines.insert(1, tr("Your best time!"));
        content.detail = lines.join(u'\n');
    }
    return content;
}
