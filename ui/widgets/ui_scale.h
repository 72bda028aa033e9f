// Text and buttons grow with the main window, in steps. Dialogs keep their size.
#pragma once

#include <QtGlobal>

class QWidget;

// For a widget's sizes: 1 in a small window, and up to 3 in a huge one. When it changes, so does the widget's
// font.
qreal uiScale(const QWidget *widget);
int scaled(const QWidget *widget, int pixels);

// Gives a widget the game's font, of so many pixels in a small window.
void setGameFont(QWidget *widget, int pixels, bool bold = true);

// Call it whenever the main window is resized.
void fitScaleToWindow(QWidget *window);
