#include "screens/levels/levels_page.h"

#include "bridge/levels.h"
#include "screens/common/labels.h"
#include "screens/levels/level_card.h"

#include <QGridLayout>

LevelsPage::LevelsPage(Progress &progress, QWidget *parent)
    : Page(parent), m_progress(progress), m_total(new QLabel)
{
    auto *heading = new LineLabel(22, true);
    heading->setText(tr("Choose a level"));
    m_total->setFont(gameFont(15));
    auto *top = new QHBoxLayout;
    top->setSpacing(10);
    top->addWidget(makeBackButton());
    top->addWidget(heading, 1);
    top->addWidget(m_total);

    auto *grid = new QGridLayout;
    grid->setSpacing(2);
    const QStringList paths = Levels::pack("classic");
    for (int i = 0; i < paths.size(); i++) {
        auto *card = new LevelCard(paths[i], i + 1);
        connect(card, &LevelCard::clicked, this, [this, card] { emit levelChosen(card->path()); });
        grid->addWidget(card, i / 4, i % 4);
        m_cards.append(card);
    }

    auto *warning = new LineLabel(14, false);
    warning->setText(tr("Two of these mazes have no way out! Spot one and press “No way out!” to win."));
    warning->setAlignment(Qt::AlignCenter);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 8);
    column->addLayout(top);
    column->addLayout(grid, 1);
    column->addWidget(warning);
    setFocusProxy(m_cards.constFirst());
}

void LevelsPage::select(const QString &path)
{
    for (LevelCard *card : std::as_const(m_cards))
        if (card->path() == path)
            setFocusProxy(card);
}

void LevelsPage::showEvent(QShowEvent *event)
{
    int stars = 0;
    for (LevelCard *card : std::as_const(m_cards)) {
        card->refresh(m_progress);
        stars += card->record().stars;
    }
    m_total->setText(tr("Stars: %1 of %2").arg(stars).arg(3 * m_cards.size()));
    Page::showEvent(event);
}
