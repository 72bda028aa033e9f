#pragma once

#include "screens/levels/preview.h"
#include "storage/draft.h"
#include "widgets/page.h"

class MazeShelf;
class Notice;
class QLabel;

// The chooser for the levels of a .mazepack.
class PackPage : public Page
{
    Q_OBJECT

public:
    PackPage(Progress &progress, QWidget *parent);

    QString title() const override { return m_preview.title; }

    // A pack that is here already is read again only if its file has changed. On failure nothing changes,
    // and `problem` says why, unless the player cancelled.
    bool open(const MazeSource &source, QString &problem);
    // The pack, with its path and name. It has none until open() has succeeded.
    const LoadedMaze &pack() const { return m_pack; }
    const SeenFile &file() const { return m_file; }
    PackProgress progress() const { return PackProgress::of(m_preview, m_progress); }
    // What is wrong with the levels from `first` to `last`, in a few sentences at most.
    QStringList problems(int first = 1, int last = MZ_MAZEPACK_MAX_LEVELS) const;
    // The level that has the focus when the page next shows.
    void select(int level) { m_selected = level; }

signals:
    void levelChosen(int level);
    void editChosen();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void addToMyMazes();

    Progress &m_progress;
    LoadedMaze m_pack;
    SeenFile m_file;
    Preview m_preview;
    QList<Preview> m_levels;
    int m_selected = 0;
    QLabel *m_heading, *m_author, *m_summary;
    GameButton *m_keep, *m_edit, *m_play;
    Notice *m_notice;
    MazeShelf *m_shelf;
};
