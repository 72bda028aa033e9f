#pragma once

#include "screens/levels/level_tab.h"
#include "storage/my_mazes.h"

class MazeShelf;
class Progress;
class QComboBox;

// The mazes and packs in the user's own folder.
class MyMazesTab : public LevelTab
{
    Q_OBJECT

public:
    explicit MyMazesTab(Progress &progress, QWidget *parent = nullptr);

    void refresh() override;
    QString summary() const override;
    bool select(const QString &path) override;

signals:
    void drawRequested();
    void packRequested();
    // The summary may be another, and so may the focus proxy.
    void filesChanged();
    // Renamed, or moved to the trash.
    void fileGone(const QString &path);

private:
    QWidget *makeInvitation();
    QLayout *makeFoot();
    void makeFileActions();
    void rename(const QString &path);
    void moveToTrash(const QString &path);
    void change(const QString &path, const std::function<MyMazes::Outcome()> &work);

    MazeShelf *m_shelf;
    QWidget *m_invitation;
    QComboBox *m_order;
    QString m_selected;
};
