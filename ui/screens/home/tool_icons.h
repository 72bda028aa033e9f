#pragma once

#include <QIcon>

enum class ToolIcon { Watch, Worksheets, Help, Settings, About, Quit };

QIcon iconFor(ToolIcon icon);
