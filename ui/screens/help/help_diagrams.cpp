#include "screens/help/help_diagrams.h"

#include "render/named_sprites.h"
#include "render/sprites.h"
#include "render/theme.h"

#include <QPainter>

namespace
{
// A floor of cells round the painter's origin. Places are in cells, with 0,0 the middle of the first.
class Diagram
{
public:
    Diagram(QPainter &painter, int columns, int rows) : m_painter(painter)
    {
        const Theme &theme = Theme::current();
        const qreal cell = std::min({200.0 / columns, 112.0 / rows, 50.0});
        painter.save();
        painter.scale(cell, cell);
        painter.translate((1 - columns) / 2.0, (1 - rows) / 2.0);
        painter.setPen(QPen(theme.floorAlternate, 0.03));
        painter.setBrush(theme.floor);
        for (int y = 0; y < rows; y++)
            for (int x = 0; x < columns; x++)
                painter.drawRoundedRect(QRectF(x - 0.5, y - 0.5, 1, 1), 0.08, 0.08);
    }
    Q_DISABLE_COPY_MOVE(Diagram)
    ~Diagram() { m_painter.restore(); }

    void item(size_t kind, QPointF at, int value = 0)
    {
        const bool large = mz_mechanic_at(kind)->layer == MZ_GROUND || kind == MZ_CAT;
        paintMechanic(m_painter, kind, {at.x(), at.y()}, large ? 1 : 0.82, value);
    }

    void sprite(const char *name, QPointF at, qreal size, mz_mood mood, qreal heading = 0, qreal change = 0)
    {
        mz_sprite sprite{};
        sprite.name = name;
        sprite.centre = {at.x(), at.y()};
        sprite.size = size;
        sprite.mood = mood;
        sprite.heading = heading;
        sprite.change = change;
        paintSprite(m_painter, sprite);
    }

    void mouse(QPointF at, mz_mood mood = MZ_CALM) { sprite("mouse", at, 1, mood); }

    void wall(QPointF from, QPointF to)
    {
        m_painter.setPen(QPen(Theme::current().wall, 0.18, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(from, to);
    }

    void arrow(QPointF from, QPointF to, const QColor &colour = Theme::current().route)
    {
        const QPointF along = (to - from) / QLineF(from, to).length(), across(-along.y(), along.x());
        const QPointF base = to - along * 0.26;
        m_painter.setPen(QPen(colour, 0.1, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(from, base);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawPolygon(QPolygonF{to, base + across * 0.17, base - across * 0.17});
    }

private:
    QPainter &m_painter;
};

// False if the mechanic has no diagram. The row is five cells long.
bool drawMechanic(Diagram &row, size_t kind)
{
    switch (kind) {
    case MZ_KEY:
        row.item(MZ_KEY, {0, 0}, 0);
        row.item(MZ_DOOR, {1, 0}, 0);
        row.item(MZ_KEY, {3, 0}, 1);
        row.item(MZ_DOOR, {4, 0}, 1);
        return true;
    case MZ_PORTAL:
        row.mouse({0, 0});
        row.item(MZ_PORTAL, {1, 0});
        row.wall({1.5, -0.45}, {1.5, 0.45});
        row.item(MZ_PORTAL, {3, 0});
        row.arrow({3.55, 0}, {4.3, 0});
        return true;
    case MZ_ONE_WAY:
        row.mouse({0, 0});
        row.item(MZ_ONE_WAY, {2, 0});
        row.sprite("blocked", {2.7, 0}, 0.5, MZ_CALM, 180);
        row.sprite("mouse", {3.6, 0}, 1, MZ_CALM, 180);
        return true;
    case MZ_ICE:
        for (const qreal x : {1, 2, 3, 4})
            row.item(MZ_ICE, {x, 0});
        row.wall({4.5, -0.45}, {4.5, 0.45});
        row.arrow({0, 0}, {3.3, 0});
        row.mouse({3.9, 0}, MZ_SKIDDING);
        return true;
    case MZ_CRUMBLING:
        row.item(MZ_HOLE, {0, 0});
        row.sprite("crumbling", {1, 0}, 1, MZ_CALM, 0, 0.4);
        for (const qreal x : {2, 3})
            row.item(MZ_CRUMBLING, {x, 0});
        row.mouse({2, 0});
        return true;
    case MZ_HOLE:
        row.item(MZ_CRATE, {0, 0});
        row.item(MZ_HOLE, {1, 0});
        row.arrow({1.7, 0}, {2.35, 0});
        row.sprite("filled-hole", {3, 0}, 1, MZ_CALM);
        row.mouse({3.7, 0});
        return true;
    case MZ_BRIDGE:
        row.arrow({0.5, 0}, {2.2, 0});
        row.item(MZ_BRIDGE, {1, 0});
        row.mouse({0, 0});
        row.item(MZ_BRIDGE, {3.5, 0});
        row.arrow({3.5, 0.55}, {3.5, -0.62});
        return true;
    case MZ_CRATE:
        row.mouse({1, 0});
        row.item(MZ_CRATE, {2, 0});
        row.arrow({2.6, 0}, {3.3, 0});
        return true;
    case MZ_SWITCH:
        row.mouse({0, 0});
        row.item(MZ_SWITCH, {1, 0});
        row.item(MZ_GATE, {2, 0});
        row.arrow({2.65, 0}, {3.35, 0});
        row.item(MZ_GATE, {4, 0}, MZ_STARTS_OPEN);
        return true;
    default:
        return false;
    }
}
} // namespace

HelpCard::Picture HelpDiagrams::ofMechanic(size_t kind)
{
    return [kind](QPainter &painter) {
        Diagram row(painter, 5, 1);
        if (!drawMechanic(row, kind))
            row.item(kind, {2, 0});
    };
}

// From the same places, so that the three can be compared.
HelpCard::Picture HelpDiagrams::ofBreed(mz_breed breed)
{
    return [breed](QPainter &painter) {
        Diagram board(painter, 4, 3);
        const QPointF cat(0, 0), step = breed == MZ_STALKER ? QPointF(0, 1) : QPointF(1, 0);
        for (int taken = 0; taken < (breed == MZ_KITTEN ? 1 : 2); taken++)
            board.arrow(cat + step * (taken + 0.58), cat + step * (taken + 1.3), Theme::current().warning);
        board.item(MZ_CAT, cat, breed);
        board.mouse({3, 2});
    };
}

void HelpDiagrams::trappedCat(QPainter &painter)
{
    Diagram board(painter, 4, 3);
    board.wall({0.5, 0.5}, {1.5, 0.5});
    board.wall({1.5, 0.5}, {1.5, 1.5});
    board.sprite("cat", {0.9, 1}, 1, MZ_SULKING);
    board.sprite("blocked", {1.48, 1}, 0.42, MZ_CALM);
    board.item(MZ_EXIT, {3, 0});
    board.mouse({3, 1});
}

void HelpDiagrams::caughtMouse(QPainter &painter)
{
    mz_sprite cat{};
    cat.name = "cat";
    cat.centre = {-44, 0};
    cat.size = 88;
    cat.mood = MZ_PLEASED;
    paintSprite(painter, cat);
    Sprites::portrait(painter, {44, 2}, 80, Sprites::Mood::Caught);
}
