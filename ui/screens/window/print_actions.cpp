#include "screens/window/print_actions.h"

#include "screens/print/printing.h"
#include "screens/print/worksheet_dialog.h"
#include "screens/window/page_stack.h"
#include "text/messages.h"
#include "widgets/board/board_view.h"
#include "widgets/labels.h"
#include "widgets/page.h"

#include <QMenu>

QAction *addPrintActions(QMenu *menu, PageStack *pages)
{
    const auto addForMaze = [=](const QString &text, const QKeySequence &keys, auto send) {
        QAction *action = menu->addAction(text, keys, pages, [=] {
            if (!pages->current()->mayExport())
                return;
            // A copy, because a page may go on changing its maze behind a dialog.
            const Maze maze(mz_maze_copy(pages->current()->board()->maze()));
            if (maze)
                send(pages->current(), *maze,
                     *maze_title(maze.get()) ? QString::fromUtf8(maze_title(maze.get()))
                                             : Printing::tr("Maze"));
            else
                showProblem(pages, Messages::describe(MAZE_NO_MEMORY));
        });
        QObject::connect(pages, &PageStack::pageChanged, action,
                         [=] { action->setEnabled(pages->current()->board() != nullptr); });
    };
    addForMaze(Printing::tr("E&xport…"), Qt::CTRL | Qt::SHIFT | Qt::Key_X, Printing::exportMaze);
    addForMaze(Printing::tr("&Print…"), QKeySequence::Print, Printing::printMaze);
    return menu->addAction(Printing::tr("Print wor&ksheets…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, pages,
                           [pages] {
                               WorksheetDialog(pages).exec();
                               // It may close just after a dialog of its own, and a window manager can then
                               // lose the focus.
                               pages->activateWindow();
                           });
}
