#pragma once

#include "screens/packs/pack_document.h"
#include "widgets/page.h"

class QLabel;
class QLineEdit;
class QListView;

// Makes a pack: its title and author, and which mazes it holds, in what order.
class PackEditorPage : public Page
{
    Q_OBJECT

public:
    explicit PackEditorPage(QWidget *parent);

    PackDocument &document() { return *m_document; }
    // Mazes, and the levels of packs, go at the end.
    void add(const QList<MazeSource> &sources);

    QString title() const override;
    QList<QAction *> fileActions() const override { return {m_save, m_saveAs}; }
    bool mayLeave() override { return m_document->mayLeave(); }

signals:
    // The pack has been saved there.
    void playRequested(const QString &path);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void makeActions();
    void layOut();
    void askForMazes();
    void addFiles(const QStringList &paths);
    int currentRow() const;
    void selectRow(int row);
    void moveBy(int step);
    void refresh();

    PackDocument *m_document;
    QLineEdit *m_title = nullptr, *m_author = nullptr;
    QListView *m_list;
    QLabel *m_hint;
    QAction *m_save = nullptr, *m_saveAs = nullptr, *m_play = nullptr, *m_undo = nullptr, *m_redo = nullptr;
    QAction *m_add = nullptr, *m_up = nullptr, *m_down = nullptr, *m_remove = nullptr;
    int m_row = 0; // the current one, kept while the list is filled anew
};
