#pragma once

#include "frontend/lesson.h"

#include <QCoreApplication>

// The wording of what the core names in a lesson. An unknown name gives nothing.
class LessonWords
{
    Q_DECLARE_TR_FUNCTIONS(LessonWords)

public:
    static QString sentence(const mz_sentence &sentence);
    static QString codeLine(const char *name);
    // A structure's heading, or a chip's word.
    static QString inDiagram(const char *name);
};
