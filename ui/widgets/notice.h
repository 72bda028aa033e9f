#pragma once

#include <QWidget>

class QLabel;

// A message in a strip across a page. It blocks nothing, and stays until it is dismissed.
class Notice : public QWidget
{
    Q_OBJECT

public:
    // The page's focus proxy gets the keyboard back afterwards.
    explicit Notice(QWidget *page);

    // An empty list hides the notice.
    void tell(const QStringList &sentences);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *m_text;
};
