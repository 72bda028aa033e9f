#include "text/paper_rules.h"

#include "handles/handles.h"

#include <map>

QString PaperRules::ofMechanic(size_t kind)
{
    switch (static_cast<mz_item_kind>(kind)) {
    case MZ_EXIT:
    case MZ_KEY:
    case MZ_SWITCH:
        break;
    case MZ_DOOR:
        return tr("To pass a door, first fetch the key with its shape.");
    case MZ_PORTAL:
        return tr("A portal takes you to its twin with the same letter.");
    case MZ_ONE_WAY:
        return tr("An arrow lets you pass one way only.");
    case MZ_ICE:
        return tr("On the shaded ice you slide straight on, until you are stopped or leave it.");
    case MZ_CRUMBLING:
        return tr("Cracked floor can be crossed only once.");
    case MZ_HOLE:
        return tr("You cannot cross a hole.");
    case MZ_BRIDGE:
        return tr("Go straight over a bridge, or straight under it.");
    case MZ_CRATE:
        return tr("Push one crate at a time, and never pull.");
    case MZ_GATE:
        return tr("Stepping on a switch opens the shut gates with its shape, and shuts the open ones.");
    case MZ_CAT:
        return tr(
            "After each move, or a wait, a cat takes a step towards you for each pair of arrows on its badge, "
            "along them if it can. Do not get caught.");
    }
    return {};
}

QString PaperRules::of(const maze_map &maze)
{
    std::map<size_t, int> counts;
    mz_item_facts item;
    for (size_t i = 0; mz_item_facts_at(&maze, i, &item); i++)
        counts[item.kind]++;
    QStringList rules;
    if (counts[MZ_EXIT] > 1)
        rules << (factsOf(maze).details->gather ? tr("Gather every cheese.") : tr("Any one cheese will do."));
    for (const auto &[kind, count] : counts)
        rules << ofMechanic(kind);
    if (counts.count(MZ_CRATE) > 0 && counts.count(MZ_HOLE) + counts.count(MZ_CRUMBLING) > 0)
        rules << tr("A crate fills a hole.");
    return rules.join(u' ').simplified();
}
