#include "screens/levels/pack_tab.h"

#include "screens/levels/level_card.h"
#include "storage/journey.h"
#include "storage/levels.h"
#include "text/journey_words.h"
#include "widgets/labels.h"

#include <QGridLayout>

PackTab::PackTab(const mz_pack &pack, Progress &progress, QWidget *parent)
    : LevelTab(parent), m_pack(pack), m_progress(progress)
{
    auto *grid = new QGridLayout;
    grid->setSpacing(2);
    const QStringList paths = Levels::pathsOf(pack);
    for (int i = 0; i < paths.size(); i++) {
        auto *card = new LevelCard(paths[i], i + 1);
        connect(card, &LevelCard::clicked, this, [this, card] { emit levelChosen(card->path()); });
        grid->addWidget(card, i / 4, i % 4);
        m_cards.append(card);
    }

    auto *note = new LineLabel(14, false);
    note->setText(Levels::translated(pack.note));
    note->setAlignment(Qt::AlignCenter);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 0, 10, 8);
    column->addLayout(grid, 1);
    column->addWidget(note);
}

void PackTab::refresh()
{
    for (LevelCard *card : std::as_const(m_cards)) {
        if (card->state() == Preview::State::Waiting)
            card->setPreview(Preview::of(card->path()));
        card->refresh(m_progress);
    }
    if (!focusProxy())
        setFocusProxy(m_cards.at(qsizetype(Journey(m_progress).levelToPlay(&m_pack) - m_pack.first_level)));
}

QString PackTab::summary() const
{
    return JourneyWords::stars(Journey(m_progress).tally(&m_pack));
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
