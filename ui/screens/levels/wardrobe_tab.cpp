#include "screens/levels/wardrobe_tab.h"

#include "render/sprites.h"
#include "render/theme.h"
#include "storage/journey.h"
#include "text/journey_words.h"
#include "widgets/labels.h"
#include "widgets/picture_button.h"

#include <QGridLayout>

namespace
{
// Until it is earned, its price stands beside it.
void paintThing(QPainter &painter, const QRectF &area, size_t index, bool earned)
{
    const qreal side = std::min(area.width(), area.height());
    const qreal line = earned ? 0 : 0.24 * side;
    Sprites::portrait(painter, area.center() - QPointF(0, line / 2), side - line, Sprites::Mood::Eager,
                      {MouseLook::current().fur, mz_outfit_toggle(0, index)});
    if (earned)
        return;
    const QPointF middle(area.center().x() - line / 4, area.center().y() + (side - line) / 2);
    painter.setOpacity(1);
    painter.setFont(gameFont(qRound(0.8 * line)));
    painter.drawText(QRectF(middle - QPointF(0, line), QSizeF(side, 2 * line)), Qt::AlignVCenter,
                     QString::number(mz_wearable_at(index)->stars));
    Sprites::star(painter, middle - QPointF(0.6 * line, 0), line, true);
}
} // namespace

WardrobeTab::WardrobeTab(Progress &progress, QWidget *parent)
    : LevelTab(parent), m_progress(progress), m_mirror(new QWidget), m_next(new LineLabel(14, false))
{
    auto *grid = new QGridLayout;
    grid->setSpacing(2);
    for (int i = 0; const mz_wearable *thing = mz_wearable_at(size_t(i)); i++) {
        auto *button = new PictureButton(
            JourneyWords::wearable(thing->name), [this, i](QPainter &painter, const QRectF &area) {
                paintThing(painter, area, size_t(i), m_things.at(i)->isEnabled());
            });
        button->setObjectName(thing->name);
        button->setCheckable(true);
        connect(button, &GameButton::clicked, this, [this, i] {
            MouseLook::wear(mz_outfit_toggle(MouseLook::current().worn, size_t(i)));
            refresh();
        });
        grid->addWidget(button, i / 4, i % 4);
        m_things.append(button);
    }
    m_next->setObjectName("nextWearable");
    m_next->setAlignment(Qt::AlignCenter);
    auto *whole = new QGridLayout(this);
    whole->setContentsMargins(10, 0, 10, 8);
    whole->addWidget(m_mirror, 0, 0);
    whole->addLayout(grid, 0, 1);
    whole->addWidget(m_next, 1, 0, 1, 2);
    whole->setColumnStretch(0, 1);
    whole->setColumnStretch(1, 2);
}

void WardrobeTab::refresh()
{
    const int stars = Journey(m_progress).tally().stars;
    const mz_outfit worn = MouseLook::current().worn;
    for (int i = 0; i < m_things.size(); i++) {
        PictureButton *button = m_things.at(i);
        button->setChecked(mz_outfit_has(worn, size_t(i)));
        // What is worn can always be taken off, even if the records have been lost.
        button->setEnabled(mz_outfit_has(mz_wearables_earned(stars) | worn, size_t(i)));
        button->setAccessibleDescription(
            button->isEnabled() ? QString() : tr("Stars needed: %1").arg(mz_wearable_at(size_t(i))->stars));
    }
    m_next->setText(JourneyWords::nextWearable(stars));
    setFocusProxy(m_things.constFirst()->isEnabled() ? m_things.constFirst() : nullptr);
    update();
}

QString WardrobeTab::summary() const
{
    return JourneyWords::stars(Journey(m_progress).tally());
}

void WardrobeTab::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const QRectF area = m_mirror->geometry();
    const qreal unit = std::min(area.width(), area.height() / 1.6);
    const QPointF glass = area.center() - QPointF(0, 0.2 * unit);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.buttonEdge, unit / 30));
    painter.setBrush(theme.panel);
    painter.drawEllipse(glass, 0.47 * unit, 0.56 * unit);
    Sprites::portrait(painter, glass, 0.74 * unit, Sprites::Mood::Happy);
    Sprites::mouse(painter, glass + QPointF(0, 0.8 * unit), 0.42 * unit, {});
}
