#pragma once

#include <functional>

class QObject;

// Calls `save` on the window's thread when the user logs out, and on SIGTERM, SIGHUP or SIGINT. A dialog may
// be open at the time, and `save` must not open one. A signal then ends the program, as it would have done.
// Call this once.
void saveOnShutdown(QObject *context, const std::function<void()> &save);
