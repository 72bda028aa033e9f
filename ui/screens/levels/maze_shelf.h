#pragma once

#include "screens/levels/preview.h"
#include "storage/draft.h"

#include <QMap>
#include <QScrollArea>

class LevelCard;
class Progress;

// Scrolling cards for maze files, or for the levels of a pack. Cards exist only in and near the view, so that
// thousands of files cost no more than a few. A file is read in the background once its card shows. Beside it
// are Edit, and a menu of the shelf's own actions.
class MazeShelf : public QScrollArea
{
    Q_OBJECT

public:
    explicit MazeShelf(Progress &progress, QWidget *parent = nullptr);
    ~MazeShelf() override;

    // Keeps the cards of files that have not changed.
    void setFiles(const QList<SeenFile> &files);
    void setLevels(const QString &packPath, const QList<Preview> &levels);
    // Brings the stars up to date.
    void refreshCards();
    // Empty if the focus is on no card or button.
    QString focusedPath() const { return m_files.value(focusedIndex()).path; }
    // The file after that one, or else the one before.
    QString neighbourOf(const QString &path) const;
    qsizetype count() const { return m_files.size(); }
    // That file's card, or else the first. There must be one. It lasts even while out of view.
    QWidget *cardFor(const QString &path);

signals:
    void playChosen(const QString &path);
    void editChosen(const QString &path);
    // Of a pack, from 1.
    void levelChosen(int level);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    struct Entry {
        LevelCard *card = nullptr;
        QWidgetList buttons;                        // the card, and those beside it
        std::shared_ptr<std::atomic<bool>> removed; // tells the reader to skip the file
    };

    Entry makeEntry(qsizetype index);
    void addFileButtons(Entry &entry);
    void showMenu(QWidget *button, QPoint at);
    static void removeEntry(const Entry &entry);
    Entry entryAt(qsizetype index);
    qsizetype focusedIndex() const;
    void loadPreview(const Entry &entry);
    int rowHeight() const;
    void arrange();
    void updateEntries();
    bool moveFocusByRows(int rows);

    Progress &m_progress;
    QList<SeenFile> m_files;
    QList<Preview> m_levels;          // one for each of m_files, if those are the levels of a pack
    QMap<qsizetype, Entry> m_entries; // by index in m_files
    qsizetype m_pinnedIndex = -1;     // the card that cardFor() gave
    int m_columns = 1;
    int m_requests = 0;
    QThreadPool m_reader;
};
