#pragma once

#include "screens/print/source_panel.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;
class RecipeForm;

// The worksheet dialog's choice of what to print. It shows only the rows that bear on that.
class MazesForm : public QWidget
{
    Q_OBJECT

public:
    // Here and in save(), the settings are in the dialog's group.
    MazesForm(QSettings &settings, QWidget *parent);

    // It may have to read a picture first, with the window alive.
    QList<EntrySource> sources();
    // 0 for any.
    int age() const;
    bool hasSeed() const { return uses(SourcePanel::SeedRow); }
    void reseed();
    // A book gets at least its usual number of mazes, and worksheets get the layout that their mazes want.
    void suitKind(bool book);
    void save(QSettings &settings) const;

signals:
    void changed();
    void perPageSuggested(int mazes);

private:
    void addSeriesRows(const QSettings &settings);
    const SourcePanel &panel() const;
    bool uses(SourcePanel::SharedRow row) const { return panel().sharedRows() & row; }
    Recipe recipe() const;
    void showRows();
    void suggestPerPage();

    QList<SourcePanel *> m_panels;
    int m_countBeforeBook = 0;
    Recipe m_silhouette; // the word or picture that was last loaded
    bool m_hasSilhouette = true;
    QFormLayout *m_form;
    RecipeForm *m_recipe = nullptr;
    QComboBox *m_source, *m_age, *m_difficulty, *m_puzzle, *m_mix;
    QCheckBox *m_more = nullptr;
    QSpinBox *m_count = nullptr, *m_puzzleSide = nullptr, *m_seed = nullptr;
};
