#pragma once

#include "render/sprites.h"
#include "storage/match.h"

// The mouse as it is shown, catching up with the steps that the game has already made.
class Glide
{
public:
    void reset(const mz_game *game);
    void bump();
    // Returns whether there is more to show.
    bool advance(qreal ms);

    QPointF position() const;
    Sprites::MousePose pose() const { return {m_heading, m_shown}; }
    // How many of the game's steps have been shown; it has a fraction between cells.
    qreal shown() const { return m_shown; }
    mz_state shownState() const { return mz_game_state_after(m_game, static_cast<size_t>(m_shown)); }

    static QLineF lineOf(const mz_game &game, size_t step);
    static QPointF positionAfter(const mz_game &game, qreal steps);

private:
    qreal wantedHeading() const;

    const mz_game *m_game = nullptr;
    qreal m_shown = 0, m_heading = 0, m_bumpLeftMs = 0;
};
