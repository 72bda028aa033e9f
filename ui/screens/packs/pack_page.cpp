#include "screens/packs/pack_page.h"

#include "screens/levels/maze_shelf.h"
#include "storage/my_mazes.h"
#include "storage/pack_files.h"
#include "storage/recent_files.h"
#include "text/journey_words.h"
#include "widgets/game_button.h"
#include "widgets/job.h"
#include "widgets/labels.h"
#include "widgets/notice.h"

#include <QBoxLayout>
#include <QFileInfo>

PackPage::PackPage(Progress &progress, QWidget *parent)
    : Page(parent), m_progress(progress), m_heading(new LineLabel(22, true)),
      m_author(new LineLabel(14, false)), m_summary(new QLabel),
      m_keep(new GameButton(tr("Add to My mazes"))), m_edit(new GameButton(tr("Edit"))),
      m_play(new GameButton(tr("Play"), GameButton::Look::Primary)), m_notice(new Notice(this)),
      m_shelf(new MazeShelf(progress))
{
    m_heading->setObjectName("heading");
    m_author->setObjectName("author");
    m_summary->setObjectName("summary");
    m_keep->setObjectName("keep");
    m_edit->setObjectName("editPack");
    m_play->setObjectName("playNext");
    m_play->setToolTip(tr("Play the first unfinished level"));
    setGameFont(m_summary, 15);
    connect(m_shelf, &MazeShelf::levelChosen, this, &PackPage::levelChosen);
    connect(m_keep, &GameButton::clicked, this, &PackPage::addToMyMazes);
    connect(m_edit, &GameButton::clicked, this, &PackPage::editChosen);
    connect(m_play, &GameButton::clicked, this, [this] { emit levelChosen(this->progress().levelToPlay); });

    auto *names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(m_heading);
    names->addWidget(m_author);
    auto *top = new QHBoxLayout;
    top->addWidget(makeBackButton());
    top->addLayout(names, 1);
    top->addWidget(m_summary);
    top->addWidget(m_play);
    auto *foot = new QHBoxLayout;
    foot->addStretch();
    foot->addWidget(m_keep);
    foot->addWidget(m_edit);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 2, 10, 4);
    column->addLayout(top);
    column->addWidget(m_notice);
    column->addWidget(m_shelf, 1);
    column->addLayout(foot);
}

bool PackPage::open(const MazeSource &source, QString &problem)
{
    const SeenFile file = source.path().isEmpty() ? SeenFile() : SeenFile::at(source.path());
    // A pasted pack has no file, so the paths of its levels name nothing but a number.
    const bool isNew = file.path.isEmpty() && !source.name().isEmpty();
    if (m_pack.pack && !isNew && file.path == m_file.path && !m_file.hasChanged())
        return true;
    auto read = computeInJob(this, tr("Opening the pack…"), [source] {
        std::tuple<LoadedMaze, Preview, QList<Preview>> result;
        auto &[whole, preview, levels] = result;
        whole = MazeFiles::load(source.withLevel(0), {});
        whole.name = QFileInfo(whole.name).fileName();
        if (whole.pack)
            preview = Preview::ofPack(whole, &levels);
        return result;
    });
    if (!read || !std::get<LoadedMaze>(*read).pack) {
        problem = read ? std::get<LoadedMaze>(*read).problem : QString();
        return false;
    }
    std::tie(m_pack, m_preview, m_levels) = std::move(*read);
    m_file = file;
    m_pack.path = file.path;
    m_selected = 0;
    m_shelf->setLevels(m_pack.path, m_levels);
    m_notice->tell(m_levels.isEmpty() ? QStringList{m_pack.problem} : problems());
    if (isVisible())
        refresh();
    return true;
}

QStringList PackPage::problems(int first, int last) const
{
    constexpr int mostTold = 2;
    QStringList all;
    for (const Preview &level : m_levels.mid(first - 1, std::max(0, last - first + 1)))
        if (level.state != Preview::State::Ready)
            all << level.problem;
    if (all.size() > mostTold)
        return all.first(mostTold) << tr("More levels that cannot be played: %1.").arg(all.size() - mostTold);
    return all;
}

void PackPage::refresh()
{
    const PackProgress reached = progress();
    m_heading->setText(m_preview.title);
    m_author->setText(tr("by %1").arg(m_preview.author));
    m_author->setVisible(!m_preview.author.isEmpty());
    m_summary->setText(JourneyWords::stars(reached.tally));
    m_keep->setVisible(!MyMazes::holds(m_pack.path));
    m_play->setEnabled(reached.levelToPlay > 0);
    m_shelf->refreshCards();
    const int level = m_selected > 0 ? m_selected : reached.levelToPlay;
    setFocusProxy(m_levels.isEmpty() ? m_edit : m_shelf->cardFor(MazeSource::levelPath(m_pack.path, level)));
    setFocus(Qt::TabFocusReason);
    emit titleChanged();
}

void PackPage::addToMyMazes()
{
    auto [path, problem] = MyMazes::unusedPath(m_preview.title, MZ_MAZEPACK_EXTENSION);
    if (problem.isEmpty())
        problem = PackFiles::save(*m_pack.pack, path);
    if (problem.isEmpty() && open(MazeSource::file(path), problem)) {
        RecentFiles::add(path);
        m_notice->tell({tr("This pack is now in My mazes.")});
    }
    if (!problem.isEmpty())
        showProblem(this, oneLine(problem));
}

// The pack may have been edited. If it can no longer be read, it still plays as it was.
void PackPage::showEvent(QShowEvent *event)
{
    QString problem;
    if (!open(MazeSource::file(m_pack.path), problem) && !problem.isEmpty())
        m_notice->tell({problem});
    refresh();
    Page::showEvent(event);
}
