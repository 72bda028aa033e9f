#pragma once

#include "widgets/game_button.h"
#include "widgets/ui_scale.h"

// A square button that shows its action's icon.
class IconButton : public GameButton
{
    Q_OBJECT

public:
    IconButton(QAction *action, QWidget *parent);
    QSize sizeHint() const override { return QSize(43, 46) * uiScale(this); }

protected:
    void paintFace(QPainter &painter, const QRectF &face) override;
    // The action says whether it is checked.
    void nextCheckState() override {}
};
