#include "screens/watch/transport.h"

#include "render/painted_icon.h"
#include "render/theme.h"
#include "widgets/board/watch_board.h"
#include "widgets/icon_button.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSlider>

namespace
{
constexpr int speeds[] = {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000};
constexpr int firstSpeed = 4, frameMs = 16, longestFrameMs = 250;

// Spelled from left to right: < and > are triangles, and | is a bar.
QIcon transportIcon(const QByteArray &parts)
{
    return paintedIcon([parts](QPainter &painter, const QRectF &area) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(area.center());
        painter.scale(area.width() / 24, area.height() / 24);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::current().text);
        const qreal triangle = 19 - 3.5 * qreal(parts.size()), bar = parts == "||" ? 8 : 5;
        const auto widthOf = [&](char part) { return part == '|' ? bar : triangle; };
        qreal x = 0;
        for (const char part : parts)
            x -= widthOf(part) / 2;
        for (const char part : parts) {
            const qreal base = part == '>' ? x : x + triangle, tip = part == '>' ? x + triangle : x;
            if (part == '|')
                painter.drawRect(QRectF(x + bar * 0.2, -8, bar * 0.6, 16));
            else
                painter.drawPolygon(QPolygonF{{base, -8}, {tip, 0}, {base, 8}});
            x += widthOf(part);
        }
    });
}
} // namespace

Transport::Transport(QMenu *menu, QWidget *parent)
    : QWidget(parent), m_speed(new QSlider(Qt::Horizontal)), m_speedText(new QLabel)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    addControls(menu);
    row->addSpacing(12);
    row->addWidget(m_speed, 1);
    row->addSpacing(8);
    row->addWidget(m_speedText, 1);

    m_speed->setObjectName("speed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setRange(0, int(std::size(speeds)) - 1);
    m_speed->setPageStep(1);
    m_speed->setValue(firstSpeed);
    m_speedText->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_speed, &QSlider::valueChanged, this, &Transport::showSpeed);
    connect(m_speed, &QSlider::valueChanged, this, &Transport::speedChanged);
    m_clock.setInterval(frameMs);
    connect(&m_clock, &QTimer::timeout, this, &Transport::tick);
    showSpeed();
}

void Transport::addControls(QMenu *menu)
{
    const auto add = [&](const char *icon, const QString &text, Qt::Key key, auto act) {
        QAction *action = menu->addAction(transportIcon(icon), text, key, this, act);
        auto *button = new IconButton(action, this);
        layout()->addWidget(button);
        if (key == Qt::Key_Space)
            setFocusProxy(button);
        return action;
    };
    m_backwards << add("|<<", tr("&Restart"), Qt::Key_Home, [this] { pauseAt(0); });
    m_backwards << add("<|", tr("Step &back"), Qt::Key_Left, [this] { pauseAt(m_step - 1); });
    m_play = add(">", tr("&Play"), Qt::Key_Space, [this] { setPlaying(!isPlaying()); });
    m_play->setAutoRepeat(false);
    m_forwards << add("|>", tr("&Step"), Qt::Key_Right, [this] { pauseAt(m_step + 1); });
    m_forwards << add(">>|", tr("Jump to the &end"), Qt::Key_End, [this] { pauseAt(MZ_LAST_STEP); });
    menu->addSeparator();
    menu->addAction(tr("&Faster"), this, [this] { m_speed->setValue(m_speed->value() + 1); })
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    menu->addAction(tr("S&lower"), Qt::Key_Minus, this, [this] { m_speed->setValue(m_speed->value() - 1); });
}

void Transport::setPlace(quint64 step, bool atEnd)
{
    m_step = step;
    m_atEnd = atEnd;
    for (QAction *action : std::as_const(m_backwards))
        action->setEnabled(step > 0);
    for (QAction *action : std::as_const(m_forwards))
        action->setEnabled(!atEnd);
    if (atEnd)
        setPlaying(false);
}

void Transport::setPlaying(bool playing)
{
    if (playing && m_atEnd)
        emit seekRequested(0);
    if (playing) {
        m_stepsOwed = 1; // so that even the slowest speed answers at once
        m_sinceTick.start();
        m_clock.start();
    } else {
        m_clock.stop();
    }
    m_play->setText(playing ? tr("&Pause") : tr("&Play"));
    m_play->setIcon(transportIcon(playing ? "||" : ">"));
}

void Transport::pauseAt(quint64 step)
{
    setPlaying(false);
    emit seekRequested(step);
}

void Transport::tick()
{
    m_stepsOwed += stepsPerSecond() * qreal(std::min<qint64>(m_sinceTick.restart(), longestFrameMs)) / 1000;
    const auto steps = quint64(m_stepsOwed);
    m_stepsOwed -= qreal(steps);
    if (steps > 0)
        emit seekRequested(m_step + steps);
}

int Transport::stepsPerSecond() const
{
    return speeds[m_speed->value()];
}

void Transport::setStepsPerSecond(int speed)
{
    m_speed->setValue(
        int(std::lower_bound(std::begin(speeds), std::end(speeds), speed) - std::begin(speeds)));
}

void Transport::showSpeed()
{
    m_speedText->setText(tr("Steps a second: %L1").arg(stepsPerSecond()));
}

void Transport::hideEvent(QHideEvent *)
{
    setPlaying(false);
}
