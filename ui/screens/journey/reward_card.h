#pragma once

#include "frontend/outfits.h"

#include <QTimer>
#include <QWidget>

// Announces a new thing to wear, for a few seconds, over a page's heading. It takes no input.
class RewardCard : public QWidget
{
    Q_OBJECT

public:
    explicit RewardCard(QWidget *page);

    void announce(size_t wearable);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *page, QEvent *event) override;

private:
    void place();

    size_t m_wearable = 0;
    QTimer m_timer;
};
