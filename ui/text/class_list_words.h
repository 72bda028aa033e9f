#pragma once

#include "frontend/class_list.h"

#include <QCoreApplication>

// What came of reading a class list, in sentences.
class ClassListWords
{
    Q_DECLARE_TR_FUNCTIONS(ClassListWords)

public:
    // How many names there are, and then what was assumed.
    static QStringList summary(const mz_class_list &list);
    static QString problem(const maze_error &error);
    // For the pupils whose mazes show only their first names.
    static QString shortened(const QStringList &pupils);
};
