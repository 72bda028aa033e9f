#pragma once

#include <QWidget>

#include <functional>

// A picture over a sentence.
class HelpCard : public QWidget
{
    Q_OBJECT

public:
    // It paints round 0,0, in a box 200 wide and 56 high, or 116 on a tall card.
    using Picture = std::function<void(QPainter &)>;

    HelpCard(Picture picture, const QString &text, bool tall = false);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Picture m_picture;
    bool m_tall;
};
