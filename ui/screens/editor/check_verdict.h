#pragma once

#include <QLabel>

// The live check's headline, with a badge whose shape says as much as its colour.
class CheckVerdict : public QLabel
{
    Q_OBJECT

public:
    enum class Mood { Good, Bad, Unsure, Waiting };

    explicit CheckVerdict(QWidget *parent = nullptr);
    void announce(Mood mood, const QString &text);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Mood m_mood = Mood::Unsure;
};
