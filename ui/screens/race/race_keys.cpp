#include "screens/race/race_keys.h"

#include "storage/direction_bindings.h"
#include "widgets/physical_keys.h"

namespace
{
constexpr Qt::Key stepBackKeys[MZ_RACERS] = {Qt::Key_X, Qt::Key_Backspace};
} // namespace

int RaceKeys::ownerOf(const mz_keystroke &stroke)
{
    return stroke.key == fixedDirectionKey(stroke.direction) ? 1 : 0;
}

std::optional<int> RaceKeys::stepsBack(const QKeyEvent &event)
{
    for (int player = 0; player < MZ_RACERS; player++)
        if (PhysicalKeys::keyOf(event) == stepBackKeys[player])
            return player;
    return {};
}

QString RaceKeys::stepBackName(int player)
{
    return Key{0, stepBackKeys[player]}.name();
}
