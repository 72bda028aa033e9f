#pragma once

#include "widgets/game_button.h"

// One of Home's quiet choices: an icon over a word, with no frame until it is pointed at.
class HomeToolButton : public GameButton
{
    Q_OBJECT

public:
    HomeToolButton(const QString &text, const QIcon &icon, QWidget *parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};
