#pragma once

#include <QIcon>

enum class ToolIcon { Watch, Program, Worksheets, Help, Settings, About, Quit };

QIcon iconFor(ToolIcon icon);
