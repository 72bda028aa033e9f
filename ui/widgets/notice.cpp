#include "widgets/notice.h"

#include "render/theme.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

Notice::Notice(QWidget *page) : QWidget(page), m_text(new QLabel)
{
    setObjectName("notice");
    m_text->setObjectName("noticeText");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    auto *dismiss = new GameButton(tr("Got it"));
    dismiss->setObjectName("dismiss");
    connect(dismiss, &GameButton::clicked, this, [this, page] {
        page->setFocus();
        hide();
    });
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 6, 4);
    row->addWidget(m_text, 1);
    row->addWidget(dismiss);
    hide();
}

void Notice::tell(const QStringList &sentences)
{
    m_text->setText(oneLine(sentences.join(u' ')));
    setAccessibleName(m_text->text());
    setVisible(!sentences.isEmpty());
    if (!sentences.isEmpty()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Notice::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::current().primaryEdge, 2));
    painter.setBrush(Theme::current().panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
}
