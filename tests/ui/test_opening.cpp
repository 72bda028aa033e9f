#include "support/player.h"
#include "support/sandbox.h"

#include "screens/editor/editor_page.h"
#include "storage/recent_files.h"
#include "widgets/board/board_view.h"

#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>

namespace
{
constexpr char twoGaps[] = "# ###\n#   #\n### #\n";
constexpr char threeGaps[] = "# # ###\n#     #\n#####  \n#######\n";
constexpr char eitherWay[] = "@@@++\n++@@+\n+++@@\n";

class Reader : public Player
{
public:
    QString notice() const { return find<QLabel>("noticeText")->text(); }
    void paste() { press(Qt::Key_V, Qt::ControlModifier); }
    const maze_map &edited() const { return window.findChild<EditorPage *>()->document().maze(); }

    void clickTile(int x, int y)
    {
        QCoreApplication::processEvents(); // the notice moves the board
        BoardView *board = window.currentPage()->board();
        QTest::mouseClick(board, Qt::LeftButton, {}, board->toView(QPointF(x + 0.5, y + 0.5)).toPoint());
    }
};
} // namespace

class TestOpening : public QObject
{
    Q_OBJECT

private slots:
    void pastedTextIsPlayedUnderANotice()
    {
        const Sandbox sandbox;
        Reader reader;
        QGuiApplication::clipboard()->setText(twoGaps);
        reader.paste();
        QVERIFY(reader.notice().contains("No start is marked"));
        reader.press(Qt::Key_Down);
        QWidget *notice = reader.find("notice");
        reader.click("dismiss");
        QTRY_VERIFY(notice->isHidden());
        reader.press(Qt::Key_Right);
        QCOMPARE(reader.game().moves, 2);
        QVERIFY(RecentFiles::list().isEmpty());

        QString message;
        catchMessage(message);
        QGuiApplication::clipboard()->setText("Dear mouse,");
        reader.paste();
        QVERIFY(message.startsWith("The clipboard"));
        QCOMPARE(reader.game().moves, 2);
    }

    void aCopiedFileAndADroppedPictureArePlayed()
    {
        const Sandbox sandbox;
        Reader reader;
        auto *copied = new QMimeData;
        copied->setUrls({QUrl::fromLocalFile(sandbox.write("theirs.txt", twoGaps))});
        QGuiApplication::clipboard()->setMimeData(copied);
        reader.paste();
        QCOMPARE(reader.title(), "theirs - Mouse Maze");

        QImage picture(5, 3, QImage::Format_RGB32);
        for (int y = 0; y < 3; y++)
            for (int x = 0; x < 5; x++)
                picture.setPixelColor(x, y, twoGaps[6 * y + x] == '#' ? Qt::black : Qt::white);
        QMimeData dropped;
        dropped.setImageData(picture);
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&reader.window, &enter);
        QDropEvent drop({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&reader.window, &drop);
        QTRY_COMPARE(reader.title(), "Dropped maze - Mouse Maze");
        QCOMPARE(reader.game().shortest, 4);
    }

    void anAmbiguousFileOffersEachReading()
    {
        const Sandbox sandbox;
        Reader reader;
        const QString path = sandbox.write("either.txt", eitherWay);
        onNextDialog([](QWidget *dialog) { QTest::keyClick(dialog, Qt::Key_Escape); });
        reader.window.playFile(path);
        QCOMPARE(reader.title(), "Mouse Maze");
        for (const auto &[wall, shortest] : {std::pair{"+", 5}, std::pair{"@", -1}}) {
            onNextDialog([wall = wall](QWidget *dialog) {
                auto *list = dialog->findChild<QListWidget *>();
                list->setCurrentItem(list->findItems(wall, Qt::MatchContains).value(0));
                QTest::keyClick(list, Qt::Key_Return);
            });
            reader.window.playFile(path);
            QCOMPARE(reader.game().shortest, shortest);
        }
    }

    void theEditorAsksForUnsettledEnds()
    {
        const Sandbox sandbox;
        Reader reader;
        reader.window.playFile(sandbox.write("gaps.txt", threeGaps));
        QCOMPARE(reader.title(), "gaps.txt - Editor - Mouse Maze");
        QVERIFY(reader.notice().contains("no start"));
        reader.clickTile(1, 0);
        QVERIFY(reader.notice().contains("no exit"));
        reader.clickTile(3, 0);
        QVERIFY(reader.notice().contains("Play"));
        reader.press(Qt::Key_F5);
        QCOMPARE(reader.game().shortest, 4);
    }

    void theEditorPastesIntoItsMaze()
    {
        const Sandbox sandbox;
        Reader reader;
        reader.window.showEditor();
        const quint64 blank = mz_maze_hash(&reader.edited());
        QGuiApplication::clipboard()->setText(twoGaps);
        reader.paste();
        QCOMPARE(reader.edited().grid.width, 21);
        QVERIFY(mz_maze_hash(&reader.edited()) != blank);
        QVERIFY(reader.notice().contains("No start is marked"));
    }

    void savingLeavesAnotherDialectAlone_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("theirs.txt") << QByteArray("%%%%\n%SG%\n%%%%\n");
        QTest::newRow("theirs.maze") << QByteArray(twoGaps);
        QTest::newRow("theirs.mazedata") << QByteArray("2\r\n23\r\n00\r\n");
    }

    void savingLeavesAnotherDialectAlone()
    {
        QFETCH(QByteArray, bytes);
        const Sandbox sandbox;
        Reader reader;
        QFile file(sandbox.write(QTest::currentDataTag(), bytes));
        reader.window.editFile(file.fileName());
        onNextDialog([](QWidget *dialog) { static_cast<QDialog *>(dialog)->done(QDialog::Accepted); });
        reader.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(mz_maze_hash(MazeFiles::load(sandbox.path("mazes/theirs.maze")).maze.get()),
                 mz_maze_hash(&reader.edited()));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), bytes);
    }
};

QTEST_MAIN(TestOpening)
#include "test_opening.moc"
