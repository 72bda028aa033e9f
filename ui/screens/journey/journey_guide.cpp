#include "screens/journey/journey_guide.h"

#include "audio/sounds.h"
#include "render/mouse_look.h"
#include "screens/journey/celebration_page.h"
#include "screens/journey/reward_card.h"
#include "storage/levels.h"
#include "storage/players.h"

namespace
{
// Stored, so that a player who quits on the winning move still has their party.
constexpr char PartyKey[] = "journey/party";
} // namespace

JourneyGuide::JourneyGuide(Progress &progress, Sounds &sounds, Page *playPage)
    : QObject(playPage), m_progress(progress), m_sounds(sounds), m_reward(new RewardCard(playPage))
{
}

void JourneyGuide::begin(const mz_match_status &status)
{
    m_reward->hide();
    m_announced = 0;
    m_finishNoted = false;
    m_before.reset();
    if (status.origin == MZ_FROM_LEVEL)
        m_before.emplace(m_progress);
}

void JourneyGuide::follow(const mz_match_status &status)
{
    if (!m_before || !status.won)
        return m_reward->hide(); // it covers the clock
    const mz_milestones reached =
        mz_milestones_since(Journey(m_progress).forCore(), m_before->forCore().stars);
    if (reached.finished_pack && !std::exchange(m_finishNoted, true))
        PlayerSettings().setValue(PartyKey, reached.finished_pack->name);
    const mz_outfit earned = reached.earned & ~std::exchange(m_announced, reached.earned);
    if (earned == 0)
        return;
    MouseLook::wear(mz_outfit_add(MouseLook::current().worn, earned));
    for (size_t i = 0; mz_wearable_at(i); i++)
        if (mz_outfit_has(earned, i))
            m_reward->announce(i);
}

const mz_pack *JourneyGuide::packAwaitingParty()
{
    const QString name = PlayerSettings().value(PartyKey).toString();
    for (size_t i = 0; const mz_pack *pack = mz_pack_at(Levels::packs(), i); i++)
        if (name == QLatin1String(pack->name))
            return pack;
    return nullptr;
}

bool JourneyGuide::celebrateIfDue()
{
    m_finished = packAwaitingParty();
    if (!m_finished)
        return false;
    PlayerSettings().remove(PartyKey);
    celebrate(m_finished);
    return true;
}

void JourneyGuide::goOn(const mz_match_status &status)
{
    if (celebrateIfDue())
        return;
    if (*status.next_level)
        emit levelChosen(status.next_level);
    else if (Journey(m_progress).isFinished())
        showEnding();
    else
        emit mapRequested();
}

void JourneyGuide::leaveWorld()
{
    if (Journey(m_progress).isFinished())
        return showEnding();
    const size_t level = mz_level_after_pack(Journey(m_progress).forCore(), m_finished);
    emit levelChosen(mz_level_path(Levels::packs(), level));
}

void JourneyGuide::celebrate(const mz_pack *pack)
{
    if (!m_celebration) {
        m_celebration = new CelebrationPage(m_reward->parentWidget()->parentWidget());
        connect(m_celebration, &CelebrationPage::nextRequested, this, &JourneyGuide::leaveWorld);
        connect(m_celebration, &CelebrationPage::mapRequested, this, &JourneyGuide::mapRequested);
    }
    m_celebration->celebrate(Journey(m_progress), pack);
    m_sounds.play(Sound::Win);
    emit celebrationReady(m_celebration);
}
