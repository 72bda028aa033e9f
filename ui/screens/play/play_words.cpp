#include "screens/play/play_words.h"

#include "frontend/first_person.h"
#include "screens/play/endless_words.h"
#include "storage/levels.h"
#include "storage/preferences.h"
#include "storage/recipe.h"
#include "text/daily_words.h"
#include "text/mechanic_words.h"
#include "text/names.h"

#include <QDate>

QString PlayWords::state() const
{
    if (m_status.paused)
        return tr("Paused");
    if (m_status.caught && !m_status.over)
        return tr("Caught");
    switch (m_status.phase) {
    case MZ_SOLVED:
        return m_status.moves == 1 ? tr("Solved in 1 move") : tr("Solved in %1 moves").arg(m_status.moves);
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

QString PlayWords::name() const
{
    switch (m_status.origin) {
    case MZ_FROM_LEVEL:
        return Levels::nameOf(*mz_match_maze(m_match), m_status.path);
    case MZ_FROM_DAILY:
        return DailyWords::mazeName();
    case MZ_FROM_DAILY_PUZZLE:
        return DailyWords::puzzleName();
    case MZ_FROM_ENDLESS:
        return EndlessWords::name();
    case MZ_FROM_QUICK:
        return mz_match_is_first_person_deal(m_match) ? tr("Mouse’s eyes") : tr("Quick Maze");
    default:
        return QString::fromUtf8(m_status.name).simplified();
    }
}

QString PlayWords::heading() const
{
    return m_status.pack_level == 0 ? name()
                                    : tr("%1 (%2 of %3)")
                                          .arg(name(), QString::number(m_status.pack_level),
                                               QString::number(m_status.pack_levels));
}

QString PlayWords::describe(const mz_saved_run &run)
{
    const QString day = QLocale().toString(QDate::fromJulianDay(run.day), QLocale::ShortFormat);
    QString name = Levels::isBundled(run.path) ? Levels::translated(run.name) : QString::fromUtf8(run.name);
    if (run.origin == MZ_FROM_DAILY)
        name = DailyWords::mazeName() + u' ' + day;
    else if (run.origin == MZ_FROM_DAILY_PUZZLE)
        name = DailyWords::puzzleName() + u' ' + day;
    else if (run.origin == MZ_FROM_QUICK)
        name = tr("Quick Maze") + u' ' + run.id;
    if (run.first_person)
        name = tr("%1, through the mouse’s eyes").arg(name);
    return tr("%1 (moves: %2)").arg(name.simplified(), QString::number(run.moves));
}

QString PlayWords::sourceNote() const
{
    const maze_map *maze = mz_match_maze(m_match);
    switch (m_status.origin) {
    case MZ_FROM_ENDLESS:
        return EndlessWords(m_status).note();
    case MZ_FROM_DAILY:
    case MZ_FROM_DAILY_PUZZLE:
        return QLocale().toString(QDate::fromJulianDay(m_status.day));
    case MZ_FROM_EDITOR:
        return tr("Play test. Esc goes back to the editor.");
    case MZ_FROM_QUICK:
        return *maze_id(maze) ? tr("ID %1").arg(maze_id(maze)) : m_status.note;
    default:
        return Levels::noteOf(*maze, m_status.path);
    }
}

QString PlayWords::recipeNote() const
{
    maze_recipe recipe{};
    return maze_recipe_from_id(maze_id(mz_match_maze(m_match)), &recipe, nullptr) == MAZE_OK
               ? Recipe::from(recipe).summary()
               : QString();
}

QString PlayWords::title() const
{
    const QString news = state();
    return news.isEmpty() ? name() : tr("%1 - %2").arg(news, name());
}

QString PlayWords::note() const
{
    QStringList parts;
    if (m_status.origin == MZ_FROM_FILE && *m_status.author)
        parts << tr("by %1").arg(QString::fromUtf8(m_status.author).simplified());
    parts << sourceNote();
    if (m_status.origin == MZ_FROM_DAILY && m_status.streak > 0)
        parts << DailyWords::streak(m_status.streak);
    if (m_status.best_ms >= 0 && m_status.origin != MZ_FROM_LEVEL && !m_status.puzzle)
        parts << tr("Best %1").arg(Names::duration(m_status.best_ms));
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString PlayWords::news(mz_events events) const
{
    if (events & MZ_HELD_BACK)
        return events & mz_caused_by(MZ_CAT) ? tr("Careful! One more step that way, and a cat has you.")
                                             : tr("To push a crate, press its direction or click it.");
    if (m_status.help_says_wait && (events & MZ_MOVED))
        return helpNews(MZ_HINT, true);
    if (m_status.stuck)
        return {};
    if ((events & MZ_BUMPED) && (events & mz_caused_by(MZ_GATE)))
        return tr("Shut! Find the switch with the same shape.");
    if ((events & MZ_BUMPED) && (events & mz_caused_by(MZ_PORTAL)))
        return tr("The other portal is blocked.");
    if ((events & MZ_BUMPED) && (events & mz_caused_by(MZ_BRIDGE)))
        return tr("The far side of the bridge is blocked.");
    QString news;
    for (size_t kind = 0; mz_mechanic_at(kind); kind++) {
        if (!(events & mz_caused_by(kind)) || MechanicWords::of(kind).news.isEmpty())
            continue;
        news = MechanicWords::of(kind).news;
        mz_holding holding;
        for (size_t i = 0; news.contains(u'%') && mz_match_holding(m_match, i, &holding); i++)
            if (holding.kind == kind)
                news = news.arg(holding.total - holding.held);
    }
    return news;
}

QString PlayWords::helpNews(mz_help kind, bool found) const
{
    if (!found)
        return m_status.stuck ? QString() : tr("There is no way out of this maze. Choose Game ▸ No way out!");
    if (m_status.origin == MZ_FROM_ENDLESS)
        return tr("This way!") + u' ' + EndlessWords::hintCost();
    if (m_status.help_says_wait)
        return tr("Now wait: press Space.");
    const QString advice = kind == MZ_HINT         ? tr("This way!")
                           : m_status.first_person ? tr("Follow the arrows to the cheese.")
                                                   : tr("Follow the line to the cheese.");
    return advice + u' ' + tr("With help, your next win here earns one star.");
}

QString PlayWords::moves() const
{
    if (m_status.origin == MZ_FROM_ENDLESS)
        return EndlessWords(m_status).score();
    const QString made = tr("Moves: %1").arg(m_status.moves);
    return m_status.puzzle && m_status.shortest >= 0
               ? made + QStringLiteral(" · ") + tr("Par: %1").arg(m_status.shortest)
               : made;
}

Banner::Content PlayWords::setbackBanner() const
{
    const Banner::Choice retry{"retry", tr("Retry")};
    if (m_status.caught)
        return {Sprites::Mood::Caught,
                tr("Caught! No harm done."),
                tr("Enter takes that move back."),
                0,
                {{"remedy", tr("Step back")}, retry},
                false};
    return {Sprites::Mood::Sad,
            tr("There is no way to win from here."),
            tr("Enter goes back to the last place where you could still win."),
            0,
            {{"remedy", tr("Go back")}, retry},
            false};
}

// For the first few moves, it explains the strangest thing on the board.
QString PlayWords::puzzleTip() const
{
    if (m_status.shortest == MZ_UNCHECKED)
        return tr("This puzzle is too big to check, so it has no par.");
    if (m_status.may_have_no_way_out)
        return tr("Sure the cheese cannot be reached? Press “No way out!”");
    constexpr size_t fewMoves = 4;
    size_t strangest = 0;
    mz_item_facts item;
    for (size_t i = 0; m_status.moves < fewMoves && mz_item_facts_at(mz_match_maze(m_match), i, &item); i++)
        if (item.kind > strangest && !MechanicWords::of(item.kind).help.isEmpty())
            strangest = item.kind;
    return strangest > 0 ? MechanicWords::of(strangest).help
                         : tr("Take your time: a step back costs nothing. Three stars are for par.");
}

QString PlayWords::firstPersonRefusal() const
{
    size_t obstacle = 0;
    if (mz_suits_first_person(mz_match_maze(m_match), &obstacle))
        return {};
    return obstacle == MZ_CAT     ? tr("This maze has cats, so it can only be played from above.")
           : obstacle == MZ_CRATE ? tr("This maze has crates, so it can only be played from above.")
                                  : tr("This maze has ice, so it can only be played from above.");
}

QString PlayWords::firstPersonTip() const
{
    constexpr size_t movesToLearn = 6;
    if (m_status.moves < movesToLearn)
        return tr("Up and Down step. Left and Right turn, which costs no move.");
    return mz_facts_of(mz_match_maze(m_match)).details->dark
               ? tr("Lost? The small map shows all that you have seen.")
               : tr("A balloon floats over the cheese. Shift and Up dash to the next junction.");
}

QString PlayWords::tip() const
{
    if (m_status.over)
        return {};
    if (m_status.origin == MZ_FROM_ENDLESS)
        return EndlessWords(m_status).tip();
    if (m_status.demonstrating)
        return tr("This is a shortest solution. Make a move to take over.");
    if (m_status.can_take_back)
        return tr("Your longer run is kept until you pass %1 moves. “Back to my run” returns to it.")
            .arg(MZ_LONG_RUN_MOVES);
    if (m_status.first_person)
        return firstPersonTip();
    if (m_status.puzzle)
        return puzzleTip();
    if (m_status.judged_by_waste && m_status.phase == MZ_RUNNING)
        return tr("In the dark, a wrong turn costs no stars. Only going in circles does.");
    const bool raised = m_status.origin == MZ_FROM_QUICK && m_status.time_raised;
    if (!mz_facts_of(mz_match_maze(m_match)).on_squares && !(raised && m_status.phase == MZ_READY))
        return tr("Press the keys shown round the mouse, or drag it to the cheese.");
    const bool traced = mz_facts_of(mz_match_maze(m_match)).details->traced;
    // Only someone who has searched for a while needs to hear that there may be no way.
    constexpr int64_t searchingMs = 12000;
    if (m_status.phase == MZ_RUNNING && !traced)
        return m_status.may_have_no_way_out && m_status.origin == MZ_FROM_LEVEL &&
                       m_status.elapsed_ms >= searchingMs
                   ? tr("Sure the cheese cannot be reached? Press “No way out!”")
                   : tr("Hold Shift to dash to the next junction.");
    const QString letters = Preferences::current().keys.steeringKeys();
    if (m_status.seconds == MZ_UNTIMED || traced)
        return tr("Reach the cheese with the arrow keys or %1, or drag the mouse.").arg(letters);
    if (raised)
        return tr("A long way, so your time is raised to %1. Press an arrow key to start.")
            .arg(Names::clock(m_status.seconds));
    if (m_status.has_ghost)
        return tr("Race the ghost of your best run! Your first move starts the clock.");
    if (m_status.gathers)
        return tr("Gather every cheese with the arrow keys or %1. Your first move starts the clock.")
            .arg(letters);
    return tr("Reach the cheese with the arrow keys or %1. Your first move starts the clock.").arg(letters);
}

Banner::Content PlayWords::pauseBanner()
{
    return {Sprites::Mood::Asleep, tr("Paused"), tr("The clock has stopped."), 0, {{"resume", tr("Resume")}}};
}

QString PlayWords::starAdvice() const
{
    if (m_status.helped)
        return tr("Do it without help for more stars.");
    if (m_status.stars < MZ_MOST_STARS && m_status.judged_by_waste)
        return tr("%1 moves went in circles. Keep that to %2 for another star.")
            .arg(m_status.wasted_moves)
            .arg(m_status.moves_for_next_star);
    if (m_status.stars < MZ_MOST_STARS)
        return tr("Do it in %1 moves for another star.").arg(m_status.moves_for_next_star);
    return m_status.phase == MZ_SOLVED && m_status.moves == static_cast<size_t>(m_status.shortest)
               ? tr("That is the shortest way there is!")
               : tr("Well done!");
}

QList<Banner::Choice> PlayWords::choices() const
{
    QList<Banner::Choice> choices{{"retry", tr("Retry")}};
    const bool isLevel = m_status.origin == MZ_FROM_LEVEL || m_status.pack_level > 0;
    if (m_status.origin == MZ_FROM_QUICK || *m_status.next_level ||
        m_status.pack_level < m_status.pack_levels || (isLevel && m_status.won))
        choices.insert(m_status.won ? 0 : 1, {"next", tr("Next")});
    if (m_status.won && m_status.day != 0 && !m_status.first_person)
        choices.append({"copyResult", DailyWords::copyButton()});
    if (m_status.can_take_back)
        choices.append({"takeBack", tr("Back to my run")});
    const bool dayIsDone = m_status.day != 0 && m_status.stars == MZ_MOST_STARS;
    if (isLevel)
        choices.append({"levels", tr("Levels")});
    else
        choices.insert(m_status.origin == MZ_FROM_EDITOR || dayIsDone ? 0 : choices.size(),
                       {"leave", tr("Back")});
    return choices;
}

Banner::Content PlayWords::endBanner() const
{
    if (m_status.origin == MZ_FROM_ENDLESS)
        return EndlessWords(m_status).endBanner();
    Banner::Content content{Sprites::Mood::Sad, {}, {}, m_status.stars, choices()};
    if (m_status.phase == MZ_TIMED_OUT) {
        content.heading = tr("Time's up");
        content.detail = m_status.first_person
                             ? tr("The maze stays the same, and now you know some of it.")
                             : tr("Have a good look first: the clock waits for your first move.");
    } else if (m_status.phase == MZ_FALSE_CLAIM) {
        content.heading = tr("There is a way out!");
        content.detail = tr("The cheese can be reached. Look again!");
    } else {
        const QString time = Names::duration(m_status.elapsed_ms);
        const QString result = m_status.phase == MZ_SOLVED ? tr("%1, %2.").arg(state(), time)
                                                           : tr("There really is no way out.");
        content.mood = Sprites::Mood::Happy;
        content.heading = m_status.phase == MZ_SOLVED ? tr("Cheese!") : tr("Well spotted!");
        QStringList lines{result, starAdvice()};
        if (m_status.origin == MZ_FROM_DAILY)
            lines << DailyWords::streak(m_status.streak);
        else if (m_status.new_best && !m_status.puzzle)
            lines.insert(1, tr("Your best time!"));
        content.detail = lines.join(u' ');
    }
    return content;
}
