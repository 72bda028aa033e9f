#include "render/cat_sprites.h"

#include "frontend/mechanics.h"
#include "render/sketch.h"

#include <QtMath>

namespace
{
constexpr QRgb CatInk = 0x33242c, CatCream = 0xfffaf0, CatPink = 0xffa6b6, StopRed = 0xe0362e;
constexpr qreal bothSides[] = {-1, 1};

// They are dark, middling and pale, so that they differ in black and white too.
struct Breed {
    QRgb fur, markings, iris;
    qreal earHeight, eyeHeight, bodyScale;
    int steps;
    bool upAndDown;
};

constexpr Breed breeds[MZ_BREEDS] = {
    {0xf79a38, 0xb4520f, 0xb6ec6a, 37, 7, 1, 2, false},
    {0x4d4866, 0x4d4866, 0xffdf45, 44, 6.4, 1, 2, true},
    {0xfffaf0, 0xc9b8ac, 0x8fd2ff, 32, 8.6, 0.72, 1, false},
};

// For a cat that faces right.
struct CatPose {
    QPointF head, body;
    qreal tilt;         // of the body, in degrees
    QPointF fore, hind; // where the paws are, from the body's middle
    QPointF tailBend, tailTip;
    qreal earDroop;
};

CatPose poseFor(mz_mood mood)
{
    switch (mood) {
    case MZ_STALKING:
        return {{17, 2}, {-12, 14}, 9, {24, 14}, {-16, 19}, {-36, -8}, {-28, -32}, 4};
    case MZ_POUNCING:
        return {{13, -15}, {-12, 8}, -24, {48, 20}, {-28, 14}, {-34, -6}, {-22, -26}, 2};
    case MZ_SULKING:
        return {{9, -1}, {-8, 18}, 0, {16, 15}, {-12, 15}, {-42, 0}, {-36, 14}, 15};
    case MZ_PLEASED:
        return {{8, -12}, {-8, 16}, -8, {15, 19}, {-13, 15}, {-40, -12}, {-26, -44}, 0};
    default:
        return {{10, -9}, {-9, 16}, 0, {16, 17}, {-14, 17}, {-44, -8}, {-28, -34}, 0};
    }
}

// A cat is painted twice: as a pale rim, which sets it off from a dark floor, and then as itself.
class CatPainter
{
public:
    CatPainter(QPainter &painter, Sketch &sketch, const mz_sprite &sprite)
        : m_painter(painter), m_sketch(sketch), m_kind(mz_breed(sprite.value % MZ_BREEDS)),
          m_breed(breeds[m_kind]), m_mood(sprite.mood), m_pose(poseFor(sprite.mood)),
          m_swing(std::sin(sprite.stride * 2 * M_PI)),
          m_gaze(std::abs(std::cos(qDegreesToRadians(sprite.heading))),
                 std::sin(qDegreesToRadians(sprite.heading)))
    {
    }

    void paint(bool rim)
    {
        m_rim = rim;
        m_painter.save();
        m_painter.translate(m_pose.body + QPointF(12, 16) * (1 - m_breed.bodyScale));
        m_painter.rotate(m_pose.tilt);
        m_painter.scale(m_breed.bodyScale, m_breed.bodyScale);
        body();
        m_painter.restore();

        m_painter.save();
        m_painter.translate(m_pose.head + QPointF(-8, 16) * (1 - m_breed.bodyScale) + QPointF(0, m_swing));
        head();
        if (!rim)
            face();
        m_painter.restore();
    }

private:
    void outline(qreal width = 2.8)
    {
        m_sketch.setOutline(m_rim ? CatCream : CatInk, m_rim ? width + 4 : width);
    }

    void limb(const QPolygonF &points, qreal width)
    {
        outline(width + 5.2);
        m_sketch.curve(points);
        m_sketch.setOutline(m_breed.fur, width);
        m_sketch.curve(points);
    }

    void leg(QPointF hip, QPointF paw)
    {
        limb({hip, hip, paw, paw}, 6.5);
        outline(2.2);
        m_sketch.oval(paw + QPointF(1.5, 0), 6, 4.4, QColor(CatCream));
    }

    void body()
    {
        const QPointF step(6 * m_swing, 0), tip = m_pose.tailTip + step / 2;
        limb({{-18, 0}, m_pose.tailBend, tip + QPointF(-10, 10), tip}, 7);
        leg({-8, 4}, m_pose.hind + QPointF(8, -1) - step);
        leg({14, 4}, m_pose.fore + QPointF(9, -2) + step);
        leg({-14, 4}, m_pose.hind + step);
        outline();
        m_sketch.oval({0, 0}, 25, 15, QColor(m_breed.fur));
        leg({12, 7}, m_pose.fore - step);
        m_sketch.setOutline(m_breed.markings, 3.6);
        if (m_kind == MZ_HUNTER)
            for (const qreal x : {-17.0, -9.0, -1.0})
                m_sketch.line({{x, -12 - x / 5}, {x + 1, -1}});
    }

    void head()
    {
        for (const qreal side : bothSides) {
            const QPointF tip(side * (21 + m_pose.earDroop * 0.8), m_pose.earDroop - m_breed.earHeight);
            outline();
            m_sketch.polygon({{side * 25, -6}, tip, {side * 4, -20}}, QColor(m_breed.fur));
            m_sketch.clearOutline();
            m_sketch.polygon({{side * 21, -11}, tip + QPointF(side * -2, 7), {side * 9, -18}},
                             QColor(CatPink));
        }
        outline();
        if (m_kind == MZ_HUNTER)
            for (const qreal side : bothSides)
                m_sketch.polygon(
                    {{side * 24, -6}, {side * 32, 3}, {side * 26, 6}, {side * 30, 13}, {side * 16, 17}},
                    QColor(m_breed.fur));
        m_sketch.oval({0, 0}, m_kind == MZ_STALKER ? 25 : 27, 22, QColor(m_breed.fur));
    }

    void eye(QPointF centre, qreal side)
    {
        const qreal height = m_breed.eyeHeight + (m_mood == MZ_POUNCING ? 1.2 : 0);
        if (m_mood == MZ_PLEASED) {
            m_sketch.setOutline(m_kind == MZ_STALKER ? CatCream : CatInk, 2.8);
            return m_sketch.bow(centre + QPointF(-6, 2), centre + QPointF(6, 2), -5);
        }
        m_sketch.setOutline(CatInk, 1.6);
        m_sketch.oval(centre, 7, height, QColor(m_breed.iris));
        m_sketch.clearOutline();
        const QPointF pupil = centre + (m_mood == MZ_SULKING ? QPointF(-2.6, 1.5) : m_gaze * 2.2);
        const bool wide = m_kind == MZ_KITTEN || m_mood == MZ_POUNCING;
        m_sketch.oval(pupil, wide ? 4.6 : 3, height * 0.74, QColor(CatInk));
        m_sketch.oval(pupil + QPointF(-1.2, -2.2), 1.6, 1.8, QColor(Qt::white));
        if (m_mood != MZ_STALKING && m_mood != MZ_SULKING)
            return;
        const qreal drop = m_mood == MZ_SULKING ? -0.5 : -3.5;
        const QPointF inner = centre + QPointF(-side * 8, drop + 1.5),
                      outer = centre + QPointF(side * 8, drop - 2);
        m_sketch.polygon({inner, outer, centre + QPointF(side * 6, -height - 1.2),
                          centre + QPointF(-side * 8, -height - 1.2)},
                         QColor(m_breed.fur));
        m_sketch.setOutline(CatInk, 2.4);
        m_sketch.line({inner, outer});
    }

    void mouth()
    {
        m_sketch.setOutline(CatInk, 1.8);
        if (m_mood == MZ_SULKING) {
            m_sketch.bow({-5, 16}, {5, 16}, -3.5);
        } else if (m_mood == MZ_POUNCING || m_mood == MZ_PLEASED) {
            m_sketch.curve({{-7, 11}, {-6, 22}, {6, 22}, {7, 11}, {3, 13}, {-3, 13}, {-7, 11}},
                           QColor(0xf06286));
        } else {
            for (const qreal side : bothSides)
                m_sketch.bow({0, 11}, {side * 7, 11.5}, 2.8);
        }
        m_sketch.setOutline(CatInk, 1.2);
        m_sketch.polygon({{-3.4, 5.5}, {3.4, 5.5}, {0, 9.6}}, QColor(CatPink).darker(110));
    }

    void face()
    {
        m_sketch.setOutline(m_breed.markings, 3.4);
        if (m_kind == MZ_HUNTER)
            for (const qreal x : {-7.0, 0.0, 7.0})
                m_sketch.line({{x, -19}, {x * 0.8, x == 0 ? -11.0 : -14.0}});
        m_painter.translate(m_gaze.x() * 1.5, m_gaze.y() * 2);
        m_sketch.clearOutline();
        m_sketch.oval({0, 11.5}, 11.5, 7.5, QColor(CatCream));
        for (const qreal side : bothSides) {
            m_sketch.clearOutline();
            if (m_kind == MZ_KITTEN || m_mood == MZ_PLEASED)
                m_sketch.oval({side * 17, 9}, 4.6, 3, QColor(CatPink));
            eye({side * 11.5, -3}, side);
            m_sketch.setOutline(m_kind == MZ_STALKER ? 0xb9b4cc : CatInk, 1.1);
            for (const qreal row : {0.0, 1.0})
                m_sketch.line({{side * 15, 10 + row * 3}, {side * 31, 7 + row * 8}});
        }
        mouth();
        if (m_kind == MZ_KITTEN)
            ribbon({-13, -21});
        if (m_mood == MZ_SULKING)
            cloud({-4, -37});
    }

    void ribbon(QPointF knot)
    {
        const QColor silk(0xf0508c);
        m_sketch.setOutline(CatInk, 2);
        for (const qreal side : bothSides)
            m_sketch.polygon(
                {knot, knot + QPointF(side * 8, -side * 10), knot + QPointF(side * 13, side * 2)}, silk);
        m_sketch.oval(knot, 3, 3, silk);
    }

    void cloud(QPointF centre)
    {
        for (const bool inner : {false, true}) {
            inner ? m_sketch.clearOutline() : m_sketch.setOutline(CatInk, 4);
            for (const QPointF puff : {QPointF(-9, 2), QPointF(0, -3), QPointF(1, 3), QPointF(10, 2)})
                m_sketch.oval(centre + puff, 7, 5.5, QColor(0xa9b0c4));
        }
    }

    QPainter &m_painter;
    Sketch &m_sketch;
    mz_breed m_kind;
    Breed m_breed;
    mz_mood m_mood;
    CatPose m_pose;
    qreal m_swing;
    QPointF m_gaze;
    bool m_rim = false;
};

void paintRuleBadge(QPainter &painter, Sketch &sketch, const Breed &breed, qreal facing)
{
    const qreal half = 7 + 10.5 * breed.steps;
    painter.translate(breed.upAndDown ? QPointF(-facing * 37, 18) : QPointF(0, 38));
    painter.rotate(breed.upAndDown ? 90 : 0);
    painter.scale(1, 0.9);
    sketch.setOutline(CatInk, 2.2);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(-half, -10, 2 * half, 20), 10, 10);
    sketch.clearOutline();
    for (const qreal side : bothSides)
        for (int step = 0; step < breed.steps; step++) {
            const qreal base = 2.5 + 10.5 * step;
            sketch.polygon({{side * base, -7}, {side * (base + 11.5), 0}, {side * base, 7}}, QColor(CatInk));
        }
}
} // namespace

void CatSprites::cat(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    const Breed &breed = breeds[sprite.value % MZ_BREEDS];
    const qreal facing = std::cos(qDegreesToRadians(sprite.heading)) < -0.1 ? -1 : 1;
    painter.save();
    painter.translate(0, breed.upAndDown ? 2 : -5);
    painter.scale(0.9 * facing, 0.9);
    if (!sprite.printed)
        sketch.oval({-3, 36}, 35, 8, Sketch::shadow());
    CatPainter cat(painter, sketch, sprite);
    cat.paint(true);
    cat.paint(false);
    painter.restore();
    paintRuleBadge(painter, sketch, breed, facing);
}

void CatSprites::paw(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    painter.rotate(sprite.heading);
    const QColor fill(0x8a5a3c);
    sketch.setOutline(CatCream, 5);
    sketch.curve({{12, 0}, {12, -18}, {-44, -48}, {-34, 0}, {-44, 48}, {12, 18}, {12, 0}}, fill);
    for (const qreal side : bothSides) {
        sketch.oval({31, side * 13}, 14, 11, fill);
        sketch.oval({10, side * 34}, 13, 11, fill);
    }
}

void CatSprites::blocked(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    painter.rotate(sprite.heading);
    sketch.setOutline(CatCream, 7);
    sketch.polygon({{-38, -30}, {8, 0}, {-38, 30}}, QColor(StopRed));
    painter.drawRoundedRect(QRectF(8, -46, 26, 92), 10, 10);
}
