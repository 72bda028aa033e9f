#pragma once

#include "frontend/check.h"

#include <QCoreApplication>

// What the live check has to say beyond its figures.
struct CheckWarnings {
    Q_DECLARE_TR_FUNCTIONS(CheckWarnings)
public:
    // The gravest comes first.
    static QStringList of(const mz_findings &facts);

private:
    static QString aboutIdleItems(const mz_findings &facts);
};
