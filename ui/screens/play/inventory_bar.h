#pragma once

#include "storage/match.h"

#include <QWidget>

// The keys that the mouse holds, and how much cheese it has gathered. It hides where a maze has neither.
class InventoryBar : public QWidget
{
    Q_OBJECT

public:
    explicit InventoryBar(QWidget *parent = nullptr);
    void showGame(const mz_game &game);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<int> m_keys;
    QString m_cheeses;
};
