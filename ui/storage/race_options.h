#pragma once

#include "frontend/race.h"

// The choices for a race, as they were last made.
mz_race_options loadRaceOptions();
void saveRaceOptions(const mz_race_options &options);
