#pragma once

#include "storage/journey.h"
#include "widgets/page.h"

#include <QVariantAnimation>

class QLabel;

// The party for a finished world, and the journey's ending.
class CelebrationPage : public Page
{
    Q_OBJECT

public:
    explicit CelebrationPage(QWidget *parent = nullptr);

    // With no pack, the ending.
    void celebrate(const Journey &journey, const mz_pack *pack);
    QString title() const override;

signals:
    void nextRequested();
    void mapRequested();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const mz_pack *m_pack = nullptr;
    QWidget *m_stage, *m_card;
    QLabel *m_heading, *m_story, *m_stars;
    GameButton *m_next, *m_map;
    QVariantAnimation m_seconds;
};
