#include "screens/levels/map_tab.h"

#include "render/landmarks.h"
#include "render/landscape.h"
#include "render/sprites.h"
#include "render/theme.h"
#include "screens/levels/world_button.h"
#include "storage/levels.h"
#include "text/journey_words.h"
#include "widgets/ui_scale.h"

namespace
{
struct Planting {
    void (*paint)(QPainter &, QPointF, qreal);
    qreal across, down, size; // as for MapLayout::at(), and in its units
};

// Between the sites, from the back to the front.
constexpr Planting plantings[] = {
    {Scenery::fir, 0.365, -0.26, 0.4},      {Scenery::fir, 0.395, -0.22, 0.32},
    {Scenery::tree, 0.63, -0.23, 0.38},     {Scenery::fir, 0.955, -0.17, 0.46},
    {Scenery::fir, 0.915, -0.22, 0.34},     {Scenery::flowers, 0.38, 0.17, 0.15},
    {Scenery::toadstool, 0.63, 0.17, 0.13}, {Scenery::fir, 0.035, 0.42, 0.48},
    {Scenery::tree, 0.095, 0.52, 0.52},     {Scenery::tree, 0.89, 0.52, 0.44},
    {Scenery::tree, 0.38, 0.6, 0.48},       {Scenery::fir, 0.63, 0.56, 0.5},
    {Scenery::flowers, 0.035, 0.63, 0.15},  {Scenery::toadstool, 0.885, 0.68, 0.13},
    {Scenery::flowers, 0.63, 0.72, 0.15},   {Scenery::flowers, 0.1, 1.24, 0.18},
    {Scenery::toadstool, 0.37, 1.2, 0.17},  {Scenery::toadstool, 0.395, 1.23, 0.11},
    {Scenery::flowers, 0.63, 1.22, 0.18},   {Scenery::tree, 0.95, 1.28, 0.5},
    {Scenery::flowers, 0.89, 1.25, 0.16},
};

QPointF stoneOf(const MapLayout &map, int packIndex, size_t level)
{
    const mz_pack &pack = *mz_pack_at(Levels::packs(), size_t(packIndex));
    return map.onRoad(packIndex, (qreal(level - pack.first_level) + 1) / qreal(pack.level_count + 1));
}
} // namespace

MapTab::MapTab(Progress &progress, QWidget *parent)
    : LevelTab(parent), m_progress(progress), m_journey(progress)
{
    for (int i = 0; const mz_pack *pack = mz_pack_at(Levels::packs(), size_t(i)); i++) {
        m_worlds.append(new WorldButton(*pack, this));
        connect(m_worlds.constLast(), &GameButton::clicked, this, [this, i] { emit packChosen(i); });
    }
    m_ending = new GameButton(tr("The End"), GameButton::Look::Small, this);
    m_ending->setObjectName("ending");
    connect(m_ending, &GameButton::clicked, this, &MapTab::endingChosen);
}

void MapTab::refresh()
{
    m_journey = Journey(m_progress);
    for (WorldButton *world : std::as_const(m_worlds))
        world->refresh(m_journey);
    m_ending->setVisible(m_journey.isFinished());
    update();
}

QString MapTab::summary() const
{
    return JourneyWords::stars(m_journey.tally());
}

MapLayout MapTab::mapLayout() const
{
    return {size(), int(m_worlds.size())};
}

QPointF MapTab::mousePlace() const
{
    const MapLayout map = mapLayout();
    for (int i = 0; const mz_pack *pack = mz_pack_at(Levels::packs(), size_t(i)); i++)
        if (!m_journey.isFinished(pack))
            return stoneOf(map, i, m_journey.levelToPlay(pack));
    return map.end() + QPointF(0.36, -0.06) * map.unit();
}

void MapTab::resizeEvent(QResizeEvent * /*event*/)
{
    const MapLayout map = mapLayout();
    for (int i = 0; i < m_worlds.size(); i++)
        m_worlds.at(i)->setGeometry(map.site(i).toRect());
    QRectF sign(0, 0, scaled(this, 88), scaled(this, 46));
    sign.moveCenter(map.end() + QPointF(0, 0.12 * map.unit() + sign.height() / 2));
    m_ending->setGeometry(sign.toRect());
}

void MapTab::paintRoad(QPainter &painter, const MapLayout &map) const
{
    const qreal unit = map.unit();
    const QPainterPath road = map.road();
    painter.strokePath(road, QPen(Landscape::ink(0xc9a25a), 0.17 * unit, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(road, QPen(Landscape::fill(0xfbe9bb), 0.14 * unit, Qt::SolidLine, Qt::RoundCap));
    for (int i = 0; const mz_pack *pack = mz_pack_at(Levels::packs(), size_t(i)); i++)
        for (size_t level = pack->first_level; level < pack->first_level + pack->level_count; level++) {
            // A finished level's stone is larger as well as golden.
            const bool finished = m_journey.stars(level) > 0;
            const qreal radius = (finished ? 0.034 : 0.016) * unit;
            painter.setPen(finished ? QPen(Theme::current().primaryEdge, 0.01 * unit) : QPen(Qt::NoPen));
            painter.setBrush(finished ? Theme::current().primary : Landscape::ink(0xb08a48));
            painter.drawEllipse(stoneOf(map, i, level), radius, radius);
        }
}

void MapTab::paintEvent(QPaintEvent * /*event*/)
{
    const MapLayout map = mapLayout();
    const qreal unit = map.unit();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    Scenery::countryside(painter, rect(), map.horizon());
    for (const Planting &plant : plantings)
        plant.paint(painter, map.at(plant.across, plant.down), plant.size * unit);
    paintRoad(painter, map);
    Sprites::home(painter, map.start() - QPointF(0, 0.12 * unit), 0.52 * unit);
    Sprites::cheese(painter, map.end() - QPointF(0, 0.1) * unit, 0.6 * unit);
    for (int i = 0; const mz_pack *pack = mz_pack_at(Levels::packs(), size_t(i)); i++) {
        const QPointF foot = map.onRoad(i, 0.5) - QPointF(0, 0.135 * unit);
        if (m_journey.isFinished(pack))
            Scenery::flag(painter, foot + QPointF(0.5, -0.05) * unit, 0.5 * unit);
        paintLandmark(painter, pack->name, foot - QPointF(0, 0.46 * unit), unit);
    }
    Sprites::portrait(painter, mousePlace() - QPointF(0, 0.2 * unit), 0.5 * unit,
                      m_journey.isFinished() ? Sprites::Mood::Happy : Sprites::Mood::Eager);
}
