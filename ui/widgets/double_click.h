#pragma once

class QWidget;

// Call it when a click changes the page. If that click turns out to be half of a double one, the other half
// then presses nothing on the new page.
void ignoreRestOfDoubleClick(const QWidget *widget);
