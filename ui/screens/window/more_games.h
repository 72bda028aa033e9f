#pragma once

#include "widgets/picture_button.h"

class MainWindow;

struct MoreGame {
    const char *id;
    QString name, line;
    PictureButton::Picture picture;
    std::function<void(MainWindow &)> start;
};

// What the More games page and the Go menu offer.
QList<MoreGame> moreGames();
