#pragma once

#include "storage/preferences.h"

#include <optional>

class QWidget;

class SettingsDialog
{
    Q_DECLARE_TR_FUNCTIONS(SettingsDialog)

public:
    // The theme changes as it is chosen, and changes back on Cancel.
    static std::optional<Preferences> ask(QWidget *parent);
};
