#include "../common/poppler.h"
#include "support/program.h"

#include <QImage>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

class ClassroomCommandsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString pdf() const { return m_folder.filePath("class.pdf"); }
    QStringList pages() const
    {
        return QString::fromUtf8(outputOf("pdftotext", {"-raw", pdf(), "-"}))
            .normalized(QString::NormalizationForm_KC)
            .split(u'\f', Qt::SkipEmptyParts);
    }

private slots:
    void eachPupilGetsAPageThatAPencilFits()
    {
        if (!hasPoppler())
            QSKIP("Reading a PDF needs Poppler's tools");
        const QStringList names{"Christopher", "Jo",           "Mary-Jane O'Neil",    "José",
                                "王小明",      "<b>Al</b> %1", "Alexander Williamson"};
        const QByteArray table = ("\uFEFFAge;Pupil\r\n7;" + names.join("\r\n;;\r\n7;")).toUtf8();
        for (const char *paper : {"a4", "letter"}) {
            const Outcome outcome =
                cliReading(table, {"worksheet", "--names", "-", "--answers", "--paper", paper, "-o", pdf()});
            QCOMPARE(outcome.status, 0);
            QVERIFY2(outcome.err.contains("7 names") && outcome.err.contains("column \"Pupil\"") &&
                         !outcome.err.contains("warning"),
                     qPrintable(outcome.err));
            const QStringList texts = pages();
            QCOMPARE(texts.size(), 2 * names.size());
            for (int page = 0; page < texts.size(); page++)
                QVERIFY2(texts[page].contains(names[page % names.size()]), qPrintable(texts[page]));
        }
        const QImage first = QImage::fromData(outputOf("pdftoppm", {"-r", "10", "-l", "1", pdf()}));
        QVERIFY(first.width() > first.height());
    }

    void itSaysWhatDoesNotFit()
    {
        const Outcome outcome = cliReading("Maximilian Featherstonehaugh\n",
                                           {"worksheet", "--names", "-", "--per-page", "6", "-o", pdf()});
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.err.contains("first name: Maximilian F") && outcome.err.contains("4 mm"),
                 qPrintable(outcome.err));
    }

    void eachWordGetsAMaze()
    {
        if (!hasPoppler())
            QSKIP("Reading a PDF needs Poppler's tools");
        QCOMPARE(cli({"worksheet", "--spell", "AEIOU, OAK", "--per-page", "1", "-o", pdf()}).status, 0);
        const QStringList texts = pages();
        QCOMPARE(texts.size(), 2);
        // Once in the instructions and once in a cell, since no decoy is a vowel.
        for (const char vowel : {'A', 'E', 'I', 'O', 'U'})
            QCOMPARE(texts[0].count(vowel), 2);
        QVERIFY(texts[1].contains("OAK"));
        QCOMPARE(cli({"generate", "--count-by", "13", "--seed", "1", "-o", pdf()}).status, 0);
        QVERIFY(pages().at(0).contains("156"));
    }

    void tinyNumbersAreLeftOffAnswersAndWarnedOfInMazes()
    {
        if (!hasPoppler())
            QSKIP("Reading a PDF needs Poppler's tools");
        const QStringList command{"worksheet", "--count-by", "13",    "--count",    "1", "--seed", "1",
                                  "--no-id",   "--paper",    "6x9in", "--per-page", "1", "-o",     pdf()};
        for (const int perPage : {1, 16}) {
            QCOMPARE(cli(command + QStringList{"--answers-per-page", QString::number(perPage)}).err, "");
            QCOMPARE(pages().at(1).contains("65"), perPage == 1);
        }
        QVERIFY(cli(command + QStringList{"--size", "40"}).err.contains("7 pt"));
    }

    void lettersStayTextInAnSvg()
    {
        const Outcome outcome = cli({"generate", "--spell", "</svg>&", "--format", "svg", "--solution"});
        QCOMPARE(outcome.status, 0);
        QXmlStreamReader xml(outcome.out);
        QString text;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::Characters)
                text += xml.text();
        QVERIFY(!xml.hasError() && text.contains("</svg>&"));
    }

    void aRoutePictureIsAnOrdinaryMaze()
    {
        const QString picture = m_folder.filePath("square.png");
        QImage square(8, 8, QImage::Format_RGB32);
        square.fill(Qt::black);
        QVERIFY(square.save(picture));
        const Outcome made = cli({"generate", "--route-picture", picture, "--size", "24x24"});
        QCOMPARE(made.status, 0);
        // Twenty by twenty cells, and two more to the border at each end.
        QCOMPARE(cliReading(made.out, {"solve", "-", "--json"}).json()["moves"].toInt(), 403);
    }

    void mistakesAreNamed()
    {
        const QList<std::pair<QStringList, QString>> mistakes{
            {{"worksheet", "--names", "-"}, "--name-column"},
            {{"worksheet", "--names", "-", "--name-column", "Nick"}, "Nick"},
            {{"worksheet", "--names", "-", "--count", "3"}, "--count"},
            {{"worksheet", "--names", "missing.csv"}, "missing.csv"},
            {{"worksheet", "--spell", " "}, "word"},
            {{"worksheet", "--spell", "CAT", "--braid", "50%"}, "braid"},
            {{"worksheet", "--spell", "CAT", "--count-by", "2"}, "--count-by"},
            {{"worksheet", "--count-by", "0"}, "--count-by"},
            {{"worksheet", "--route-picture", "dragon"}, "heart"},
            {{"generate", "--route-picture", "star", "--grid", "hex"}, "grid"},
            {{"generate", "--spell", "CAT", "--format", "maze"}, "png"}};
        for (const auto &[command, cause] : mistakes) {
            const Outcome outcome = cliReading("Ann,Bob,Cy\nDi,Ed,Flo\n", command + QStringList{"-o", "-"});
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.err.contains(cause) && outcome.out.isEmpty(), qPrintable(outcome.err));
        }
    }
};

QTEST_GUILESS_MAIN(ClassroomCommandsTest)
#include "test_classroom.moc"
