#pragma once

#include <maze/status.h>

#include <functional>

class QString;
class QWidget;

// Runs work on another thread and waits for it. If that takes more than a moment, the window stays alive
// behind a progress bar with Cancel. Returns false if the player cancelled.
bool runJob(QWidget *parent, const QString &label, const std::function<void(const maze_monitor *)> &work);
