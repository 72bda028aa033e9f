#pragma once

#include "storage/players.h"
#include "widgets/page.h"

class QScrollArea;

// "Who is playing?": a big card for each player's mouse, and one that adds a player.
class PlayersPage : public Page
{
    Q_OBJECT

public:
    explicit PlayersPage(QWidget *parent = nullptr);

    QString title() const override { return tr("Players"); }

signals:
    void chosen(const QString &id);
    // The name or the mouse of whoever is playing has changed, or they have been removed.
    void currentChanged();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Tile {
        GameButton *card, *change; // the last tile has nothing to change
    };

    // Reads the players afresh, since another copy of the game may have changed them.
    void refresh(const QString &focusedId);
    void addTile(GameButton *card, GameButton *change);
    void arrange();
    void add();
    void change(const QString &id);
    void offerRemoved();

    QScrollArea *m_scroll;
    GameButton *m_bringBack;
    QList<Tile> m_tiles;
};
