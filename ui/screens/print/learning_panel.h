#pragma once

#include "export/classroom.h"
#include "screens/print/source_panel.h"

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

// Mazes whose route spells a word, counts, or draws a picture.
class LearningPanel : public SourcePanel
{
    Q_OBJECT

public:
    // One of each kind.
    static QList<SourcePanel *> all(const QSettings &settings);

    QList<EntrySource> sources(const Series &series) const override;
    int usualPerPage() const override { return m_shape ? 1 : 0; }
    void save(QSettings &settings) const override;

private:
    LearningPanel(const char *id, const QString &name);
    void addWordRow(const QSettings &settings);
    void addStepRow(const QSettings &settings);
    void addPictureRow(const QSettings &settings);
    void choosePicture();

    QFormLayout *m_form;
    // It has one of these three.
    QLineEdit *m_words = nullptr;
    QSpinBox *m_step = nullptr;
    QComboBox *m_shape = nullptr;
    Recipe m_picture; // for its silhouette alone
};
