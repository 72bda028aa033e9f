#pragma once

#include "screens/print/source_panel.h"

class QListWidget;
class QMenu;
class QPushButton;

// A list of mazes to print: files, the levels of packs and of the game, and IDs. It keeps where each is, and
// reads it when it is printed.
class OwnMazesPanel : public SourcePanel
{
    Q_OBJECT

public:
    explicit OwnMazesPanel(QSettings &settings);

    QList<EntrySource> sources(const Series &series) const override;
    void save(QSettings &settings) const override;

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    // A file and perhaps its level, or else an ID, which is then the title too.
    struct Place {
        QString title, path;
        int level = 0;
    };

    QMenu *makeAddMenu();
    void chooseFiles(const QString &folder);
    void addFiles(const QStringList &paths);
    void askForIds();
    void add(const Place &place);
    Place placeAt(int row) const;
    void moveCurrent(int rows);
    void refresh();

    QListWidget *m_list;
    QPushButton *m_remove, *m_up, *m_down;
};
