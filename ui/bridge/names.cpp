#include "bridge/names.h"

#include <QLocale>

#include <cstring>

namespace
{
struct Entry {
    const char *name, *label;
};

constexpr Entry generators[] = {
    {"union-find", QT_TRANSLATE_NOOP("Names", "Union-find")},
    {"kruskal", QT_TRANSLATE_NOOP("Names", "Kruskal")},
    {"backtracker", QT_TRANSLATE_NOOP("Names", "Backtracker")},
};

template <size_t count>
QString labelIn(const Entry (&entries)[count], const char *name)
{
    for (const Entry &entry : entries)
        if (std::strcmp(entry.name, name) == 0)
            return Names::tr(entry.label);
    return QString::fromUtf8(name);
}
} // namespace

QString Names::generator(const char *name)
{
    return labelIn(generators, name);
}

QString Names::clock(qint64 seconds)
{
    const auto padded = [](qint64 value) {
        return QStringLiteral(":%1").arg(value % 60, 2, 10, QLatin1Char('0'));
    };
    if (seconds < 3600)
        return QString::number(seconds / 60) + padded(seconds);
    return QString::number(seconds / 3600) + padded(seconds / 60) + padded(seconds);
}

QString Names::duration(qint64 ms)
{
    if (ms >= 100'000)
        return clock(ms / 1000);
    return tr("%1 s", "seconds").arg(QLocale().toString(static_cast<double>(ms) / 1000, 'f', 1));
}
