#include "render/named_sprites.h"

#include "handles/handles.h"
#include "render/cat_sprites.h"
#include "render/first_person_sprites.h"
#include "render/ground_sprites.h"
#include "render/item_sprites.h"
#include "render/key_cap.h"
#include "render/label_sprites.h"
#include "render/mark_sprites.h"
#include "render/mouse_extras.h"
#include "render/night_sprites.h"
#include "render/racer_sprites.h"
#include "render/route_sprites.h"
#include "render/scenery_sprites.h"
#include "render/sprites.h"
#include "storage/direction_bindings.h"

#include <QPainter>

namespace
{
// In a race the value is a direction, plus MZ_DIRECTIONS times the player's number.
void paintKeyCap(QPainter &painter, const mz_sprite &sprite)
{
    const int direction = int(sprite.value % MZ_DIRECTIONS), racer = int(sprite.value / MZ_DIRECTIONS);
    if (direction <= MZ_LEFT && racer != 1)
        KeyCap::arrow(painter, {}, sprite.size, direction);
    else
        KeyCap::named(painter, {}, sprite.size,
                      racer == 2 ? Key{0, fixedDirectionKey(direction)}.name() : directionKeyName(direction));
}

void paintDoor(QPainter &painter, const mz_sprite &sprite)
{
    const Sprites::Cell cell{sprite.corners, sprite.heading};
    if (sprite.printed)
        Sprites::paperDoor(painter, {}, sprite.size, int(sprite.value), cell);
    else
        Sprites::door(painter, {}, sprite.size, int(sprite.value), cell, sprite.change);
}

void paintPortal(QPainter &painter, const mz_sprite &sprite)
{
    Sprites::portal(painter, {}, sprite.size, int(sprite.value), {sprite.corners, sprite.heading});
}

void paintSwitch(QPainter &painter, const mz_sprite &sprite)
{
    Sprites::lever(painter, {}, sprite.size, int(sprite.value), sprite.change);
}

void paintGate(QPainter &painter, const mz_sprite &sprite)
{
    Sprites::gate(painter, {}, sprite.size, int(sprite.value % MZ_STARTS_OPEN), sprite.change);
}

// Each paints round the painter's origin.
struct NamedSprite {
    const char *name;
    void (*paint)(QPainter &painter, const mz_sprite &sprite);
};

constexpr NamedSprite namedSprites[] = {
    {"cheese", [](QPainter &painter, const mz_sprite &it) { Sprites::cheese(painter, {}, it.size); }},
    {"key",
     [](QPainter &painter, const mz_sprite &it) { Sprites::key(painter, {}, it.size, int(it.value)); }},
    {"door", paintDoor},
    {"portal", paintPortal},
    {"arrow",
     [](QPainter &painter, const mz_sprite &it) { Sprites::arrow(painter, {}, it.size, it.heading); }},
    {"ice", GroundSprites::ice},
    {"crumbling", GroundSprites::crumbling},
    {"hole", GroundSprites::hole},
    {"bridge", GroundSprites::bridge},
    {"crate", GroundSprites::crate},
    {"switch", paintSwitch},
    {"gate", paintGate},
    {"cat", CatSprites::cat},

    {"filled-hole", GroundSprites::filledHole},
    {"paw", CatSprites::paw},
    {"blocked", CatSprites::blocked},
    {"leg-number", RouteSprites::legNumber},
    {"wait", RouteSprites::wait},
    {"letter", LabelSprites::letter},
    {"number", LabelSprites::number},

    {"mouse",
     [](QPainter &painter, const mz_sprite &it) {
         Sprites::mouse(painter, {}, it.size, {it.heading, it.stride, it.mood},
                        it.value ? RacerSprites::lookOf(int(it.value) - 1) : MouseLook::current());
     }},
    {"portrait",
     [](QPainter &painter, const mz_sprite &it) {
         Sprites::portrait(painter, {}, it.size, Sprites::Mood::Eager, {});
     }},
    {"home", [](QPainter &painter, const mz_sprite &it) { Sprites::home(painter, {}, it.size); }},
    {"marker", [](QPainter &painter, const mz_sprite &it) { Sprites::marker(painter, {}, it.size); }},
    {"key-cap", paintKeyCap},
    {"halo", MouseExtras::halo},
    {"locator", MouseExtras::locator},
    {"racer-ring", RacerSprites::ring},
    {"racer-number", RacerSprites::number},
    {"key-ring", MouseExtras::keyRing},
    {"meal", MouseExtras::meal},

    {"glow", NightSprites::glow},
    {"moon", NightSprites::moon},
    {"light", NightSprites::light},
    {"lantern", NightSprites::lantern},
    {"night", NightSprites::thumbnail},
    {"scenery", paintScenery},

    {"doorway", FirstPersonSprites::doorway},
    {"bars", FirstPersonSprites::bars},
    {"arch", FirstPersonSprites::arch},
    {"sign", FirstPersonSprites::sign},
    {"deck", FirstPersonSprites::deck},
    {"tracks", FirstPersonSprites::tracks},
    {"chevron", FirstPersonSprites::chevron},
    {"shade", FirstPersonSprites::shade},
    {"landmark", FirstPersonSprites::landmark},
    {"balloon", FirstPersonSprites::balloon},
    {"cloud", FirstPersonSprites::cloud},
    {"sun", FirstPersonSprites::sun},
    {"star", FirstPersonSprites::star},
    {"pointer", FirstPersonSprites::pointer},

    {"current", MarkSprites::current},
    {"frontier", MarkSprites::frontier},
    {"ruled-out", MarkSprites::ruledOut},
    {"on-path", MarkSprites::onPath},
    {"visited", MarkSprites::visited},
    {"set", MarkSprites::set},
    {"label", MarkSprites::label},
    {"root-label", MarkSprites::rootLabel},
    {"frontier-label", MarkSprites::frontierLabel},
    {"path-label", MarkSprites::pathLabel},
    {"ruled-out-label", MarkSprites::ruledOutLabel},
    {"distance", MarkSprites::distance},
};

const NamedSprite *spriteNamed(const char *name)
{
    for (const NamedSprite &named : namedSprites)
        if (qstrcmp(named.name, name) == 0)
            return &named;
    return nullptr;
}
} // namespace

bool hasSprite(const char *name)
{
    return spriteNamed(name) != nullptr;
}

void paintSprite(QPainter &painter, const mz_sprite &sprite)
{
    const NamedSprite *named = spriteNamed(sprite.name);
    if (!named) {
        qWarning("There is no sprite called %s", sprite.name);
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(painter.opacity() * (1 - sprite.fade));
    painter.translate(toQt(sprite.centre));
    mz_sprite settled = sprite;
    settled.change = sprite.spent && sprite.change <= 0 ? 1 : std::clamp(sprite.change, 0.0, 1.0);
    named->paint(painter, settled);
    painter.restore();
}

void paintMechanic(QPainter &painter, size_t kind, mz_point centre, double size, int value)
{
    const mz_mechanic *mechanic = mz_mechanic_at(kind);
    mz_sprite sprite{};
    sprite.name = mechanic->sprite;
    sprite.centre = centre;
    sprite.size = size;
    if (mechanic->value == MZ_COLOUR_VALUE || mechanic->value == MZ_GATE_VALUE)
        sprite.value = uint32_t(value);
    if (mechanic->value == MZ_BREED_VALUE)
        sprite.value = uint32_t(value % MZ_BREEDS);
    sprite.spent = mechanic->value == MZ_GATE_VALUE && value >= MZ_STARTS_OPEN;
    paintSprite(painter, sprite);
}
