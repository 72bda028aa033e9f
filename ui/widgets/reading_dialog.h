#pragma once

#include "storage/maze_files.h"

#include <QDialog>

#include <vector>

class QListWidget;

// Offers the ways that a file can be read, each with a picture of the maze that it gives.
class ReadingDialog : public QDialog
{
    Q_OBJECT

public:
    struct Reading {
        QString wall;
        LoadedMaze loaded;
    };

    // The readings must outlive it.
    ReadingDialog(QWidget *parent, const QString &name, const std::vector<Reading> &readings);

    size_t chosen() const;

private:
    QListWidget *m_list;
};
