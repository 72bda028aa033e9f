#pragma once

#include <QVariantAnimation>
#include <QWidget>

// What lies over the board: confetti for a moment after a win, or the sleeping mouse that hides a paused
// maze.
class BoardCover : public QWidget
{
    Q_OBJECT

public:
    explicit BoardCover(QWidget *parent = nullptr);

    void throwConfetti();
    // A shorter shower, with a word or two in it. With reduced motion, only the words.
    void cheer(const QString &words);
    void hideBoard();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void startFalling(int ms, const QString &words);
    void paintWords(QPainter &painter, qreal progress) const;

    QVariantAnimation m_fall;
    QString m_words;
};
