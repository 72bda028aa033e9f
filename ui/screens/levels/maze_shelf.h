#pragma once

#include "storage/draft.h"

#include <QScrollArea>

class LevelCard;
class Progress;

// Scrolling cards for maze files, each with an Edit button. A file is read in the background, and only
// once its card comes into view.
class MazeShelf : public QScrollArea
{
    Q_OBJECT

public:
    explicit MazeShelf(Progress &progress, QWidget *parent = nullptr);
    ~MazeShelf() override;

    // Keeps the cards of files that have not changed.
    void setFiles(const QStringList &paths);
    qsizetype count() const { return m_entries.size(); }
    // That file's card, or else the first. There must be one.
    QWidget *cardFor(const QString &path) const;

signals:
    void playChosen(const QString &path);
    void editChosen(const QString &path);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Entry {
        SeenFile file;
        LevelCard *card = nullptr;
        QWidget *edit = nullptr;
    };

    Entry makeEntry(const SeenFile &file);
    void loadPreview(LevelCard *card);
    void arrange();
    bool moveFocusByRows(int rows);

    Progress &m_progress;
    QList<Entry> m_entries;
    int m_columns = 1;
    int m_requests = 0;
    QThreadPool m_reader;
};
