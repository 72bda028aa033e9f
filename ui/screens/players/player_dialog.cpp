#include "screens/players/player_dialog.h"

#include "screens/players/mouse_card.h"
#include "widgets/form_dialog.h"
#include "widgets/labels.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace
{
constexpr int RemovedCode = QDialog::Accepted + 1;

// One of a row, among which the arrow keys choose, as they do among radio buttons.
class FurButton : public MouseCard
{
public:
    explicit FurButton(MouseLook mouse) : MouseCard({}, mouse, Look::Small)
    {
        setCheckable(true);
        setFixedSize(76, 80);
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        const int step = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
        if (step != 0) {
            QAbstractButton *next =
                group()->button((group()->id(this) + step + MouseLook::FurCount) % MouseLook::FurCount);
            next->setChecked(true);
            next->setFocus(Qt::TabFocusReason);
        } else if (event->key() == Qt::Key_Space) {
            MouseCard::keyPressEvent(event);
        } else {
            event->ignore(); // so that Enter means OK
        }
    }
};
} // namespace

QString PlayerDialog::nameProblem(const PlayerProfile &player)
{
    if (player.name.isEmpty())
        return tr("Type a name for this player.");
    const QList<PlayerProfile> others = Players::list(), removed = Players::removed();
    const auto isNamesake = [&](const PlayerProfile &other) {
        return other.id != player.id && other.shownName() == player.name;
    };
    if (std::any_of(others.begin(), others.end(), isNamesake))
        return tr("Another player is already called “%1”.").arg(player.name);
    if (std::any_of(removed.begin(), removed.end(), isNamesake))
        return tr("A removed player is called “%1”. Bring them back, or choose another name.")
            .arg(player.name);
    return {};
}

bool PlayerDialog::remove(QWidget *parent, const PlayerProfile &player)
{
    if (!confirm(parent,
                 tr("Remove “%1”? Their stars, times and runs are kept, and “Bring back” restores them.")
                     .arg(oneLine(player.shownName())),
                 tr("&Remove")))
        return false;
    const QString problem = Players::setRemoved(player.id, true);
    if (!problem.isEmpty())
        showProblem(parent, problem);
    return problem.isEmpty();
}

PlayerDialog::Outcome PlayerDialog::ask(QWidget *parent, PlayerProfile &player, mz_outfit worn)
{
    FormDialog dialog(parent, player.id.isEmpty() ? tr("New player") : tr("Change player"));
    auto *name = new QLineEdit(player.shownName());
    name->setObjectName("name");
    name->setMaxLength(Players::LongestName);
    name->selectAll();
    dialog.form()->addRow(tr("&Name:"), name);

    const QString furNames[MouseLook::FurCount] = {tr("Grey mouse"),  tr("Brown mouse"), tr("Ginger mouse"),
                                                   tr("White mouse"), tr("Blue mouse"),  tr("Lilac mouse")};
    QButtonGroup furs;
    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    dialog.form()->addRow(row);
    for (int fur = 0; fur < MouseLook::FurCount; fur++) {
        auto *button = new FurButton({fur, worn});
        button->setObjectName(QStringLiteral("fur%1").arg(fur));
        button->setAccessibleName(furNames[fur]);
        button->setToolTip(furNames[fur]);
        furs.addButton(button, fur);
        row->addWidget(button);
    }
    furs.button(std::clamp(player.fur, 0, MouseLook::FurCount - 1))->setChecked(true);

    if (!player.id.isEmpty() && Players::list().size() > 1) {
        auto *removal = new QPushButton(tr("&Remove this player…"));
        removal->setObjectName("remove");
        removal->setAutoDefault(false);
        removal->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        dialog.form()->addRow(removal);
        QObject::connect(removal, &QPushButton::clicked, &dialog, [dialog = &dialog, player] {
            if (remove(dialog, player))
                dialog->done(RemovedCode);
        });
    }
    const bool saved = dialog.ask([&] {
        PlayerProfile changed = player;
        changed.name = name->text().trimmed();
        changed.fur = furs.checkedId();
        QString problem = nameProblem(changed);
        if (problem.isEmpty())
            problem = Players::save(changed);
        if (problem.isEmpty())
            player = changed;
        return problem;
    });
    if (dialog.result() == RemovedCode)
        return Outcome::Removed;
    return saved ? Outcome::Saved : Outcome::Cancelled;
}
