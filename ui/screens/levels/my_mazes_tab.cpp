#include "screens/levels/my_mazes_tab.h"

#include "render/sprites.h"
#include "screens/levels/maze_shelf.h"
#include "storage/settings.h"
#include "widgets/game_button.h"
#include "widgets/job.h"
#include "widgets/labels.h"

#include <QDateTime>
#include <QDirIterator>
#include <QVBoxLayout>

namespace
{
class Portrait : public QWidget
{
public:
    Portrait() { setFixedSize(190, 190); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        Sprites::portrait(painter, rect().center(), 0.9 * height(), Sprites::Mood::Eager);
    }
};

LineLabel *centredLine(const QString &text, int pixels, bool bold)
{
    auto *label = new LineLabel(pixels, bold);
    label->setText(text);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

// Newest first. QDir's own sorting is slow, because it converts both times at every comparison.
QList<SeenFile> listMazes(const QString &folder)
{
    QMap<std::pair<qint64, QString>, SeenFile> sorted;
    for (QDirIterator files(folder, MazeFiles::savedPatterns(), QDir::Files); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        sorted.insert({-file.lastModified().toMSecsSinceEpoch(), file.fileName()}, SeenFile::of(file));
    }
    return sorted.values();
}
} // namespace

MyMazesTab::MyMazesTab(Progress &progress, QWidget *parent)
    : LevelTab(parent), m_shelf(new MazeShelf(progress)), m_invitation(makeInvitation())
{
    connect(m_shelf, &MazeShelf::playChosen, this, &LevelTab::levelChosen);
    connect(m_shelf, &MazeShelf::editChosen, this, &LevelTab::editChosen);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_shelf, 1);
    column->addWidget(m_invitation, 1);
    column->addWidget(centredLine(
        tr("Your mazes are kept in %1").arg(QDir::toNativeSeparators(Places::mazesFolder())), 14, false));
}

QWidget *MyMazesTab::makeInvitation()
{
    auto *invitation = new QWidget;
    auto *draw = new GameButton(tr("Draw a maze"), GameButton::Look::Primary);
    draw->setObjectName("draw");
    connect(draw, &GameButton::clicked, this, &MyMazesTab::drawRequested);
    auto *column = new QVBoxLayout(invitation);
    column->addStretch();
    column->addWidget(new Portrait, 0, Qt::AlignHCenter);
    column->addWidget(centredLine(tr("No mazes here yet"), 22, true));
    column->addWidget(centredLine(tr("Draw one and save it, and the mouse will be waiting."), 15, false));
    column->addWidget(draw, 0, Qt::AlignHCenter);
    column->addStretch();
    invitation->setFocusProxy(draw);
    return invitation;
}

void MyMazesTab::refresh()
{
    const auto files = computeInJob(this, tr("Looking for your mazes…"),
                                    [folder = Places::mazesFolder()] { return listMazes(folder); });
    if (files)
        m_shelf->setFiles(*files);
    const bool empty = m_shelf->count() == 0;
    m_shelf->setVisible(!empty);
    m_invitation->setVisible(empty);
    setFocusProxy(empty ? m_invitation : m_shelf->cardFor(m_selected));
}

QString MyMazesTab::summary() const
{
    return tr("Mazes: %1").arg(m_shelf->count());
}

bool MyMazesTab::select(const QString &path)
{
    const QFileInfo file(path);
    const QDir folder(Places::mazesFolder());
    if (file.dir() != folder)
        return false;
    m_selected = folder.filePath(file.fileName());
    return true;
}
