#pragma once

#include "export/entry_source.h"
#include "export/pages.h"

// What to print: worksheets or a book, of any mazes. A copy may be used on any thread.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    struct Verdict {
        QString problem;
        QStringList warnings; // sentences
    };

    QList<EntrySource> sources;
    mz_worksheet layout = mz_default_worksheet(); // but for the count
    QString title, author;

    // How many mazes a page can hold.
    static QList<int> layouts();

    // Why there can be no such pages, or nothing. It makes no maze.
    QString problem() const;
    // Makes all the mazes, on all cores, and says how they will print on paper of that size in points.
    Verdict prepare(QSizeF paper, const maze_monitor *monitor) const;
    // A maze that is not yet made is made when its page is painted. The pages hold a copy of the worksheet.
    Pages pages() const;
};
