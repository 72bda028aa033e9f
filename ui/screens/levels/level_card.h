#pragma once

#include "bridge/progress.h"
#include "screens/common/game_button.h"

// A level in the chooser: thumbnail, name, stars and best time.
class LevelCard : public GameButton
{
    Q_OBJECT

public:
    LevelCard(const QString &path, int number, QWidget *parent = nullptr);

    QString path() const { return m_path; }
    void refresh(Progress &progress);
    Record record() const { return m_record; }
    QSize sizeHint() const override { return {150, 84}; }

protected:
    void paintFace(QPainter &painter, const QRectF &face) override;

private:
    void paintThumbnail(QPainter &painter, const QRectF &area);

    QString m_path;
    int m_number;
    Maze m_maze;
    QByteArray m_key;
    Record m_record;
    QPixmap m_thumbnail;
    QSize m_thumbnailSize;
};
