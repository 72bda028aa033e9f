#pragma once

#include <QStackedWidget>

class Page;

// The window's pages, and the way back through those that led to the current one.
class PageStack : public QStackedWidget
{
    Q_OBJECT

public:
    using QStackedWidget::QStackedWidget;

    Page *current() const;
    const QList<Page *> &trail() const { return m_trail; }
    // Makes `trail` the way back, first page first, and shows the last. Pages that drop out are asked with
    // mayLeave().
    bool go(const QList<Page *> &trail);
    // On from the current page, or back to a page that led here.
    bool open(Page *page);
    void back();
    // Asks every page on the trail.
    bool mayLeaveAll();

signals:
    void pageChanged();

private:
    QList<Page *> m_trail;
};
