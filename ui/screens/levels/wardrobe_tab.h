#pragma once

#include "screens/levels/level_tab.h"

class PictureButton;
class Progress;
class QLabel;

// The things that stars earn. Choosing one puts it on the mouse, or takes it off.
class WardrobeTab : public LevelTab
{
    Q_OBJECT

public:
    explicit WardrobeTab(Progress &progress, QWidget *parent = nullptr);

    void refresh() override;
    QString summary() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Progress &m_progress;
    QWidget *m_mirror;
    QLabel *m_next;
    QList<PictureButton *> m_things;
};
