#include "storage/preferences.h"

#include "storage/settings.h"

namespace
{
// In the order of the enums.
constexpr const char *Languages[] = {"system", "en", "zh_CN"};
constexpr const char *Themes[] = {"system", "garden", "night", "high-contrast"};

Preferences &held()
{
    static Preferences preferences;
    return preferences;
}

template <typename Choice, size_t count>
Choice choiceIn(const char *const (&names)[count], const QVariant &value)
{
    const auto *found =
        std::find_if(names, names + count, [&](const char *name) { return value.toString() == name; });
    return static_cast<Choice>(found == names + count ? 0 : found - names);
}
} // namespace

const Preferences &Preferences::current()
{
    return held();
}

void Preferences::load()
{
    const Settings settings;
    Preferences loaded;
    loaded.language = choiceIn<Language>(Languages, settings.value("look/language"));
    loaded.theme = choiceIn<ThemeChoice>(Themes, settings.value("look/theme"));
    loaded.reducedMotion = settings.value("look/reducedMotion").toBool();
    loaded.keys = KeyMap::load(settings);
    loaded.relaxed = settings.value("play/relaxed").toBool();
    if (const int speed = settings.value("play/cellsPerSecond").toInt();
        speed >= slowestRun && speed <= fastestRun)
        loaded.cellsPerSecond = speed;
    held() = loaded;
}

void Preferences::save() const
{
    held() = *this;
    Settings settings;
    settings.setValue("look/language", Languages[static_cast<int>(language)]);
    settings.setValue("look/theme", Themes[static_cast<int>(theme)]);
    settings.setValue("look/reducedMotion", reducedMotion);
    settings.setValue("play/relaxed", relaxed);
    settings.setValue("play/cellsPerSecond", cellsPerSecond);
    keys.save(settings);
}
