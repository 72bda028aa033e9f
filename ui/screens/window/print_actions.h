#pragma once

class PageStack;
class QAction;
class QMenu;

// Adds Export, Print and Print worksheets to a menu, and returns the last. The first two take the maze of
// the page that is showing.
QAction *addPrintActions(QMenu *menu, PageStack *pages);
