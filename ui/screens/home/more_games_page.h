#pragma once

#include "widgets/page.h"
#include "widgets/picture_button.h"

class QGridLayout;

// A large picture for each of the further ways to play, with a line that says what it is.
class MoreGamesPage : public Page
{
    Q_OBJECT

public:
    explicit MoreGamesPage(QWidget *parent = nullptr);

    QString title() const override { return tr("More games"); }
    GameButton *addGame(const char *id, const QString &name, const QString &line,
                        const PictureButton::Picture &picture);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QGridLayout *m_choices;
    QList<GameButton *> m_buttons;
};
