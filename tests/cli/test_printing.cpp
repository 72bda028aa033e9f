#include "../common/poppler.h"
#include "support/program.h"

#include <QImage>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

constexpr char sample[] = SAMPLES_DIR "/v1-blocks.maze";

namespace
{
QStringList pagesOf(const QString &pdf)
{
    return QString::fromUtf8(outputOf("pdftotext", {"-layout", pdf, "-"})).split(u'\f', Qt::SkipEmptyParts);
}
} // namespace

class PrintingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qunsetenv("QT_QPA_PLATFORM");
        qunsetenv("DISPLAY");
    }

    void picturesNeedNoDisplay()
    {
        const QList<std::pair<QString, QByteArray>> kinds{
            {"png", "\x89PNG"}, {"svg", "<?xml"}, {"pdf", "%PDF"}};
        for (const auto &[format, magic] : kinds) {
            const QStringList command{"convert", sample, "-", "--format", format, "--title", "小鼠"};
            const Outcome plain = cli(command), solved = cli(command + QStringList{"--solution"});
            QCOMPARE(plain.status, 0);
            QVERIFY(plain.out.startsWith(magic) && solved.out.size() > plain.out.size());
        }
    }

    void anSvgHasRealUnitsAndNamedGroups()
    {
        const QStringList command{"convert", sample, "-", "--format", "svg", "--width", "120"};
        const auto groupsOf = [](const QByteArray &svg) {
            QXmlStreamReader xml(svg);
            QStringList names;
            xml.readNextStartElement();
            for (names << xml.attributes().value("width").toString(); xml.readNextStartElement();
                 xml.skipCurrentElement())
                names << xml.attributes().value("id").toString();
            return xml.hasError() ? xml.errorString() : names.join(u' ');
        };
        QCOMPARE(groupsOf(cli(command + QStringList{"--solution", "--shade"}).out),
                 "120mm background shading route marks walls");
        const QByteArray outline = cli(command + QStringList{"--outline", "--wall-color", "red"}).out;
        QCOMPARE(groupsOf(outline), "120mm walls");
        QVERIFY(outline.count(" d=") > 0);
        for (const char *ofEachPath : {"z\"", "fill=\"none\"", "stroke=\"#ff0000\""})
            QCOMPARE(outline.count(ofEachPath), outline.count(" d="));
    }

    void aPictureTakesAWidthLinesAndColours()
    {
        const QByteArray corridor = "mousemaze 1\nmap:\n+--+--+--+--+\n|S         E|\n+--+--+--+--+\n";
        const QStringList command{
            "convert",       "-",   "-", "--format", "png", "--width", "4.2in", "--line-width", "14.4",
            "--wall-colour", "navy"};
        const QImage picture = QImage::fromData(
            cliReading(corridor, command + QStringList{"--shade-colour", "008000", "--background", "none"})
                .out);
        QCOMPARE(picture.size(), QSize(1260, 360));
        QCOMPARE(picture.dotsPerMeterX(), 11811);
        QCOMPARE(picture.pixelColor(500, 59), QColor("navy"));
        QVERIFY(picture.pixelColor(500, 60).lightness() > picture.pixelColor(800, 60).lightness());
        QCOMPARE(picture.pixelColor(1190, 70), QColor("green"));
        QCOMPARE(picture.pixelColor(180, 10).alpha(), 0); // in the gap at the start

        const QList<std::pair<QStringList, QString>> refused{{{"--outline"}, "SVG or PDF"},
                                                             {{"--theme"}, "cannot go with"},
                                                             {{"--width", "30"}, "too thick"},
                                                             {{"--width", "9000"}, "5000 mm"},
                                                             {{"--background", "nosuch"}, "Give a colour"},
                                                             {{"--format", "maze"}, "is only for"}};
        for (const auto &[more, cause] : refused) {
            const Outcome outcome = cliReading(corridor, command + more);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty() && outcome.err.contains(cause),
                     qPrintable(outcome.err));
        }
    }

    void aWorksheetHasItsPages()
    {
        const Outcome outcome = cli({"worksheet", "-o", "-", "--count", "13", "--per-page", "6", "--answers",
                                     "--difficulty", "rising", "--paper", "letter"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out.count("/Type /Page\n"), 6);
        QVERIFY(outcome.out.contains("612.0"));
    }

    void anyMazesArePrintedInOrderUnderTheirTitles()
    {
        if (!hasPoppler())
            QSKIP("Reading a PDF needs Poppler's tools");
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("a.pdf"), file = folder.filePath("Tom & %1.maze"),
                      pack = folder.filePath("a.mazepack");
        QCOMPARE(cli({"generate", "--size", "6", "-o", file}).status, 0);
        QCOMPARE(cli({"pack", "-o", pack, file, file}).status, 0);
        const Outcome outcome = cli({"worksheet", "-o", pdf, file, pack, "--world", "pond", "--level", "1",
                                     "--id", "SK10-KQBZ9DV-W60", "--id", "SU20-GN6YC5J", "--per-page", "1"});
        QVERIFY2(outcome.status == 0 && outcome.err.isEmpty(), qPrintable(outcome.err));
        const QStringList pages = pagesOf(pdf);
        QCOMPARE(pages.size(), 5);
        QVERIFY2(pages[0].contains("1. Tom & %1") && pages[1].contains("2. Tom & %1"), qPrintable(pages[1]));
        QVERIFY(pages[2].contains("you slide") && !pages[0].contains("you slide"));
        QVERIFY(pages[3].contains("ID SK10-KQBZ9DV-W60") && pages[4].contains("ID SU20-GN6YC5J"));
    }

    void onlyNarrowPassagesAreWarnedOf()
    {
        const QList<std::pair<QStringList, bool>> sheets{
            {{"--paper", "a4"}, false},
            {{"--paper", "letter"}, false},
            {{"--age", "12", "--paper", "letter"}, false},
            {{"--per-page", "6"}, true},
            {{"--line-width", "1mm"}, true},
            {{"--text", "Christopher", "--count", "1"}, true},
            {{"--text", "Christopher", "--per-page", "1"}, false},
            {{"--text", "Christopher", "--per-page", "1", "--size", "24"}, true}};
        for (const auto &[options, narrow] : sheets) {
            const Outcome outcome = cli(QStringList{"worksheet", "-o", "-"} + options);
            QCOMPARE(outcome.status, 0);
            QVERIFY2(outcome.err.contains("4 mm") == narrow, qPrintable(options.join(u' ')));
        }
    }

    void aBookIsFitForThePress()
    {
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("a.pdf");
        const QStringList command{"worksheet",
                                  "--book",
                                  "--paper",
                                  "6x9in",
                                  "--world",
                                  "tower",
                                  "--count",
                                  "4",
                                  "--blocks",
                                  "--size",
                                  "9",
                                  "--seed",
                                  "1",
                                  "--title",
                                  "Tales",
                                  "--no-colour",
                                  "--author",
                                  "A. Mouse",
                                  "--answers-per-page",
                                  "9",
                                  "-o"};
        QCOMPARE(cli(command + QStringList{pdf}).status, 0);
        QFile file(pdf);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray bytes = file.readAll();
        QCOMPARE(bytes.count("/MediaBox [0 0 432.0"), 26);
        for (const char *key : {"/Title", "/Producer", "/CreationDate", "/Annots", "/Outlines", "/ca 0"})
            QVERIFY2(!bytes.contains(key), key);
        if (!hasPoppler())
            QSKIP("Reading a PDF needs Poppler's tools");
        const QStringList pages = pagesOf(pdf);
        QCOMPARE(pages[0].simplified(), "Tales A. Mouse");
        QVERIFY(pages[1].contains("page 23") && pages[22].contains("Answers"));
        for (int page = 1; page < pages.size(); page++)
            QVERIFY2(pages[page].simplified().endsWith(u' ' + QString::number(page + 1)) &&
                         !pages[page].contains("Mouse Maze"),
                     qPrintable(pages[page]));
        // The last answers are the smallest drawings, and have block mazes among them.
        const QString drawing = outputOf("pdftocairo", {"-svg", "-f", "24", "-l", "24", pdf, "-"});
        static const QRegularExpression stroke(
            "stroke-width[=:]\"?([\\d.]+)[^>]*matrix\\(([-\\d.e]+), ?([-\\d.e]+)"),
            colour("rgb\\(([\\d.]+)%, ?([\\d.]+)%, ?([\\d.]+)%");
        QVERIFY(drawing.count(stroke) > 100 && drawing.count(colour) > 100);
        for (const QRegularExpressionMatch &line : stroke.globalMatch(drawing))
            QVERIFY2(line.captured(1).toDouble() *
                             std::hypot(line.captured(2).toDouble(), line.captured(3).toDouble()) >=
                         0.75,
                     qPrintable(line.captured()));
        for (const QRegularExpressionMatch &ink : colour.globalMatch(drawing)) {
            const double red = ink.captured(1).toDouble();
            QVERIFY2(ink.captured(1) == ink.captured(2) && ink.captured(1) == ink.captured(3) &&
                         (red <= 90 || red == 100),
                     qPrintable(ink.captured()));
        }
        const QImage blocks =
            QImage::fromData(outputOf("pdftoppm", {"-r", "100", "-f", "22", "-l", "22", pdf}));
        int black = 0;
        for (int y = 0; y < blocks.height(); y++)
            for (int x = 0; x < blocks.width(); x++)
                black += qGray(blocks.pixel(x, y)) < 100;
        QVERIFY(black > 0 && black < blocks.width() * blocks.height() / 10);
    }

    void landscapeTurnsThePaper()
    {
        for (const char *paper : {"6x9in", "9x6in"})
            QVERIFY(
                cli({"worksheet", "-o", "-", "--landscape", "--paper", paper}).out.contains("[0 0 648.0"));
    }

    void chineseOutlastsTheLoadingOfFonts()
    {
        const QByteArray before = qgetenv("MOUSEMAZE_LANGUAGE");
        const auto restore = qScopeGuard([&before] { qputenv("MOUSEMAZE_LANGUAGE", before); });
        const QByteArray json = cli({"info", sample, "--json"}).out;
        qputenv("MOUSEMAZE_LANGUAGE", "zh_CN");
        const QTemporaryDir folder;
        const Outcome outcome = cli({"worksheet", "-o", folder.filePath("missing/sheet.pdf")});
        QVERIFY2(outcome.err.contains("无法保存文件"), qPrintable(outcome.err));
        QCOMPARE(cli({"info", sample, "--json"}).out, json);
    }

    void aFailureLeavesNoFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sheet.pdf");
        const QList<std::pair<QStringList, QString>> mistakes{
            {{"--per-page", "3"}, "--per-page"},
            {{"--count", "0"}, "--count"},
            {{"--size", "900"}, "200"},
            {{"--paper", "6x9"}, "--paper"},
            {{"--paper", "1x9in"}, "--paper"},
            {{"--line-width", "thick"}, "--line-width"},
            {{"--answers-per-page", "0"}, "--answers-per-page"},
            {{"--age", "3"}, "--age"},
            {{"--id", "nonsense"}, "nonsense"},
            {{"--world", "mars"}, "mars"},
            {{"--puzzle", "ice", "--mix"}, "--mix"},
            {{"--from", "1,1"}, "--from"},
            {{"missing.maze"}, "missing.maze"},
            {{"--book", "--count", "900"}, "828"},
            {{"--grid", "hex", "--algorithm", "eller"}, "square"}};
        for (const auto &[options, cause] : mistakes) {
            const Outcome outcome = cli(QStringList{"worksheet", "-o", path} + options);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.err.contains(cause) && !QFile::exists(path), qPrintable(outcome.err));
        }
    }
};

QTEST_GUILESS_MAIN(PrintingTest)
#include "test_printing.moc"
