#include "widgets/labels.h"

#include <QApplication>
#include <QMessageBox>
#include <QPainter>

QFont gameFont(int pixels)
{
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setBold(true);
    return font;
}

LineLabel::LineLabel(int pixels, bool bold, QWidget *parent) : QLabel(parent)
{
    QFont font = gameFont(pixels);
    font.setBold(bold);
    setFont(font);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize LineLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

void LineLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).drawText(rect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

void showProblem(QWidget *parent, const QString &problem)
{
    QMessageBox box(QMessageBox::Warning, QApplication::applicationDisplayName(), problem, QMessageBox::Ok,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}
