#pragma once

#include <QLockFile>

// Keeps other copies of the game from a small file for the moment that it takes to write it.
class BriefLock : public QLockFile
{
public:
    // A kill can leave a lock that names no owner, which Qt would respect for 30 seconds. However short this
    // time, Qt cannot remove the lock of a program that is running.
    explicit BriefLock(const QString &path) : QLockFile(path + ".lock") { setStaleLockTime(300); }

    bool take() { return tryLock(1000); }
};
