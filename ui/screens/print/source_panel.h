#pragma once

#include "export/entry_source.h"

#include <QWidget>

// One of the things that the worksheet dialog can print, and the choices that are its own. Its settings
// are in the group that the dialog has begun.
class SourcePanel : public QWidget
{
    Q_OBJECT

public:
    // The dialog's own rows, which it shows under a panel that uses them. They make the Series.
    enum SharedRow {
        CountRow = 1,
        DifficultyRow = 2,
        RecipeRows = 4, // grid, shape, size, generator and bridges
        MixRow = 8,
        SeedRow = 16,
        AgeRow = 32,
        PuzzleRows = 64 // kind and size
    };

    // `id` is its object's name, which is kept in the settings. `name` is its item in the list.
    SourcePanel(const char *id, const QString &name, int sharedRows) : m_name(name), m_sharedRows(sharedRows)
    {
        setObjectName(id);
    }

    const QString &name() const { return m_name; }
    int sharedRows() const { return m_sharedRows; }

    // It must be quick: slow work belongs in an EntrySource::Maker, whose entry can carry a problem.
    virtual QList<EntrySource> sources(const Series &series) const = 0;
    // How many go on a page when the panel is chosen; 0 leaves that as it is.
    virtual int usualPerPage() const { return 0; }
    virtual void save(QSettings & /*settings*/) const {}

    // A form with hidden rows writes out of bounds in Qt 6.4 if a row's height follows its width.
    bool hasHeightForWidth() const override { return false; }

signals:
    void changed();

private:
    QString m_name;
    int m_sharedRows;
};
