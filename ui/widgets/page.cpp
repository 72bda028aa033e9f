#include "widgets/page.h"

#include "render/theme.h"
#include "widgets/board/board_view.h"
#include "widgets/direction_keys.h"
#include "widgets/game_button.h"

#include <QMenu>
#include <QPainter>
#include <climits>

Page::Page(QWidget *parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

QMenu *Page::addMenu(const QString &title)
{
    m_menus.append(new QMenu(title, this));
    return m_menus.constLast();
}

GameButton *Page::makeBackButton()
{
    auto *button = new GameButton(tr("Back"), GameButton::Look::Small, this);
    button->setObjectName("back");
    button->setToolTip(tr("Go back (Esc)"));
    connect(button, &GameButton::clicked, this, &Page::backRequested);
    return button;
}

void Page::keyPressEvent(QKeyEvent *event)
{
    static constexpr QPoint directions[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const auto stroke = directionKeystroke(*event);
    if (stroke && stroke->direction <= MZ_LEFT)
        moveFocus(directions[stroke->direction]);
    else if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        emit backRequested();
    else
        QWidget::keyPressEvent(event);
}

void Page::moveFocus(QPoint direction)
{
    const QWidget *from = focusWidget();
    if (!from)
        return;
    const auto centre = [this](const QWidget *widget) {
        return widget->mapTo(this, widget->rect().center());
    };
    constexpr int sameRowPixels = 8; // a button no farther ahead than this is beside the focus
    GameButton *best = nullptr;
    int leastCost = INT_MAX;
    const auto buttons = findChildren<GameButton *>();
    for (GameButton *button : buttons) {
        const QPoint offset = centre(button) - centre(from);
        const int ahead = QPoint::dotProduct(offset, direction),
                  aside = offset.manhattanLength() - qAbs(ahead);
        const int cost = ahead + 2 * aside;
        // Or Right at the end of a row would drop into the next one, where Quit may be.
        const bool leavesRow = direction.x() != 0 && aside > 2 * ahead;
        if (button->isVisible() && button->isEnabled() && ahead > sameRowPixels && !leavesRow &&
            cost < leastCost) {
            best = button;
            leastCost = cost;
        }
    }
    if (best)
        best->setFocus(Qt::TabFocusReason);
}

QColor Page::backdropBehind(const QWidget &widget)
{
    for (const QWidget *within = &widget; within; within = within->parentWidget())
        if (const auto *page = qobject_cast<const Page *>(within); page && page->board())
            return page->board()->backdrop();
    return Theme::current().backdrop;
}

void Page::paintEvent(QPaintEvent *event)
{
    QPainter(this).fillRect(event->rect(), backdropBehind(*this));
}
