#include "widgets/game_button.h"

#include "audio/sounds.h"
#include "render/theme.h"
#include "storage/preferences.h"
#include "widgets/labels.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>

namespace
{
constexpr qreal RingRoom = 4, Depth = 4;

// Chinese appends a mnemonic as "(&F)", and Qt takes out only the ampersand.
QString withoutMnemonic(QString label, const QAction &action)
{
    static const QRegularExpression appended(R"(\(&(\w)\))");
    const QRegularExpressionMatch found = appended.match(action.text());
    return found.hasMatch() ? label.remove(u'(' + found.captured(1) + u')') : label;
}
} // namespace

GameButton::GameButton(const QString &text, Look look, QWidget *parent)
    : QAbstractButton(parent), m_look(look)
{
    setText(text);
    setGameFont(this, look == Look::Small ? 14 : 20);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    m_bounce.setStartValue(0.88);
    m_bounce.setEndValue(1.0);
    m_bounce.setDuration(380);
    m_bounce.setEasingCurve(QEasingCurve::OutBounce);
    connect(&m_bounce, &QVariantAnimation::valueChanged, this, [this](const QVariant &value) {
        m_scale = value.toReal();
        update();
    });
    connect(this, &QAbstractButton::pressed, this, &GameButton::bounce);
}

GameButton::GameButton(QAction *action, QWidget *parent) : GameButton(QString(), Look::Small, parent)
{
    const auto follow = [this, action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        const QString tip = withoutMnemonic(action->toolTip(), *action);
        setText(withoutMnemonic(action->iconText(), *action));
        setToolTip(keys.isEmpty() ? tip : tr("%1 (%2)").arg(tip, keys));
        setIcon(action->icon());
        setEnabled(action->isEnabled());
        if (parentWidget())
            setVisible(action->isVisible());
    };
    follow();
    // A click must not take the keyboard away from the maze.
    setFocusPolicy(Qt::TabFocus);
    connect(action, &QAction::changed, this, follow);
    connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
}

void GameButton::bounce()
{
    m_bounce.stop();
    if (!Preferences::current().reducedMotion) {
        m_bounce.start();
        m_scale = m_bounce.startValue().toReal();
    }
    if (auto *sounds = window()->findChild<Sounds *>(QString(), Qt::FindDirectChildrenOnly))
        sounds->play(Sound::Button);
}

QSize GameButton::sizeHint() const
{
    const QSize frame = m_look == Look::Small ? QSize(28, 46) : QSize(36, 58);
    return frame * uiScale(this) + QSize(fontMetrics().horizontalAdvance(oneLine(text())) + iconRoom(), 0);
}

int GameButton::iconRoom() const
{
    return icon().isNull() ? 0 : fontMetrics().height() * 3 / 2;
}

void GameButton::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const bool primary = m_look == Look::Primary;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center() * (1 - m_scale));
    painter.scale(m_scale, m_scale);
    painter.setOpacity(isEnabled() ? 1 : 0.45);

    const QRectF body = QRectF(rect()).adjusted(RingRoom, RingRoom, -RingRoom, -RingRoom);
    const QRectF face = body.adjusted(0, 0, 0, -Depth).translated(0, isDown() || isChecked() ? Depth - 1 : 0);
    const qreal radius = scaled(this, m_look == Look::Small ? 11 : 15);
    const QColor edge = primary       ? theme.primaryEdge
                        : isChecked() ? theme.text
                                      : theme.buttonEdge,
                 fill = primary       ? theme.primary
                        : isChecked() ? theme.chosen
                                      : theme.button;
    painter.setPen(QPen(edge, isChecked() ? 2.5 : 1.5));
    painter.setBrush(edge);
    if (isEnabled()) // one that cannot be pressed is flat
        painter.drawRoundedRect(body.adjusted(0, Depth, 0, 0), radius, radius);
    painter.setBrush(underMouse() && isEnabled() ? fill.lighter(106) : fill);
    painter.drawRoundedRect(face, radius, radius);
    if (hasFocus()) {
        // In a large window the ring grows inwards, so that it needs no more room.
        const qreal width = 3 * uiScale(this), out = 3.5 - width / 2;
        painter.setPen(QPen(theme.focus, width));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(body.adjusted(-out, -out, out, out), radius + out, radius + out);
    }
    painter.setPen(primary ? theme.primaryText : theme.buttonText);
    paintFace(painter, face);
}

void GameButton::paintFace(QPainter &painter, const QRectF &face)
{
    const QString shown =
        fontMetrics().elidedText(oneLine(text()), Qt::ElideRight, qRound(face.width()) - 8 - iconRoom());
    painter.drawText(face.adjusted(iconRoom(), 0, 0, 0), Qt::AlignCenter, shown);
    QRectF picture(0, 0, iconRoom() * 0.85, iconRoom() * 0.85);
    picture.moveCenter(face.center() - QPointF(fontMetrics().horizontalAdvance(shown) / 2.0 + 2, 0));
    icon().paint(&painter, picture.toRect());
}

void GameButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (!event->isAutoRepeat())
            click();
    } else if (event->key() == Qt::Key_Space) {
        QAbstractButton::keyPressEvent(event);
    } else {
        event->ignore();
    }
}
