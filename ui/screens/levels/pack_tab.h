#pragma once

#include "frontend/packs.h"
#include "screens/levels/level_tab.h"

class LevelCard;
class Progress;

// A pack of bundled levels, all in view at once.
class PackTab : public LevelTab
{
    Q_OBJECT

public:
    PackTab(const mz_pack &pack, Progress &progress, QWidget *parent = nullptr);

    void refresh() override;
    QString summary() const override;
    bool select(const QString &path) override;

private:
    const mz_pack &m_pack;
    Progress &m_progress;
    QList<LevelCard *> m_cards;
};
