#include "text/mechanic_words.h"

MechanicWords MechanicWords::of(size_t kind)
{
    switch (static_cast<mz_item_kind>(kind)) {
    case MZ_EXIT:
        return {tr("Exits"), tr("Exit"), tr("Click to add a cheese. The right button takes one away."),
                Qt::Key_E,   {},         tr("Cheeses still to find: %1")};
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
    }
    return {};
}
