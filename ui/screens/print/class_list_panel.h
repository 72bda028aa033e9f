#pragma once

#include "screens/print/source_panel.h"
#include "storage/class_list.h"

class QLabel;
class QPlainTextEdit;

// Names that are typed, pasted, dropped or opened, and what was made of them.
class ClassListPanel : public SourcePanel
{
    Q_OBJECT

public:
    explicit ClassListPanel(const QSettings &settings);

    QList<EntrySource> sources(const Series &series) const override;
    int usualPerPage() const override { return 1; }
    void save(QSettings &settings) const override;

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void open(const QString &path);
    void readText();

    QPlainTextEdit *m_text;
    QLabel *m_summary;
    ClassList m_list;
};
