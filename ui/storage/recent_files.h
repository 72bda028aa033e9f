#pragma once

#include <QStringList>

// The maze files lately played, opened or saved.
namespace RecentFiles
{
// Bundled levels are left out.
void add(const QString &path);
// Newest first, and only those that are there now.
QStringList list();
} // namespace RecentFiles
