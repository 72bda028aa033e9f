#include "../common/poppler.h"
#include "support/player.h"
#include "support/sandbox.h"

#include "export/export.h"
#include "export/worksheet.h"
#include "screens/print/printing.h"
#include "screens/print/worksheet_dialog.h"
#include "storage/atomic_file.h"
#include "storage/maze_files.h"
#include "text/messages.h"

#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QXmlStreamReader>

namespace
{
constexpr char AwkwardTitle[] = "</text>Tom & \"小鼠\"";

Maze mazeFrom(const maze_recipe &recipe)
{
    Maze maze;
    maze_generate(&recipe, nullptr, into(maze), nullptr);
    return maze;
}

Route routeOf(const maze_map &maze)
{
    Route route;
    maze_solve(&maze, nullptr, nullptr, into(route), nullptr);
    return route;
}

bool exportTo(const QString &path, const maze_map &maze, const ExportOptions &options)
{
    Export picture(maze, options);
    return picture.prepare(nullptr).isEmpty() && AtomicFile::write(path, [&](QIODevice &file) {
                                                     return picture.write(file, path.right(3));
                                                 }).isEmpty();
}

void saveNextFileAs(const QString &path)
{
    onNextDialog([path](QWidget *dialog) {
        dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
        QMetaObject::invokeMethod(dialog, "accept");
    });
}

void chooseText(const QWidget &dialog, const char *id, const QString &text)
{
    auto *box = dialog.findChild<QComboBox *>(id);
    QVERIFY2(box->findText(text) >= 0, id);
    box->setCurrentText(text);
}

// As a file manager does that would rather move them.
void dropFilesOn(QWidget *widget, const QList<QUrl> &files)
{
    QMimeData dragged;
    dragged.setUrls(files);
    QDragEnterEvent enter({}, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, Qt::ShiftModifier);
    QDropEvent drop({}, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(widget, &enter);
    QCoreApplication::sendEvent(widget, &drop);
    QVERIFY(drop.isAccepted() && drop.dropAction() == Qt::CopyAction);
}

QByteArray savedBy(const WorksheetDialog &dialog, const QString &path)
{
    saveNextFileAs(path);
    dialog.findChild<QPushButton *>("pdf")->click();
    QFile pdf(path);
    return pdf.open(QIODevice::ReadOnly) ? pdf.readAll() : QByteArray();
}
} // namespace

class TestPaper : public QObject
{
    Q_OBJECT

private slots:
    void ourOwnPngOpensAgain()
    {
        const Sandbox sandbox;
        maze_recipe recipe = maze_default_recipe();
        for (int round = 0; round < 36; round++) {
            recipe.seed = static_cast<quint64>(round);
            recipe.algorithm = maze_generator_name(static_cast<size_t>(1 + round % 13));
            recipe.width = round == 35 ? 700 : 2 + round;
            recipe.height = 2 + round * 7 % 23;
            recipe.blocks = round % 4 == 2;
            const Maze maze = mazeFrom(recipe);
            QVERIFY(
                exportTo(sandbox.path("a.png"), *maze, {round % 5 == 4 ? AwkwardTitle : "", round % 3 == 0}));
            const LoadedMaze again = MazeFiles::load(sandbox.path("a.png"));
            QVERIFY2(again.maze && mz_maze_hash(again.maze.get()) == mz_maze_hash(maze.get()),
                     qPrintable(QString(maze_id(maze.get())) + again.problem));
        }
    }

    void aThemedSvgIsSmall()
    {
        const Sandbox sandbox;
        maze_recipe recipe = maze_default_recipe();
        recipe.width = recipe.height = 50;
        for (size_t i = 0; (recipe.grid = mz_grid_name_at(i)); i++) {
            QVERIFY(exportTo(sandbox.path("a.svg"), *mazeFrom(recipe), {"Title", true, true}));
            QVERIFY2(QFileInfo(sandbox.path("a.svg")).size() < 1'000'000, recipe.grid);
        }
    }

    // Whenever it is cancelled, the monitor is told of no more progress, and the work fails.
    void aLargeExportCanBeCancelledThroughout()
    {
        maze_recipe recipe = maze_default_recipe();
        recipe.grid = "hex";
        recipe.width = 700;
        recipe.height = 90;
        const Maze maze = mazeFrom(recipe);
        struct Patience {
            double until, furthest = 0;
        };
        const auto report = [](void *context, double done) {
            auto *patience = static_cast<Patience *>(context);
            patience->furthest = std::max(patience->furthest, done);
            return done < patience->until;
        };
        for (const QString &format : Export::formats())
            for (const bool themed : {false, true}) {
                Patience patience{format == u"pdf" ? 0 : 0.2};
                const maze_monitor monitor{report, &patience};
                QBuffer output;
                output.open(QIODevice::WriteOnly);
                QCOMPARE(Export(*maze, {{}, false, themed}).write(output, format, &monitor),
                         Messages::describe(MAZE_CANCELLED));
                QVERIFY(format == u"png" || patience.furthest < 0.5);
            }
        Patience patience{0.2};
        const maze_monitor monitor{report, &patience};
        QVERIFY(Export(*maze, {}).picture(&monitor).isNull());
        QVERIFY(patience.furthest < 0.5);
    }

    void aCancelledSaveLeavesTheOldFile()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("a.maze", "old");
        const maze_monitor cancelled{[](void *, double) { return false; }, nullptr};
        QVERIFY(!MazeFiles::save(*mazeFrom(maze_default_recipe()), path, "maze", &cancelled).isEmpty());
        QCOMPARE(QFileInfo(path).size(), 3);
    }

    void aPdfCancelledWhileQtFinishesItLeavesTheOldFile()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("a.pdf", "old");
        bool painted = false;
        const Pages page{{}, 1, [&painted](QPainter &, QSizeF, int, const maze_monitor *) {
                             painted = true;
                             return QString();
                         }};
        const maze_monitor monitor{[](void *flag, double) { return !*static_cast<bool *>(flag); }, &painted};
        const auto write = [&](QIODevice &file) {
            return page.writePdf(file, Pages::usualPaper(), &monitor);
        };
        QVERIFY(!AtomicFile::write(path, write).isEmpty());
        QCOMPARE(QFileInfo(path).size(), 3);
    }

    void aTitleStaysText()
    {
        const Sandbox sandbox;
        maze_recipe recipe = maze_default_recipe();
        for (size_t i = 0; mz_grid_name_at(i / 2); i++) {
            recipe.grid = mz_grid_name_at(i / 2);
            QVERIFY(exportTo(sandbox.path("a.svg"), *mazeFrom(recipe),
                             {AwkwardTitle + QString("\1"), true, i % 2 == 1}));
            QFile file(sandbox.path("a.svg"));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QXmlStreamReader xml(&file);
            QStringList texts;
            while (!xml.atEnd())
                if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                    texts << xml.readElementText();
            QVERIFY(!xml.hasError());
            QCOMPARE(texts, QStringList{AwkwardTitle});
        }
        if (!hasPoppler())
            QSKIP("Reading a PDF needs Poppler's tools");
        QVERIFY(exportTo(sandbox.path("a.pdf"), *mazeFrom(recipe), {AwkwardTitle}));
        const QString text = QString::fromUtf8(outputOf("pdftotext", {sandbox.path("a.pdf"), "-"}));
        QVERIFY2(text.normalized(QString::NormalizationForm_KC).contains(AwkwardTitle), qPrintable(text));
        QCOMPARE(outputOf("pdfimages", {"-list", sandbox.path("a.pdf")}).count('\n'), 2); // only the heading
    }

    // By the IDs printed on the puzzle page, and the answer page as another program draws it.
    void anAnswerIsItsMazesRoute()
    {
        if (!hasPoppler())
            QSKIP("Reading a PDF needs Poppler's tools");
        const Sandbox sandbox;
        const QString pdf = sandbox.path("a.pdf");
        for (size_t i = 0; const char *grid = mz_grid_name_at(i); i++) {
            Series series;
            series.recipe.algorithm = "kruskal";
            series.recipe.grid = grid;
            series.recipe.width = series.recipe.height = series.recipe.inRings() ? 7 : 14;
            Worksheet sheet;
            series.count = sheet.layout.count = 7;
            series.rising = sheet.layout.answers = true;
            sheet.sources << EntrySource::ofSeries(series);
            QCOMPARE(AtomicFile::write(pdf,
                                       [&](QIODevice &file) {
                                           return sheet.pages().writePdf(file, QPageSize(QPageSize::Letter),
                                                                         nullptr);
                                       }),
                     QString());
            const QString text =
                QString::fromUtf8(outputOf("pdftotext", {"-raw", "-f", "2", "-l", "2", pdf, "-"}));
            const QImage answers =
                QImage::fromData(outputOf("pdftoppm", {"-r", "144", "-f", "4", "-l", "4", pdf}));
            static const QRegularExpression printedId("ID (.K\\S+)");
            int index = 4;
            for (const QRegularExpressionMatch &match : printedId.globalMatch(text)) {
                maze_recipe recipe;
                QCOMPARE(maze_recipe_from_id(qPrintable(match.captured(1)), &recipe, nullptr), MAZE_OK);
                const Maze maze = mazeFrom(recipe);
                const Route route = routeOf(*maze);
                const mz_cell *first = route->cells.items, *last = first + route->cells.count;
                const mz_worksheet_entry entry{maze.get(), nullptr, nullptr, nullptr, false};
                const mz_placement at = mz_place_entry(&sheet.layout, {612, 792}, index++, &entry);
                const QTransform place(at.scale, 0, 0, at.scale, at.origin.x, at.origin.y);
                for (mz_cell cell = 0; cell < maze->grid.cells; cell++) {
                    const QColor colour =
                        answers.pixelColor((place.map(centreOf(*maze, cell)) * 2).toPoint());
                    QCOMPARE(colour.red() > colour.green() + 50, std::find(first, last, cell) != last);
                }
            }
            QCOMPARE(index, 7);
        }
    }

    void theWindowExportsOutlinesToScale()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playQuick();
        onNextDialog([&](QWidget *dialog) {
            dialog->findChild<QLineEdit *>("title")->setText("Not for cutting");
            QTest::keyClick(dialog->findChild<QComboBox *>("style"), Qt::Key_End);
            QTest::keyClicks(dialog->findChild<QLineEdit *>("width"), "150");
            saveNextFileAs(sandbox.path("cut"));
            QMetaObject::invokeMethod(dialog, "accept");
        });
        player.press(Qt::Key_X, Qt::ControlModifier | Qt::ShiftModifier);
        QFile file(sandbox.path("cut.svg"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray svg = file.readAll();
        QVERIFY(svg.contains("width=\"150mm\"") && svg.contains("z\"") && !svg.contains("<text"));
    }

    void theWindowExportsAndCopies()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playQuick();
        onNextDialog([&](QWidget *dialog) {
            saveNextFileAs(sandbox.path("我的 图 1.2"));
            QMetaObject::invokeMethod(dialog, "accept");
        });
        player.press(Qt::Key_X, Qt::ControlModifier | Qt::ShiftModifier);
        const LoadedMaze exported = MazeFiles::load(sandbox.path("我的 图 1.2.png"));
        QVERIFY2(exported.maze, qPrintable(exported.problem));
        QCOMPARE(mz_maze_hash(exported.maze.get()), mz_maze_hash(player.game().rules.maze));

        player.press(Qt::Key_C, Qt::ControlModifier);
        const QMimeData *copied = QGuiApplication::clipboard()->mimeData();
        QVERIFY(copied->hasImage() && copied->text().startsWith("mousemaze 1"));
    }

    void theWorksheetDialogPreviewsAndSaves()
    {
        const Sandbox sandbox;
        Player player;
        onNextDialog([&](QWidget *dialog) {
            const auto shown = [dialog] {
                return dialog->findChild<QLabel *>("preview")->pixmap().toImage();
            };
            QTRY_VERIFY(!shown().isNull());
            const QImage before = shown();
            dialog->findChild<QSpinBox *>("count")->setValue(9);
            QTRY_VERIFY(shown() != before);
            QCOMPARE(dialog->findChild<QSpinBox *>("page")->maximum(), 6);
            saveNextFileAs(sandbox.path("sheets"));
            dialog->findChild<QPushButton *>("pdf")->click();
            const bool stayed = dialog->isVisible();
            dialog->close();
            QVERIFY(stayed && dialog->findChild<QLabel *>("saved")->text().endsWith("sheets.pdf"));
        });
        player.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QFile pdf(sandbox.path("sheets.pdf"));
        QVERIFY(pdf.open(QIODevice::ReadOnly));
        QCOMPARE(pdf.readAll().count("/Type /Page\n"), 6);
    }

    void theDialogMakesTheSameBookAgain()
    {
        if (!hasPoppler())
            QSKIP("Reading a PDF needs Poppler's tools");
        const Sandbox sandbox;
        QByteArrayList texts;
        for (const int round : {0, 1, 2}) {
            const WorksheetDialog dialog(nullptr);
            if (round == 0) {
                chooseText(dialog, "kind", "A book");
                chooseText(dialog, "age", "4 years");
            } else if (round == 2) {
                dialog.findChild<QPushButton *>("shuffle")->click();
            }
            const QString path = sandbox.path(QString("%1.pdf").arg(round));
            QCOMPARE(savedBy(dialog, path).count("/MediaBox [0 0 432.0"), 32);
            texts << outputOf("pdftotext", {path, "-"});
        }
        QCOMPARE(texts[0].count("ID SK5-"), 24);
        QVERIFY(texts[0] == texts[1] && texts[1] != texts[2]);
    }

    void aBooksPreviewOpensAtItsFirstMaze()
    {
        const Sandbox sandbox;
        WorksheetDialog dialog(nullptr);
        dialog.show();
        chooseText(dialog, "kind", "A book");
        QTRY_COMPARE(dialog.findChild<QSpinBox *>("page")->value(), 3);
    }

    void aSmallChildStillGetsAWholePageAfterALookAtBooks()
    {
        const Sandbox sandbox;
        WorksheetDialog dialog(nullptr);
        dialog.show();
        chooseText(dialog, "age", "4 years");
        chooseText(dialog, "kind", "A book");
        chooseText(dialog, "kind", "Worksheets");
        QCOMPARE(dialog.findChild<QComboBox *>("perPage")->currentText(), "1");
        QCOMPARE(dialog.findChild<QSpinBox *>("count")->value(), 4);
    }

    void rareChoicesAreFoldedAwayUnlessInUse()
    {
        const Sandbox sandbox;
        for (const bool inUse : {false, true}) {
            WorksheetDialog dialog(nullptr);
            dialog.show();
            for (const char *name : {"algorithm", "weave", "mix", "seed"})
                QCOMPARE(dialog.findChild<QWidget *>(name)->isVisible(), inUse);
            if (!inUse)
                dialog.findChild<QAbstractButton *>("more")->click();
            QVERIFY(dialog.findChild<QWidget *>("mix")->isVisible());
            chooseText(dialog, "mix", "Every grid");
            dialog.reject();
        }
    }

    void theDialogWarnsOfNarrowPassages()
    {
        const Sandbox sandbox;
        WorksheetDialog dialog(nullptr);
        dialog.show();
        const auto *warnings = dialog.findChild<QLabel *>("warnings");
        chooseText(dialog, "perPage", "6");
        QTRY_VERIFY(warnings->isVisible() && warnings->text().contains("4 mm"));
        chooseText(dialog, "perPage", "1");
        QTRY_VERIFY(!warnings->isVisible());
    }

    void printingOneMazeWarnsOfNarrowPassages()
    {
        const Sandbox sandbox;
        Player player;
        maze_recipe recipe = maze_default_recipe();
        QCOMPARE(Export(*mazeFrom(recipe), {}).pencilWarning({595, 842}), QString());
        recipe.width = recipe.height = 60;
        QString asked;
        onNextDialog([&asked](QWidget *dialog) {
            if (const auto *box = qobject_cast<QMessageBox *>(dialog))
                asked = box->text();
            dialog->close();
        });
        Printing::printMaze(player.window.currentPage(), *mazeFrom(recipe), "Large");
        QVERIFY2(asked.contains("a pencil needs 4"), qPrintable(asked));
    }

    void theDialogPrintsDroppedMazesInTheChosenOrder()
    {
        if (!hasPoppler())
            QSKIP("Reading a PDF needs Poppler's tools");
        const Sandbox sandbox;
        QList<QUrl> files;
        for (const char *title : {"First", AwkwardTitle}) {
            const Maze maze = mazeFrom(maze_default_recipe());
            const QString path = sandbox.path(QString("%1.maze").arg(files.size()));
            QCOMPARE(mz_set_title(maze.get(), title, nullptr), MAZE_OK);
            QCOMPARE(MazeFiles::save(*maze, path, "maze"), QString());
            files << QUrl::fromLocalFile(path);
        }
        WorksheetDialog first(nullptr);
        first.show();
        chooseText(first, "source", "My mazes, levels and IDs");
        dropFilesOn(first.findChild<QWidget *>("own"), files);
        auto *list = first.findChild<QListWidget *>("ownMazes");
        QTRY_COMPARE(list->count(), 2);
        list->setCurrentRow(1);
        first.findChild<QPushButton *>("moveUp")->click();
        first.reject();

        QVERIFY(!savedBy(WorksheetDialog(nullptr), sandbox.path("a.pdf")).isEmpty());
        const QString text = QString::fromUtf8(outputOf("pdftotext", {"-raw", sandbox.path("a.pdf"), "-"}))
                                 .normalized(QString::NormalizationForm_KC);
        QVERIFY2(text.contains(QString("1. ") + AwkwardTitle) && text.contains("2. First"), qPrintable(text));
    }

    void theDialogTakesAClassList()
    {
        if (!hasPoppler())
            QSKIP("Reading a PDF needs Poppler's tools");
        const Sandbox sandbox;
        WorksheetDialog first(nullptr);
        first.show();
        chooseText(first, "source", "A name maze for each pupil");
        auto *list = first.findChild<QPlainTextEdit *>("classList");
        const auto *summary = first.findChild<QLabel *>("classListSummary");
        QGuiApplication::clipboard()->setText("Name\tAge\nLee, Ann\t7\n");
        QTest::keySequence(list, QKeySequence::Paste);
        QVERIFY2(summary->text().startsWith("One name: Ann Lee."), qPrintable(summary->text()));
        dropFilesOn(first.findChild<QWidget *>("names"),
                    {QUrl::fromLocalFile(sandbox.write("dropped.txt", "Al\nBea\nCy\n"))});
        QTRY_COMPARE(summary->text(), "3 names, from Al to Cy.");
        saveNextFileAs(
            sandbox.write("class.csv", "Surname;Forename;Phone\r\nLi;<i>Bo;555\r\nOz;Zoë;556\r\n"));
        first.findChild<QPushButton *>("openClassList")->click();
        QVERIFY2(summary->text().startsWith("2 names"), qPrintable(summary->text()));
        first.reject();

        const WorksheetDialog second(nullptr);
        QCOMPARE(second.findChild<QPlainTextEdit *>("classList")->toPlainText(), "<i>Bo Li\nZoë Oz");
        QCOMPARE(savedBy(second, sandbox.path("a.pdf")).count("/Type /Page\n"), 4);
        QCOMPARE(outputOf("pdftotext", {"-raw", sandbox.path("a.pdf"), "-"}).count("<i>Bo Li"), 2);
    }

    void theDialogMakesLearningMazes()
    {
        if (!hasPoppler())
            QSKIP("Reading a PDF needs Poppler's tools");
        const Sandbox sandbox;
        const QList<std::pair<QString, QByteArray>> kinds{{"Spelling mazes", "BRIE"},
                                                          {"Counting mazes", "9, 18, 27"},
                                                          {"Routes that draw a picture", "shade it in"}};
        for (const auto &[kind, instructions] : kinds) {
            const WorksheetDialog dialog(nullptr);
            chooseText(dialog, "source", kind);
            dialog.findChild<QSpinBox *>("count")->setValue(1);
            dialog.findChild<QLineEdit *>("spell")->setText("EDAM, BRIE");
            dialog.findChild<QSpinBox *>("countBy")->setValue(9);
            const QString path = sandbox.path(kind + ".pdf");
            QVERIFY(!savedBy(dialog, path).isEmpty());
            QVERIFY2(outputOf("pdftotext", {path, "-"}).contains(instructions), instructions);
        }
    }
};

QTEST_MAIN(TestPaper)
#include "test_paper.moc"
