#include "screens/editor/check_verdict.h"

#include "render/theme.h"
#include "widgets/labels.h"

#include <QPainter>

namespace
{
constexpr int Height = 36, BadgeRadius = 11, LargestText = 16, SmallestText = 11, RightMargin = 4;

QList<QLineF> signFor(CheckVerdict::Mood mood)
{
    switch (mood) {
    case CheckVerdict::Mood::Good:
        return {{-5, 0, -1.5, 4}, {-1.5, 4, 5, -4}};
    case CheckVerdict::Mood::Bad:
        return {{-4, -4, 4, 4}, {-4, 4, 4, -4}};
    case CheckVerdict::Mood::Unsure:
        return {{0, -5.5, 0, 1}, {0, 5.4, 0, 5.5}};
    case CheckVerdict::Mood::Waiting:
        break;
    }
    return {{0, -6, 0, 0}, {0, 0, 4, 3}};
}
} // namespace

CheckVerdict::CheckVerdict(QWidget *parent) : QLabel(parent)
{
    setGameFont(this, LargestText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void CheckVerdict::announce(Mood mood, const QString &text)
{
    m_mood = mood;
    setText(text);
}

void CheckVerdict::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const QColor foreground = m_mood == Mood::Good  ? theme.good
                              : m_mood == Mood::Bad ? theme.warning
                                                    : theme.quietText;
    QColor background = foreground;
    background.setAlpha(28);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(background);
    painter.drawRoundedRect(rect(), 9, 9);
    painter.setPen(foreground);
    const int room = width() - height() - RightMargin;
    for (int pixels = LargestText; pixels >= SmallestText; pixels--) {
        painter.setFont(gameFont(scaled(this, pixels)));
        if (painter.fontMetrics().horizontalAdvance(text()) <= room)
            break;
    }
    painter.drawText(rect().adjusted(height(), 0, 0, 0), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, room));

    painter.translate(height() / 2.0, height() / 2.0);
    painter.scale(uiScale(this), uiScale(this));
    painter.setBrush(foreground);
    painter.drawEllipse(QPointF(), BadgeRadius, BadgeRadius);
    painter.setPen(QPen(theme.panel, 2.6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(signFor(m_mood));
}

QSize CheckVerdict::sizeHint() const
{
    return {0, scaled(this, Height)};
}
