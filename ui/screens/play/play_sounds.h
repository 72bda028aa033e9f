#pragma once

#include "frontend/mechanics.h"

class Sounds;

// For a command's events, at once.
void soundEvents(Sounds &sounds, mz_events events);
// For the rest of its turn, as the board shows it.
void soundCues(Sounds &sounds, mz_events cues);
