#pragma once

// The most cheeses that the current player has eaten in one Endless run.
namespace EndlessBest
{
int load();
// A higher score stays, which another running copy may have stored.
void raiseTo(int score);
} // namespace EndlessBest
