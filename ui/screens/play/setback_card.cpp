#include "screens/play/setback_card.h"

#include "render/theme.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QMouseEvent>

namespace
{
constexpr int FaceSize = 56, CardMargin = 8;
}

SetbackCard::SetbackCard(QWidget *board)
    : QWidget(board), m_text(new QLabel), m_remedy(new GameButton({}, GameButton::Look::Primary))
{
    setObjectName("setback");
    m_text->setFont(gameFont(17));
    m_text->setTextFormat(Qt::PlainText);
    m_remedy->setObjectName("remedy");
    m_remedy->setFocusPolicy(Qt::NoFocus);
    connect(m_remedy, &GameButton::clicked, this, &SetbackCard::remedyChosen);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(FaceSize + 2 * CardMargin, CardMargin, CardMargin, CardMargin);
    row->addWidget(m_text);
    row->addWidget(m_remedy);
    board->installEventFilter(this);
    hide();
}

void SetbackCard::present(const Content &content, bool atTop)
{
    const bool isNews = isHidden() || content.text != m_text->text();
    if (!isNews && atTop == m_atTop)
        return;
    m_mood = content.mood;
    m_atTop = atTop;
    m_text->setText(content.text);
    m_remedy->setText(content.remedy);
    m_remedy->updateGeometry();
    setAccessibleName(content.text);
    show();
    place();
    update();
    if (isNews) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void SetbackCard::place()
{
    adjustSize();
    const QSize room = parentWidget()->size() - size();
    move(room.width() / 2, m_atTop ? 0 : room.height());
}

bool SetbackCard::eventFilter(QObject *board, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    return QWidget::eventFilter(board, event);
}

void SetbackCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::current().panelEdge, 3));
    painter.setBrush(Theme::current().panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 18, 18);
    Sprites::portrait(painter, {CardMargin + FaceSize / 2.0 + 2, height() / 2.0}, FaceSize, m_mood);
}

// So that it does not lead the mouse on the board beneath.
void SetbackCard::mousePressEvent(QMouseEvent *event)
{
    event->accept();
}
