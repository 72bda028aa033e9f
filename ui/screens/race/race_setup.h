#pragma once

#include "frontend/race.h"
#include "widgets/page.h"

class QLayout;

// The choices for a race, in pictures. Each is remembered as it is made.
class RaceSetup : public Page
{
    Q_OBJECT

public:
    explicit RaceSetup(QWidget *parent = nullptr);

    const mz_race_options &options() const { return m_options; }
    QString title() const override { return tr("Two players"); }

signals:
    void startRequested();

private:
    struct Choice {
        int value;
        const char *id;
        QString text;
    };
    QLayout *makeChoices(const QString &heading, int mz_race_options::*option,
                         void (*paint)(QPainter &, const QRectF &, int), const QList<Choice> &choices);

    mz_race_options m_options;
};
