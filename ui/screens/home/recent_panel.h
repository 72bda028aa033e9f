#pragma once

#include <QWidget>

class GameButton;

// A button for each of the latest mazes. It hides itself while there are none.
class RecentPanel : public QWidget
{
    Q_OBJECT

public:
    explicit RecentPanel(QWidget *parent = nullptr);

    void refresh();

signals:
    void chosen(const QString &path);

private:
    QList<GameButton *> m_buttons;
    QStringList m_paths;
};
