#pragma once

#include "storage/draft.h"

#include <QMap>
#include <QScrollArea>

class LevelCard;
class Progress;

// Scrolling cards for maze files, each with an Edit button. Cards exist only in and near the view, so
// that thousands of files cost no more than a few. A file is read in the background once its card shows.
class MazeShelf : public QScrollArea
{
    Q_OBJECT

public:
    explicit MazeShelf(Progress &progress, QWidget *parent = nullptr);
    ~MazeShelf() override;

    // Keeps the cards of files that have not changed.
    void setFiles(const QList<SeenFile> &files);
    qsizetype count() const { return m_files.size(); }
    // That file's card, or else the first. There must be one. It lasts even while out of view.
    QWidget *cardFor(const QString &path);

signals:
    void playChosen(const QString &path);
    void editChosen(const QString &path);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    struct Entry {
        LevelCard *card = nullptr;
        QWidget *edit = nullptr;
        std::shared_ptr<std::atomic<bool>> removed; // tells the reader to skip the file
    };

    Entry makeEntry(const QString &path);
    static void removeEntry(const Entry &entry);
    Entry entryAt(qsizetype index);
    qsizetype focusedIndex() const;
    void loadPreview(const Entry &entry);
    void arrange();
    void updateEntries();
    bool moveFocusByRows(int rows);

    Progress &m_progress;
    QList<SeenFile> m_files;
    QMap<qsizetype, Entry> m_entries; // by index in m_files
    qsizetype m_pinnedIndex = -1;     // the card that cardFor() gave
    int m_columns = 1;
    int m_requests = 0;
    QThreadPool m_reader;
};
