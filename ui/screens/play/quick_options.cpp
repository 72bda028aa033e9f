#include "screens/play/quick_options.h"

#include "bridge/settings.h"
#include "screens/common/form_dialog.h"
#include "screens/common/recipe_form.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

QuickOptions QuickOptions::load()
{
    Settings settings;
    settings.beginGroup("quick");
    QuickOptions options{Recipe::load(settings)};
    bool valid = false;
    const int seconds = settings.value("seconds").toInt(&valid);
    if (valid && seconds >= 0 && seconds <= MZ_MAX_SECONDS)
        options.seconds = seconds;
    return options;
}

void QuickOptions::save() const
{
    Settings settings;
    settings.beginGroup("quick");
    recipe.save(settings);
    settings.setValue("seconds", seconds);
}

std::optional<QuickOptions> QuickOptions::ask(QWidget *parent) const
{
    FormDialog dialog(parent, tr("Quick Maze options"));
    const auto *form = new RecipeForm(dialog.form(), recipe);
    QSpinBox *time =
        numberBox("seconds", 1, MZ_MAX_SECONDS, seconds == MZ_UNTIMED ? MZ_QUICK_SECONDS : seconds);
    time->setSingleStep(10);
    time->setSuffix(tr(" seconds"));
    auto *untimed = new QCheckBox(tr("&Untimed"));
    QObject::connect(untimed, &QCheckBox::toggled, time, &QWidget::setDisabled);
    untimed->setObjectName("untimed");
    untimed->setChecked(seconds == MZ_UNTIMED);
    dialog.form()->addRow(tr("&Time:"), time);
    dialog.form()->addRow(QString(), untimed);
    if (!dialog.ask())
        return {};
    return QuickOptions{form->recipe(), untimed->isChecked() ? MZ_UNTIMED : time->value()};
}
