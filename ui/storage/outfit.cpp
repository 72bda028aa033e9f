#include "storage/outfit.h"

mz_outfit Outfit::load(const QString &player)
{
    const QStringList names = PlayerSettings(player).value("mouse/wears").toStringList();
    mz_outfit outfit = 0;
    for (size_t i = 0; const mz_wearable *thing = mz_wearable_at(i); i++)
        if (names.contains(thing->name))
            outfit = mz_outfit_toggle(outfit, i);
    return outfit;
}

void Outfit::save(mz_outfit outfit)
{
    QStringList names;
    for (size_t i = 0; const mz_wearable *thing = mz_wearable_at(i); i++)
        if (mz_outfit_has(outfit, i))
            names << thing->name;
    if (names.isEmpty())
        PlayerSettings().remove("mouse/wears");
    else
        PlayerSettings().setValue("mouse/wears", names);
}
