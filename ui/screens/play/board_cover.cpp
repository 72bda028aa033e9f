#include "screens/play/board_cover.h"

#include "frontend/endless.h"
#include "render/sprites.h"
#include "render/theme.h"
#include "storage/preferences.h"
#include "widgets/labels.h"
#include "widgets/page.h"
#include "widgets/ui_scale.h"

#include <QPainterPath>
#include <QRandomGenerator>

#include <cmath>

namespace
{
void paintConfetti(QPainter &painter, QSize area, qreal progress, qreal scale)
{
    QRandomGenerator random(1); // the same confetti in every frame
    painter.setPen(Qt::NoPen);
    for (int i = 0; i < 70; i++) {
        const qreal x = random.generateDouble(), speed = 1.1 + random.generateDouble(),
                    spin = random.generateDouble();
        painter.save();
        painter.translate(area.width() * x + 18 * std::sin(9 * progress + i),
                          (area.height() + 20) * (speed * progress * 1.7 - 0.8 * spin) - 10);
        painter.rotate(900 * (spin - 0.5) * progress + 40 * i);
        painter.scale(scale, scale);
        painter.setBrush(QColor::fromHsv(i * 47 % 360, 190, 250));
        painter.drawRoundedRect(QRectF(-7, -4, 14, 8), 2, 2);
        painter.restore();
    }
}
} // namespace

BoardCover::BoardCover(QWidget *parent) : QWidget(parent)
{
    m_fall.setStartValue(0.0);
    m_fall.setEndValue(1.0);
    connect(&m_fall, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_fall, &QVariantAnimation::finished, this, &QWidget::hide);
    hide();
}

void BoardCover::throwConfetti()
{
    startFalling(1500, {});
}

void BoardCover::cheer(const QString &words)
{
    startFalling(MZ_ENDLESS_INTERLUDE_MS, words);
}

void BoardCover::startFalling(int ms, const QString &words)
{
    m_words = words;
    m_fall.stop();
    m_fall.setDuration(ms);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setVisible(!Preferences::current().reducedMotion || !words.isEmpty());
    if (!isHidden())
        m_fall.start();
}

void BoardCover::hideBoard()
{
    m_fall.stop();
    setAttribute(Qt::WA_TransparentForMouseEvents, false);
    show();
    update();
}

// They pop up in the first third of the fall.
void BoardCover::paintWords(QPainter &painter, qreal progress) const
{
    const Theme &theme = Theme::current();
    QPainterPath words;
    words.addText(0, 0, gameFont(100), m_words);
    words.translate(-words.boundingRect().center());
    const qreal scale = height() / 400.0 * QEasingCurve(QEasingCurve::OutBack).valueForProgress(3 * progress);
    painter.translate(QRectF(rect()).center());
    painter.scale(scale, scale);
    painter.strokePath(words, QPen(theme.primaryText, 14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(words, theme.primary);
}

void BoardCover::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_fall.state() == QAbstractAnimation::Running) {
        const bool still = Preferences::current().reducedMotion;
        if (!still)
            paintConfetti(painter, size(), m_fall.currentValue().toReal(), uiScale(this));
        paintWords(painter, still ? 1 : m_fall.currentValue().toReal());
    } else {
        painter.fillRect(rect(), Page::backdropBehind(*this));
        Sprites::portrait(painter, QRectF(rect()).center(), 0.5 * std::min(width(), height()),
                          Sprites::Mood::Asleep);
    }
}
