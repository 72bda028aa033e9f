#pragma once

#include "render/theme.h"
#include "screens/levels/preview.h"
#include "storage/progress.h"
#include "widgets/game_button.h"

// A level or a pack in the chooser: thumbnail, name, author, stars and best time.
class LevelCard : public GameButton
{
    Q_OBJECT

public:
    // Number 0 is one of the user's own files.
    LevelCard(const QString &path, int number, QWidget *parent = nullptr);

    QString path() const { return m_path; }
    void setPreview(const Preview &preview);
    Preview::State state() const { return m_preview.state; }
    void refresh(Progress &progress);
    mz_record record() const { return m_record; }
    QSize sizeHint() const override { return {150, 84}; }

signals:
    // Emitted once, when the card is first painted without a preview.
    void previewWanted();

protected:
    void paintFace(QPainter &painter, const QRectF &face) override;

private:
    void paintThumbnail(QPainter &painter, const QRectF &area);
    void paintBadge(QPainter &painter, QPointF centre, qreal unit) const;
    void paintStars(QPainter &painter, QPointF left, qreal unit) const;
    QString remark() const;
    QString byline() const;

    QString m_path;
    int m_number;
    Preview m_preview;
    bool m_previewRequested = false;
    mz_record m_record{{}, 0, false, MZ_NO_BEST};
    mz_tally m_tally{}; // of a pack
    QPixmap m_thumbnail;
    QSize m_thumbnailSize;
    const Theme *m_thumbnailTheme = nullptr;
};
