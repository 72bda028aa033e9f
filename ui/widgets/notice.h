#pragma once

#include <QWidget>

class QLabel;

// A strip that tells something without stopping anybody, until it is dismissed.
class Notice : public QWidget
{
    Q_OBJECT

public:
    // The page's focus proxy gets the keyboard back afterwards.
    explicit Notice(QWidget *page);

    // No sentences hide it.
    void tell(const QStringList &sentences);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *m_text;
};
