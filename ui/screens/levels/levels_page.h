#pragma once

#include "screens/common/page.h"

class LevelCard;
class Progress;
class QLabel;

// The level chooser.
class LevelsPage : public Page
{
    Q_OBJECT

public:
    explicit LevelsPage(Progress &progress, QWidget *parent = nullptr);

    QString title() const override { return tr("Levels"); }
    // The level that has the focus when the page next shows.
    void select(const QString &path);

signals:
    void levelChosen(const QString &path);
    void editChosen(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    Progress &m_progress;
    QList<LevelCard *> m_cards;
    QLabel *m_total;
};
