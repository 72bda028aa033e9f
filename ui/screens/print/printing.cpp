#include "screens/print/printing.h"

#include "handles/progress.h"
#include "screens/print/export_dialog.h"
#include "storage/atomic_file.h"
#include "storage/clipboard.h"
#include "storage/maze_files.h"
#include "storage/settings.h"
#include "text/messages.h"
#include "widgets/job.h"
#include "widgets/labels.h"
#include "widgets/page.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QMutex>
#include <QPrintDialog>
#include <QPrinter>
#include <QStandardPaths>
#include <climits>

namespace
{
// Qt cannot be stopped while it finishes a page of PDF, so Cancel does not wait for the work, which must own
// all that it uses. Jobs take turns, so that one that is still stopping cannot spoil the next one's file.
bool runReporting(QWidget *parent, const QString &label,
                  const std::function<QString(const maze_monitor *)> &work)
{
    const auto problem = computeInJob(parent, label, [work](const maze_monitor *monitor) {
        static QMutex turn;
        const QMutexLocker lock(&turn);
        return keepGoing(monitor) ? work(monitor) : Messages::describe(MAZE_CANCELLED);
    });
    if (problem && !problem->isEmpty())
        showProblem(parent, *problem);
    return problem && problem->isEmpty();
}

// It has a maze of its own, so that it may outlive the page's. Null if memory ran out.
std::shared_ptr<Export> exportOfCopy(QWidget *parent, const maze_map &maze, const ExportOptions &options)
{
    const std::shared_ptr<maze_map> copy = Maze(mz_maze_copy(&maze));
    if (copy)
        return {new Export(*copy, options), [copy](Export *made) { delete made; }};
    showProblem(parent, Messages::describe(MAZE_NO_MEMORY));
    return {};
}

// The Unix dialog's box for a list of pages refuses whatever is typed in it. Its from and to boxes work.
void hidePageList(const QPrintDialog &dialog)
{
    for (const char *name : {"pagesRadioButton", "pagesLineEdit"})
        if (auto *widget = dialog.findChild<QWidget *>(name))
            widget->hide();
}

// The whole of the pages from `first` to `last`, or else each of them, several times over.
Pages withCopies(const Pages &pages, int first, int last, int copies, bool collated)
{
    const int length = std::abs(last - first) + 1, step = first > last ? -1 : 1;
    Pages job = pages;
    job.count = length * copies;
    const auto pageOf = [=](int sheet) {
        return first + step * (collated ? sheet % length : sheet / copies);
    };
    job.paint = [=](QPainter &painter, QSizeF paper, int sheet, const maze_monitor *monitor) {
        return pages.paint(painter, paper, pageOf(sheet), monitor);
    };
    job.isTurned = [=](QSizeF paper, int sheet, const maze_monitor *monitor) {
        return pages.isTurned && pages.isTurned(paper, pageOf(sheet), monitor);
    };
    return job;
}

// The range, order and copies that were chosen in the dialog.
Pages chosenPages(const Pages &pages, const QPrinter &printer)
{
    int first = std::clamp(printer.fromPage(), 1, pages.count) - 1;
    int last =
        (printer.toPage() > 0 ? std::clamp(printer.toPage(), first + 1, pages.count) : pages.count) - 1;
    if (printer.pageOrder() == QPrinter::LastPageFirst) // which neither Qt nor CUPS sees to
        std::swap(first, last);
    // A printer makes its own copies, and a PDF file does not.
    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    return withCopies(pages, first, last, copies, printer.collateCopies());
}
} // namespace

QString Printing::askForPath(QWidget *parent, const QString &name, const QString &suffix)
{
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    QFileDialog dialog(parent, tr("Save as %1").arg(suffix.toUpper()),
                       Settings().value("files/exports", usual).toString(),
                       tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(MazeFiles::fileNameFor(name) + u'.' + suffix);
    QString path;
    for (;;) {
        if (dialog.exec() != QDialog::Accepted)
            return {};
        path = dialog.selectedFiles().value(0);
        if (path.endsWith(u'.' + suffix, Qt::CaseInsensitive))
            break;
        // Qt adds no suffix to a name with a dot, such as "Week 1.2".
        path += u'.' + suffix;
        if (!QFileInfo::exists(path))
            break;
        dialog.selectFile(path); // so that it asks before replacing
    }
    Settings().setValue("files/exports", QFileInfo(path).path());
    return path;
}

bool Printing::print(QWidget *parent, const Pages &pages, const QPageSize &paper,
                     const std::function<bool()> &mayGoOn)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS) // whose dialogs would silently not open
    if (printer->outputFormat() != QPrinter::NativeFormat) {
        showProblem(parent, tr("This computer has no printer set up. Add one, or make a PDF file instead."));
        return false;
    }
#endif
    printer->setPageSize(paper);
    // macOS makes a file's name of it, for Preview.
    printer->setDocName(QString(pages.title).replace(u'/', u'-'));
    QPrintDialog dialog(printer.get(), parent);
    dialog.setMinMax(1, pages.count);
    hidePageList(dialog);
    return dialog.exec() == QDialog::Accepted && (!mayGoOn || mayGoOn()) &&
           send(parent, pages, printer, QGuiApplication::platformName());
}

bool Printing::send(QWidget *parent, const Pages &pages, const std::shared_ptr<QPrinter> &printer,
                    const QString &platform)
{
    const auto work = [job = chosenPages(pages, *printer), printer](const maze_monitor *monitor) {
        return job.print(*printer, monitor);
    };
    if (platform != u"cocoa" || printer->outputFileName().isEmpty())
        return runReporting(parent, tr("Printing…"), work);

    // "Open in Preview" opens the file on the event loop's next pass, so there can be no progress bar.
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const QString problem = work(nullptr);
    QGuiApplication::restoreOverrideCursor();
    if (!problem.isEmpty())
        showProblem(parent, problem);
    return problem.isEmpty();
}

QString Printing::savePdf(QWidget *parent, const Pages &pages, const QPageSize &paper)
{
    const QString path = askForPath(parent, tr("Worksheets"), "pdf");
    const bool saved =
        !path.isEmpty() && runReporting(parent, tr("Saving…"), [=](const maze_monitor *monitor) {
            return AtomicFile::write(
                path, [&](QIODevice &output) { return pages.writePdf(output, paper, monitor); });
        });
    return saved ? path : QString();
}

void Printing::copyMaze(QWidget *parent, const maze_map &maze)
{
    QImage picture;
    if (runJob(parent, tr("Copying…"),
               [&](const maze_monitor *monitor) { picture = Export(maze, {}).picture(monitor); }))
        Clipboard::put(maze, picture);
}

void Printing::printMaze(Page *parent, const maze_map &maze, const QString &name)
{
    const auto picture = exportOfCopy(parent, maze, {name});
    if (!picture)
        return;
    const QString warning = picture->pencilWarning(Pages::usualPaper().sizePoints());
    if (!warning.isEmpty() && !confirm(parent, warning, tr("Print anyway")))
        return;
    Pages page = picture->page();
    page.paint = [picture, paint = page.paint](auto &&...arguments) { return paint(arguments...); };
    print(parent, page, Pages::usualPaper(), [parent] { return parent->mayReveal(false); });
}

void Printing::exportMaze(Page *parent, const maze_map &maze, const QString &name)
{
    ExportDialog dialog(parent, maze);
    if (!dialog.askForChoices())
        return;
    const ExportOptions options = dialog.options();
    const QString suffix = dialog.suffix(), path = askForPath(parent, name, suffix);
    // The shading gives the way away, as the solution does.
    if (path.isEmpty() || !parent->mayReveal(options.solution || options.shaded))
        return;
    const auto picture = exportOfCopy(parent, maze, options);
    const bool saved =
        picture && runReporting(parent, tr("Saving…"), [picture, path, suffix](const maze_monitor *monitor) {
            const QString problem = picture->prepare(monitor);
            return problem.isEmpty()
                       ? AtomicFile::write(
                             path, [&](QIODevice &output) { return picture->write(output, suffix, monitor); })
                       : problem;
        });
    if (saved && !picture->warnings().isEmpty())
        showProblem(parent, picture->warnings().join(u'\n'));
}
