#include "storage/race_options.h"

#include "storage/settings.h"

namespace
{
constexpr std::pair<const char *, int mz_race_options::*> raceSettings[] = {
    {"race/opponent", &mz_race_options::opponent},
    {"race/rounds", &mz_race_options::rounds},
    {"race/size", &mz_race_options::size},
    {"race/headStart", &mz_race_options::head_start}};
} // namespace

mz_race_options loadRaceOptions()
{
    const Settings settings;
    mz_race_options options = mz_default_race_options();
    for (const auto &[key, field] : raceSettings)
        options.*field = settings.value(key, options.*field).toInt();
    return mz_mended_race_options(options);
}

void saveRaceOptions(const mz_race_options &options)
{
    Settings settings;
    for (const auto &[key, field] : raceSettings)
        settings.setValue(key, options.*field);
}
