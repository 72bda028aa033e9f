#include "storage/endless_best.h"

#include "storage/players.h"

namespace
{
constexpr char EndlessBestKey[] = "endless/best";
constexpr int HighestEndlessBest = 99999;
} // namespace

int EndlessBest::load()
{
    const int best = PlayerSettings().value(EndlessBestKey).toInt();
    return best > 0 && best <= HighestEndlessBest ? best : 0;
}

void EndlessBest::raiseTo(int score)
{
    if (score > load())
        PlayerSettings().setValue(EndlessBestKey, score);
}
