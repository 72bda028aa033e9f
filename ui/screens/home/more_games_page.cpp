#include "screens/home/more_games_page.h"

#include "widgets/heading_row.h"
#include "widgets/labels.h"

#include <QBoxLayout>
#include <QGridLayout>

MoreGamesPage::MoreGamesPage(QWidget *parent) : Page(parent), m_choices(new QGridLayout)
{
    auto *column = new QVBoxLayout(this);
    column->addLayout(headingRow(MoreGamesPage::title(), makeBackButton()));
    column->addStretch(1);
    column->addLayout(m_choices);
    column->addStretch(1);
}

GameButton *MoreGamesPage::addGame(const char *id, const QString &name, const QString &line,
                                   const PictureButton::Picture &picture)
{
    auto *button = new PictureButton(name, picture, GameButton::Look::Large, this);
    button->setObjectName(id);
    button->setAccessibleDescription(line);
    connect(button, &GameButton::pressed, this, [this, button] { setFocusProxy(button); });
    auto *label = new QLabel(line);
    setGameFont(label, 15, false);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    label->setMargin(6);
    const int place = int(m_buttons.size());
    m_choices->addWidget(button, 0, place);
    m_choices->addWidget(label, 1, place);
    m_choices->setColumnStretch(place, 1);
    m_buttons.append(button);
    setFocusProxy(m_buttons.constFirst());
    return button;
}

void MoreGamesPage::resizeEvent(QResizeEvent *event)
{
    // The choices keep their shape in a wide or a tall window.
    const int wide = std::min(width() - 24, height() * 8 / 5), margin = (width() - 24 - wide) / 2;
    m_choices->setContentsMargins(margin, 0, margin, 0);
    m_choices->setRowMinimumHeight(0, wide * 7 / 20);
    Page::resizeEvent(event);
}
