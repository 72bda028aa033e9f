#pragma once

#include "storage/key_map.h"
#include "storage/theme_choice.h"
#include "text/language.h"

// What the Settings dialog holds, but for the sound.
struct Preferences {
    static constexpr int slowestRun = 3, fastestRun = 20;

    Language language = Language::System;
    ThemeChoice theme = ThemeChoice::System;
    KeyMap keys;
    int cellsPerSecond = 10;
    bool reducedMotion = false, relaxed = false;

    // As last loaded or saved.
    static const Preferences &current();
    static void load();
    void save() const;
};
