#pragma once

#include "screens/levels/level_tab.h"
#include "screens/levels/map_layout.h"
#include "storage/journey.h"

class GameButton;
class WorldButton;

// The map that joins the packs: a road with a stone for each level, and the mouse where the player has got
// to.
class MapTab : public LevelTab
{
    Q_OBJECT

public:
    explicit MapTab(Progress &progress, QWidget *parent = nullptr);

    void refresh() override;
    QString summary() const override;
    // Where the mouse's feet are.
    QPointF mousePlace() const;

signals:
    void packChosen(int index);
    void endingChosen();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    MapLayout mapLayout() const;
    void paintRoad(QPainter &painter, const MapLayout &map) const;

    Progress &m_progress;
    Journey m_journey;
    QList<WorldButton *> m_worlds;
    GameButton *m_ending;
};
