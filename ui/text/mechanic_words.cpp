#include "text/mechanic_words.h"

MechanicWords MechanicWords::of(size_t kind)
{
    switch (static_cast<mz_item_kind>(kind)) {
    case MZ_EXIT:
        return {tr("Exits"), tr("Cheese"), tr("Click to add a cheese. The right button takes one away."),
                Qt::Key_E,   {},           tr("Cheeses still to find: %1")};
    case MZ_KEY:
        return {tr("Keys", "for doors"),
                tr("Key"),
                tr("Click to add a key. C changes the colour. The right button erases."),
                Qt::Key_K,
                tr("A key opens every door with its shape, and you keep it."),
                tr("Got it! Doors with that shape are open now.")};
    case MZ_DOOR:
        return {tr("Doors"),
                tr("Door"),
                tr("Click to add a door. C changes the colour. The right button erases."),
                Qt::Key_D,
                {},
                tr("Locked! Find the key with the same shape.")};
    case MZ_PORTAL:
        return {
            tr("Portals"),
            tr("Portals"),
            tr("Drag between two cells for a pair, or drag a portal to move it. The right button erases."),
            Qt::Key_O,
            tr("A portal takes you to its twin with the same letter."),
            tr("Pop! To go back, step off the portal and on again.")};
    case MZ_ONE_WAY:
        return {tr("One-way cells"),
                tr("One-way arrow"),
                tr("Drag from a cell to point an arrow, or click to turn it. The right button erases."),
                Qt::Key_A,
                tr("An arrow lets you pass one way only."),
                tr("One way only: follow the arrow, or use Step back.")};
    case MZ_ICE:
        return {tr("Ice"),
                tr("Ice"),
                tr("Drag to lay ice. The right button erases."),
                Qt::Key_I,
                tr("On ice you slide until something stops you."),
                {}};
    case MZ_CRUMBLING:
        return {tr("Crumbling"),
                tr("Crumbling floor"),
                tr("Drag to lay floor that crumbles. The right button erases."),
                Qt::Key_U,
                tr("Cracked floor falls as you step off it."),
                {}};
    case MZ_HOLE:
        return {tr("Holes"),
                tr("Hole"),
                tr("Drag to dig holes. The right button erases."),
                Qt::Key_Q,
                tr("Nobody crosses a hole until a crate fills it."),
                {}};
    case MZ_BRIDGE:
        return {tr("Bridges"),
                tr("Bridge"),
                tr("Click to cross two passages, one over the other. The right button erases."),
                Qt::Key_J,
                tr("You go straight over a bridge, or straight under it."),
                {}};
    case MZ_CRATE:
        return {tr("Crates"),
                tr("Crate"),
                tr("Click to add a crate. The right button erases."),
                Qt::Key_N,
                tr("You can push one crate at a time, but never pull it."),
                {}};
    case MZ_SWITCH:
        return {tr("Switches"),
                tr("Switch"),
                tr("Click to add a switch. C changes the colour. The right button erases."),
                Qt::Key_V,
                tr("A switch opens the shut gates with its shape, and shuts the open ones."),
                {}};
    case MZ_GATE:
        return {
            tr("Gates"),
            tr("Gate"),
            tr("Click to add a gate, and again to open it. C changes the colour. The right button erases."),
            Qt::SHIFT | Qt::Key_D,
            {},
            {}};
    case MZ_CAT:
        return {tr("Cats"),
                tr("Cat"),
                tr("Click to add a cat, and again for another kind. The right button erases."),
                Qt::SHIFT | Qt::Key_C,
                tr("A cat only ever steps towards you, so a wall can trap it. Space waits a turn."),
                {}};
    }
    return {};
}
