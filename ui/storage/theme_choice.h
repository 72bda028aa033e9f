#pragma once

enum class ThemeChoice { System, Garden, Night, HighContrast };
