#pragma once

#include "storage/journey.h"
#include "widgets/game_button.h"

// A pack on the map. It covers the landmark, which the map paints, and shows a sign with its name and stars.
class WorldButton : public GameButton
{
    Q_OBJECT

public:
    WorldButton(const mz_pack &pack, QWidget *parent);

    void refresh(const Journey &journey);
    QSize sizeHint() const override { return {100, 120}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const mz_pack &m_pack;
    mz_tally m_tally{};
};
