#include "screens/journey/journey_guide.h"

#include "audio/sounds.h"
#include "render/mouse_look.h"
#include "screens/journey/celebration_page.h"
#include "screens/journey/reward_card.h"
#include "storage/levels.h"

JourneyGuide::JourneyGuide(Progress &progress, Sounds &sounds, Page *playPage)
    : QObject(playPage), m_progress(progress), m_sounds(sounds), m_reward(new RewardCard(playPage))
{
}

void JourneyGuide::begin(const mz_match_status &status)
{
    m_reward->hide();
    m_reached = {};
    m_celebrated = false;
    m_before.reset();
    if (status.origin == MZ_FROM_LEVEL)
        m_before.emplace(m_progress);
}

void JourneyGuide::follow(const mz_match_status &status)
{
    if (!m_before || !status.won)
        return m_reward->hide(); // it covers the clock
    const mz_outfit announced = m_reached.earned;
    m_reached = mz_milestones_since(Journey(m_progress).forCore(), m_before->forCore().stars);
    const mz_outfit earned = m_reached.earned & ~announced;
    if (earned == 0)
        return;
    MouseLook::wear(mz_outfit_add(MouseLook::current().worn, earned));
    for (size_t i = 0; mz_wearable_at(i); i++)
        if (mz_outfit_has(earned, i))
            m_reward->announce(i);
}

bool JourneyGuide::celebrateIfDue()
{
    if (!m_reached.finished_pack || std::exchange(m_celebrated, true))
        return false;
    celebrate(m_reached.finished_pack);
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
    if (m_reached.finished_journey)
        return showEnding();
    const size_t level = mz_level_after_pack(Journey(m_progress).forCore(), m_reached.finished_pack);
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
