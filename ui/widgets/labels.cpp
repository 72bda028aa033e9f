#include "widgets/labels.h"

#include <QApplication>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>

QFont gameFont(int pixels)
{
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setBold(true);
    return font;
}

QString oneLine(QString text)
{
    static const QRegularExpression breaks(QStringLiteral(R"([\p{Cc}\p{Zl}\p{Zp}]+)"));
    return text.replace(breaks, QStringLiteral(" "));
}

LineLabel::LineLabel(int pixels, bool bold, QWidget *parent) : QLabel(parent)
{
    setGameFont(this, pixels, bold);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize LineLabel::sizeHint() const
{
    return fontMetrics().size(Qt::TextSingleLine, oneLine(text())).expandedTo(minimumSizeHint());
}

QSize LineLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

void LineLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).drawText(rect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(oneLine(text()), Qt::ElideRight, width()));
}

void showProblem(QWidget *parent, const QString &problem)
{
    QMessageBox box(QMessageBox::Warning, QApplication::applicationDisplayName(), problem, QMessageBox::Ok,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

bool confirm(QWidget *parent, const QString &question, const QString &goAhead)
{
    QMessageBox box(QMessageBox::Question, QApplication::applicationDisplayName(), question,
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton *yes = box.addButton(goAhead, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}
