#pragma once

#include <QWidget>

// The cheeses eaten, as pictures: a row of places that fill up, and a wheel for each row that was filled.
class CheeseTray : public QWidget
{
    Q_OBJECT

public:
    explicit CheeseTray(QWidget *parent = nullptr);

    // A full row stays while its last cheese is being celebrated.
    void showCheeses(int cheeses, bool celebrating);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_wheels = 0, m_wedges = 0;
};
