#pragma once

#include "frontend/journey.h"

#include <QString>

#include <vector>

class Progress;

// The stars of every bundled level, as they were when it was made.
class Journey
{
public:
    explicit Journey(Progress &progress);

    mz_journey forCore() const;
    // With no pack, of the whole journey.
    mz_tally tally(const mz_pack *pack = nullptr) const { return mz_journey_tally(forCore(), pack); }
    size_t levelToPlay(const mz_pack *pack = nullptr) const { return mz_level_to_play(forCore(), pack); }
    bool isFinished(const mz_pack *pack = nullptr) const;
    int stars(size_t level) const { return m_stars.at(level); }

private:
    std::vector<int> m_stars;
};
