#include "screens/play/play_sounds.h"

#include "audio/sounds.h"

namespace
{
// Plays the first whose events have all happened.
void playFirst(Sounds &sounds, mz_events events, std::initializer_list<std::pair<mz_events, Sound>> choices)
{
    const auto *heard = std::find_if(choices.begin(), choices.end(), [events](auto choice) {
        return (events & choice.first) == choice.first;
    });
    if (heard != choices.end())
        sounds.play(heard->second);
}

mz_events movedWith(mz_item_kind kind)
{
    return MZ_MOVED | mz_caused_by(kind);
}
} // namespace

void soundEvents(Sounds &sounds, mz_events events)
{
    playFirst(sounds, events,
              {{MZ_WON, Sound::Win},
               {MZ_LOST, Sound::Lose},
               {MZ_SCORED, Sound::Pickup},
               {MZ_TOOK, Sound::Pickup},
               {MZ_JUMPED, Sound::Portal},
               {MZ_MARKED, Sound::Button},
               {movedWith(MZ_SWITCH), Sound::Gate},
               {movedWith(MZ_CRATE), Sound::Scrape},
               {movedWith(MZ_ICE), Sound::Skid},
               {MZ_MOVED, Sound::Step},
               {MZ_BUMPED, Sound::Bump},
               {MZ_HELD_BACK, Sound::Bump}});
    playFirst(sounds, events, {{movedWith(MZ_CRUMBLING), Sound::Crumble}});
    playFirst(sounds, events, {{MZ_WARNED, Sound::Warning}});
}

void soundCues(Sounds &sounds, mz_events cues)
{
    playFirst(sounds, cues, {{mz_caused_by(MZ_HOLE), Sound::Drop}});
    playFirst(sounds, cues,
              {{MZ_CAUGHT, Sound::Caught}, {MZ_FOILED, Sound::Sulk}, {mz_caused_by(MZ_CAT), Sound::Pad}});
}
