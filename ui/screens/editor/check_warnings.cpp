#include "screens/editor/check_warnings.h"

#include "text/mechanic_words.h"
#include "text/names.h"

QString CheckWarnings::aboutIdleItems(const mz_findings &facts)
{
    if (facts.idle_count > 1)
        return tr("Each of the %L1 ringed things makes no difference.").arg(facts.idle_count);
    return tr("%1 at %2,%3 makes no difference.")
        .arg(MechanicWords::of(facts.first_idle_kind).tool)
        .arg(facts.first_idle_at.x)
        .arg(facts.first_idle_at.y);
}

QStringList CheckWarnings::of(const mz_findings &facts)
{
    if (!facts.has_start && !facts.has_exit)
        return {tr("There is no start and no cheese. Place them with the Start and Cheese tools.")};
    if (!facts.has_start)
        return {tr("There is no start. Place one with the Start tool.")};
    if (!facts.has_exit)
        return {tr("There is no cheese. Place one with the Cheese tool.")};
    QStringList warnings;
    if (facts.too_big)
        warnings << tr("There are too many positions to search. It can still be played.");
    if (facts.trap_count > 0 && !facts.is_puzzle)
        warnings << tr("The mouse can get stuck for good. Traps: %L1.").arg(facts.trap_count);
    if (facts.has_keyless_door)
        warnings << tr("A door has no key of its colour.");
    if (facts.has_switchless_gate)
        warnings << tr("A gate has no switch of its colour.");
    if (facts.idle_count > 0)
        warnings << aboutIdleItems(facts);
    if (facts.fair_seconds > facts.seconds)
        warnings << tr("The time limit of %1 is too short. The game will allow %2.")
                        .arg(Names::clock(facts.seconds), Names::clock(facts.fair_seconds));
    // In a puzzle a trap is no fault, so it comes last.
    if (facts.trap_count > 0 && facts.is_puzzle)
        warnings << (facts.traps_are_sure ? tr("Stopping on a cross always loses.")
                                          : tr("Stopping on a cross can lose."));
    if (facts.traps_too_big)
        warnings << tr("Too big to check for traps.");
    return warnings;
}
