#pragma once

#include "render/mouse_look.h"
#include "widgets/game_button.h"

#include <optional>

// A button that shows a mouse, over its name if it has one. With no mouse it shows a plus sign.
class MouseCard : public GameButton
{
    Q_OBJECT

public:
    MouseCard(const QString &name, std::optional<MouseLook> mouse, Look look = Look::Large);

    // For a card that has a purpose of its own to tell screen readers, and shows whoever is playing.
    void setPlayer(const QString &name, MouseLook mouse);

protected:
    void paintFace(QPainter &painter, const QRectF &face) override;

private:
    QString m_name; // not the button's text, in which an ampersand would make a shortcut
    std::optional<MouseLook> m_mouse;
};
