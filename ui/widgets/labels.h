#pragma once

#include "widgets/ui_scale.h"

#include <QLabel>

// The bold face of titles and buttons, at one size. setGameFont() gives one that grows.
QFont gameFont(int pixels);

// A title or a file's name, with a space in place of each sequence of line breaks, tabs and other controls.
QString oneLine(QString text);

// One line of plain text, whatever it is given. It is elided rather than widen the window.
class LineLabel : public QLabel
{
    Q_OBJECT

public:
    explicit LineLabel(int pixels, bool bold, QWidget *parent = nullptr);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

// Shows a problem as plain text, and waits for the player to read it.
void showProblem(QWidget *parent, const QString &problem);
// A question whose default answer is Cancel.
bool confirm(QWidget *parent, const QString &question, const QString &goAhead);
