#include "render/named_sprites.h"

#include "handles/handles.h"
#include "render/cat_sprites.h"
#include "render/ground_sprites.h"
#include "render/item_sprites.h"
#include "render/key_cap.h"
#include "render/mark_sprites.h"
#include "render/route_sprites.h"
#include "render/scenery_sprites.h"
#include "render/sprites.h"
#include "storage/direction_bindings.h"

#include <QPainter>
#include <QPainterPath>

namespace
{
void paintKeyCap(QPainter &painter, const mz_sprite &sprite)
{
    if (sprite.value <= MZ_LEFT)
        KeyCap::arrow(painter, {}, sprite.size, int(sprite.value));
    else
        KeyCap::named(painter, {}, sprite.size, directionKeyName(int(sprite.value)));
}

void paintDoor(QPainter &painter, const mz_sprite &sprite)
{
    if (sprite.printed)
        return Sprites::paperDoor(painter, {}, sprite.size, int(sprite.value));
    if (sprite.change > 0)
        Sprites::door(painter, {}, sprite.size, int(sprite.value), true);
    if (sprite.change < 1)
        Sprites::door(painter, {}, sprite.size * (1 - sprite.change), int(sprite.value), false);
}

void paintSwitch(QPainter &painter, const mz_sprite &sprite)
{
    Sprites::lever(painter, {}, sprite.size, int(sprite.value), sprite.change);
}

void paintGate(QPainter &painter, const mz_sprite &sprite)
{
    Sprites::gate(painter, {}, sprite.size, int(sprite.value % MZ_STARTS_OPEN), sprite.change);
}

void paintGlow(QPainter &painter, const mz_sprite &sprite)
{
    QColor colour(sprite.colour), halo = colour, clear = colour;
    halo.setAlpha(110);
    clear.setAlpha(0);
    QRadialGradient glow({}, sprite.size / 2);
    glow.setStops({{0.14, colour}, {0.24, halo}, {1, clear}});
    painter.fillRect(QRectF(-sprite.size / 2, -sprite.size / 2, sprite.size, sprite.size), glow);
}

void paintMoon(QPainter &painter, const mz_sprite &sprite)
{
    QPainterPath disc, bite;
    disc.addEllipse(QPointF(), 19, 19);
    bite.addEllipse(QPointF(9, -6), 17, 17);
    painter.scale(sprite.size / 38, sprite.size / 38);
    painter.fillPath(disc - bite, QColor(sprite.colour));
}

// It stands in for the thumbnail of a dark maze.
void paintNight(QPainter &painter, const mz_sprite &sprite)
{
    const qreal side = sprite.size;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(sprite.colour));
    painter.drawRoundedRect(QRectF(-side / 2, -side / 2, side, side), side / 8, side / 8);
    for (const QPointF place : {QPointF(-0.32, -0.32), QPointF(0.05, -0.38), QPointF(0.35, -0.26)})
        Sprites::star(painter, place * side, side / 7, true);
    Sprites::portrait(painter, {0, side * 0.12}, side * 0.6, Sprites::Mood::Eager, {});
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
    {"portal",
     [](QPainter &painter, const mz_sprite &it) { Sprites::portal(painter, {}, it.size, int(it.value)); }},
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

    {"mouse",
     [](QPainter &painter, const mz_sprite &it) {
         Sprites::mouse(painter, {}, it.size, {it.heading, it.stride, it.mood});
     }},
    {"portrait",
     [](QPainter &painter, const mz_sprite &it) {
         Sprites::portrait(painter, {}, it.size, Sprites::Mood::Eager, {});
     }},
    {"home", [](QPainter &painter, const mz_sprite &it) { Sprites::home(painter, {}, it.size); }},
    {"marker", [](QPainter &painter, const mz_sprite &it) { Sprites::marker(painter, {}, it.size); }},
    {"key-cap", paintKeyCap},
    {"scenery", paintScenery},
    {"glow", paintGlow},
    {"moon", paintMoon},
    {"night", paintNight},

    {"current", MarkSprites::current},
    {"frontier", MarkSprites::frontier},
    {"ruled-out", MarkSprites::ruledOut},
    {"on-path", MarkSprites::onPath},
    {"visited", MarkSprites::visited},
    {"set", MarkSprites::set},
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
