#pragma once

#include <QWidget>

// One view of the levels page. Its focus proxy, if it has one, is the control to begin on.
class LevelTab : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    // Called each time the tab shows.
    virtual void refresh() = 0;
    // For the corner of the page.
    virtual QString summary() const = 0;
    // Returns false if the maze does not belong here.
    virtual bool select(const QString & /*path*/) { return false; }

signals:
    void levelChosen(const QString &path);
    void editChosen(const QString &path);
};
