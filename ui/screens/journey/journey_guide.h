#pragma once

#include "frontend/match.h"
#include "storage/journey.h"

#include <QObject>

#include <optional>

class CelebrationPage;
class Page;
class RewardCard;
class Sounds;

// Follows the bundled levels as they are played. It announces what a win earns, and says where Next leads.
class JourneyGuide : public QObject
{
    Q_OBJECT

public:
    // It belongs to the play page.
    JourneyGuide(Progress &progress, Sounds &sounds, Page *playPage);

    // Call when a match opens, and whenever it may have been won.
    void begin(const mz_match_status &status);
    void follow(const mz_match_status &status);
    void goOn(const mz_match_status &status);
    // A world that is finished, and whose moment has not been shown.
    static const mz_pack *packAwaitingParty();
    bool celebrateIfDue();
    void showEnding() { celebrate(nullptr); }

signals:
    void levelChosen(const QString &path);
    void celebrationReady(Page *page);
    void mapRequested();

private:
    void celebrate(const mz_pack *pack);
    void leaveWorld();

    Progress &m_progress;
    Sounds &m_sounds;
    RewardCard *m_reward;
    CelebrationPage *m_celebration = nullptr;
    std::optional<Journey> m_before; // while a bundled level is open
    mz_outfit m_announced = 0;       // at wins of that level
    bool m_finishNoted = false;
    const mz_pack *m_finished = nullptr; // whose party was the last
};
