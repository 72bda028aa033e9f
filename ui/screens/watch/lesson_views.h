// The parts of a lane that teach: the sentences, the pseudocode and the structure. Each fills the room that
// it is given, with text as large as its font's or as fits.
#pragma once

#include "frontend/lesson.h"

#include <QVariantAnimation>
#include <QWidget>

class LessonView : public QWidget
{
    Q_OBJECT

public:
    LessonView(const char *id, const QString &name);

protected:
    // Paints the card that it lies on, and returns the room inside.
    QRectF paintCard(QPainter &painter) const;
};

class SentenceView : public LessonView
{
    Q_OBJECT

public:
    SentenceView();
    void present(const mz_lesson &lesson);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_first, m_rest;
};

class CodeView : public LessonView
{
    Q_OBJECT

public:
    CodeView();
    void present(const mz_lesson &lesson);
    // For every line, in a card of that width.
    int heightWanted(int width) const;
    int heightOfLines(int lines) const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QFont fontWithin(qreal width) const;

    QStringList m_lines;
    int m_lit = -1;
};

class StructureView : public LessonView
{
    Q_OBJECT

public:
    StructureView();
    // The watch must last until the next call. Accepts null.
    void present(const mz_watch *watch, bool glide);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const mz_watch *m_watch = nullptr;
    QVariantAnimation m_glide;
};
