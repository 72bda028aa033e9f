#pragma once

class QGridLayout;
class QString;
class QWidget;

// The top of a page: its Back button in column 0, and a heading that is in the middle whichever buttons show.
// Column 2 is free for another button.
QGridLayout *headingRow(const QString &heading, QWidget *back);
