#pragma once

#include "frontend/micromouse.h"

#include <QCoreApplication>

#include <optional>

// What the window and the command line say of a programmed mouse.
class MicromouseWords
{
    Q_DECLARE_TR_FUNCTIONS(MicromouseWords)

public:
    // Why mz_simulator_create() failed.
    static QString refusal(const maze_error &error);
    // Whether it has reached the cheese, and why the program has ended, if it has.
    static QString outcome(const mz_simulator *simulator, std::optional<int> exitCode);
    // Empty if the mouse starts where the protocol says.
    static QString unusualStart(const mz_simulator *simulator);
    // A dash if there is none yet.
    static QString stat(const mz_simulator *simulator, mz_stat stat);
    static QStringList takeLog(mz_simulator *simulator);

private:
    static QString ending(const mz_simulator_status &status, std::optional<int> exitCode);
};
