#include "screens/levels/pack_tab.h"

#include "screens/levels/level_card.h"
#include "storage/levels.h"
#include "widgets/labels.h"

#include <QGridLayout>

PackTab::PackTab(const mz_pack &pack, Progress &progress, QWidget *parent)
    : LevelTab(parent), m_progress(progress)
{
    auto *grid = new QGridLayout;
    grid->setSpacing(2);
    const QStringList paths = Levels::pathsOf(pack);
    for (int i = 0; i < paths.size(); i++) {
        auto *card = new LevelCard(paths[i], i + 1);
        card->setPreview(Preview::of(paths[i]));
        connect(card, &LevelCard::clicked, this, [this, card] { emit levelChosen(card->path()); });
        grid->addWidget(card, i / 4, i % 4);
        m_cards.append(card);
    }

    auto *note = new LineLabel(14, false);
    note->setText(Levels::translated(pack.note));
    note->setAlignment(Qt::AlignCenter);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(grid, 1);
    column->addWidget(note);
    setFocusProxy(m_cards.constFirst());
}

void PackTab::refresh()
{
    for (LevelCard *card : std::as_const(m_cards))
        card->refresh(m_progress);
}

QString PackTab::summary() const
{
    int stars = 0;
    for (const LevelCard *card : m_cards)
        stars += card->record().stars;
    return tr("Stars: %1 of %2").arg(stars).arg(3 * m_cards.size());
}

bool PackTab::select(const QString &path)
{
    for (LevelCard *card : std::as_const(m_cards))
        if (card->path() == path) {
            setFocusProxy(card);
            return true;
        }
    return false;
}
