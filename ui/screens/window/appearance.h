#pragma once

// Gives the application its names, icon, style and colours. Call it once, before making a window.
void setUpApplication();
