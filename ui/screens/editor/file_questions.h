#pragma once

#include <QCoreApplication>

class QDateTime;
class QWidget;

struct SaveTarget {
    QString path, format;
};

// What a Document asks its author.
class FileQuestions
{
    Q_DECLARE_TR_FUNCTIONS(FileQuestions)

public:
    // Closing a question is Cancel.
    enum class Answer { Yes, Alternative, Cancel };

    explicit FileQuestions(QWidget *parent) : m_parent(parent) {}

    // Alternative: discard them.
    Answer saveChanges(const QString &name) const;
    Answer recover(const QString &name, const QDateTime &written) const;
    // For a drawing that cannot be kept as the discarded one.
    Answer discardForGood(const QString &problem) const;
    // Alternative: save under another name.
    Answer overwriteChanged(const QString &path) const;
    Answer acceptLosses(const QString &path, const QStringList &losses) const;
    Answer explainRefusal(const QString &path, const QString &refusal) const;

    // The path has one of the format's suffixes. It is empty if the author cancelled.
    SaveTarget whereToSave(const SaveTarget &suggestion) const;
    QString whereToSavePack(const QString &suggestion) const;

private:
    // For a name that a file dialog has not seen, and so has not asked about.
    bool mayWriteTo(const QString &path) const;
    // An empty text leaves its button out.
    Answer ask(const QString &question, const QString &yes, const QString &alternative, const QString &cancel,
               Answer byDefault) const;

    QWidget *m_parent;
};
