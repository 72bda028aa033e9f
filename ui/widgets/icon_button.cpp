#include "widgets/icon_button.h"

#include <QAction>

IconButton::IconButton(QAction *action, QWidget *parent) : GameButton(action, parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCheckable(action->isCheckable());
    const auto follow = [this, action] { setChecked(action->isChecked()); };
    follow();
    connect(action, &QAction::changed, this, follow);
}

void IconButton::paintFace(QPainter &painter, const QRectF &face)
{
    QRect area(0, 0, scaled(this, 24), scaled(this, 24));
    area.moveCenter(face.toRect().center());
    icon().paint(&painter, area, Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
}
