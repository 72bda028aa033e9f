#pragma once

#include "render/theme.h"

// Gives the application its names, icon, style and colours. Call it once, before making a window.
void setUpApplication();

// Switches the running program at once. System goes on following the desktop.
void applyTheme(ThemeChoice choice);
