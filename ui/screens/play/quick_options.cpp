#include "screens/play/quick_options.h"

#include "bridge/settings.h"
#include "screens/common/recipe_form.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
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
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Quick Maze options"));
    auto *form = new RecipeForm(recipe);
    auto *time = new QSpinBox;
    time->setObjectName("seconds");
    time->setRange(1, MZ_MAX_SECONDS);
    time->setSingleStep(10);
    time->setSuffix(tr(" seconds"));
    time->setValue(seconds == MZ_UNTIMED ? MZ_QUICK_SECONDS : seconds);
    auto *untimed = new QCheckBox(tr("&Untimed"));
    QObject::connect(untimed, &QCheckBox::toggled, time, &QWidget::setDisabled);
    untimed->setObjectName("untimed");
    untimed->setChecked(seconds == MZ_UNTIMED);
    form->form()->addRow(tr("&Time:"), time);
    form->form()->addRow(QString(), untimed);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *column = new QVBoxLayout(&dialog);
    column->addWidget(form);
    column->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return QuickOptions{form->recipe(), untimed->isChecked() ? MZ_UNTIMED : time->value()};
}
