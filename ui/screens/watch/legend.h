#pragma once

#include "widgets/board/watch_board.h"

// What the marks mean, and how many cells bear each.
class Legend : public QWidget
{
    Q_OBJECT

public:
    explicit Legend(QWidget *parent = nullptr);

    // Lists the marks that the algorithm has used so far, so that entries do not come and go. Null forgets
    // them.
    void describe(const mz_watch *watch);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Entry {
        mz_mark mark;
        uint32_t set;
        QString text;
        bool root = false;
    };

    QList<Entry> m_entries;
    bool m_used[MZ_MARK_KINDS] = {};
};
