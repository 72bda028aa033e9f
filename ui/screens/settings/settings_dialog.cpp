#include "screens/settings/settings_dialog.h"

#include "screens/settings/key_form.h"
#include "widgets/appearance.h"
#include "widgets/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QTabWidget>

namespace
{
template <typename Choice>
QComboBox *choiceRow(QFormLayout *form, const char *id, const QString &label, const QStringList &names,
                     Choice chosen)
{
    auto *box = new QComboBox;
    box->setObjectName(id);
    box->addItems(names);
    box->setCurrentIndex(static_cast<int>(chosen));
    form->addRow(label, box);
    return box;
}
} // namespace

std::optional<Preferences> SettingsDialog::ask(QWidget *parent)
{
    Preferences chosen = Preferences::current();
    FormDialog dialog(parent, tr("Settings"));
    auto *general = new QWidget;
    auto *form = new QFormLayout(general);
    // Each language is named in itself, for someone who cannot read the present one.
    const QComboBox *language = choiceRow(
        form, "language", tr("&Language:"),
        {tr("As the system"), QStringLiteral("English"), QStringLiteral("简体中文")}, chosen.language);
    const QComboBox *theme =
        choiceRow(form, "theme", tr("&Theme:"),
                  {tr("As the system"), tr("Garden"), tr("Night"), tr("High contrast")}, chosen.theme);
    QSpinBox *speed =
        numberBox("speed", Preferences::slowestRun, Preferences::fastestRun, chosen.cellsPerSecond);
    speed->setSuffix(tr(" cells a second"));
    form->addRow(tr("Running &speed:"), speed);
    const QCheckBox *calm = checkRow(
        form, "reducedMotion", tr("Reduced &motion: no gliding, bouncing or confetti"), chosen.reducedMotion);
    const QCheckBox *relaxed =
        checkRow(form, "relaxed", tr("&Relaxed: no countdown, from the next maze on"), chosen.relaxed);
    auto *keys = new KeyForm(chosen.keys);
    auto *tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Settings"));
    tabs->addTab(general, tr("&General"));
    tabs->addTab(keys, tr("&Keys"));
    dialog.form()->addRow(tabs);
    QObject::connect(theme, &QComboBox::currentIndexChanged, &dialog,
                     [](int index) { applyTheme(static_cast<ThemeChoice>(index)); });
    if (!dialog.ask()) {
        applyTheme(chosen.theme);
        return {};
    }
    chosen.language = static_cast<Language>(language->currentIndex());
    chosen.theme = static_cast<ThemeChoice>(theme->currentIndex());
    chosen.cellsPerSecond = speed->value();
    chosen.reducedMotion = calm->isChecked();
    chosen.relaxed = relaxed->isChecked();
    chosen.keys = keys->keys();
    return chosen;
}
