#include "screens/editor/file_questions.h"

#include "storage/maze_files.h"
#include "widgets/labels.h"

#include <QApplication>
#include <QDateTime>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace
{
QString nameOf(const QString &path)
{
    return oneLine(QFileInfo(path).fileName());
}
} // namespace

FileQuestions::Answer FileQuestions::ask(const QString &question, const QString &yes,
                                         const QString &alternative, const QString &cancel,
                                         Answer byDefault) const
{
    QMessageBox box(QMessageBox::Question, QApplication::applicationDisplayName(), question,
                    QMessageBox::NoButton, m_parent);
    box.setTextFormat(Qt::PlainText);
    QHash<const QAbstractButton *, Answer> answers;
    const auto add = [&](Answer answer, const char *id, const QString &text, QMessageBox::ButtonRole role) {
        if (text.isEmpty())
            return;
        QPushButton *button = box.addButton(text, role);
        button->setObjectName(id);
        answers.insert(button, answer);
        if (answer == byDefault)
            box.setDefaultButton(button);
    };
    add(Answer::Yes, "yes", yes, QMessageBox::AcceptRole);
    add(Answer::Alternative, "otherwise", alternative, QMessageBox::DestructiveRole);
    add(Answer::Cancel, "cancel", cancel, QMessageBox::RejectRole);
    box.exec();
    return answers.value(box.clickedButton(), Answer::Cancel);
}

FileQuestions::Answer FileQuestions::saveChanges(const QString &name) const
{
    return ask(tr("Save the changes to “%1”?").arg(name), tr("&Save"), tr("&Discard"), tr("Cancel"),
               Answer::Yes);
}

FileQuestions::Answer FileQuestions::recover(const QString &name, const QDateTime &written) const
{
    return ask(tr("Mouse Maze stopped before “%1” was saved. A copy from %2 was kept.")
                   .arg(name, QLocale().toString(written, QLocale::ShortFormat)),
               tr("&Recover"), tr("&Discard"), tr("&Later"), Answer::Yes);
}

FileQuestions::Answer FileQuestions::discardForGood(const QString &problem) const
{
    return ask(tr("A copy of this drawing cannot be kept, so you could not bring it back.") + "\n\n" +
                   problem,
               {}, tr("&Discard"), tr("Cancel"), Answer::Cancel);
}

FileQuestions::Answer FileQuestions::overwriteChanged(const QString &path) const
{
    return ask(tr("“%1” has been changed outside this editor. Overwriting it loses those changes.")
                   .arg(nameOf(path)),
               tr("&Overwrite"), tr("Save &as…"), tr("Cancel"), Answer::Alternative);
}

FileQuestions::Answer FileQuestions::acceptLosses(const QString &path, const QStringList &losses) const
{
    const QString bullet = QStringLiteral("\n• ");
    return ask(tr("Before you save “%1” in this format:").arg(nameOf(path)) + u'\n' + bullet +
                   losses.join(bullet) + "\n\n" + tr("A .maze file keeps everything."),
               tr("&Save anyway"), tr("Save as .&maze…"), tr("Cancel"), Answer::Alternative);
}

FileQuestions::Answer FileQuestions::explainRefusal(const QString &path, const QString &refusal) const
{
    return ask(tr("“%1” cannot be saved in this format. %2").arg(nameOf(path), refusal) + "\n\n" +
                   tr("A .maze file keeps everything."),
               {}, tr("Save as .&maze…"), tr("Cancel"), Answer::Alternative);
}

SaveTarget FileQuestions::whereToSave(const SaveTarget &suggestion) const
{
    const QStringList formats = MazeFiles::saveFormats();
    QStringList filters;
    for (const QString &format : formats)
        filters << MazeFiles::filterFor(format);
    QString filter = filters.value(formats.indexOf(suggestion.format), filters.first());
    for (QString path = suggestion.path;;) {
        path = QFileDialog::getSaveFileName(m_parent, tr("Save maze"), path, filters.join(";;"), &filter);
        // Formats may share a suffix; then the chosen one counts.
        const QString chosen = formats.value(filters.indexOf(filter), formats.first());
        if (path.isEmpty() || path.endsWith(u'.' + MazeFiles::suffixOf(chosen), Qt::CaseInsensitive))
            return {path, chosen};
        if (const QString named = MazeFiles::saveFormatOf(path); !named.isEmpty())
            return {path, named};
        path += u'.' + MazeFiles::suffixOf(chosen);
        if (mayWriteTo(path))
            return {path, chosen};
    }
}

QString FileQuestions::whereToSavePack(const QString &suggestion) const
{
    const QString suffix = "." MZ_MAZEPACK_EXTENSION;
    for (QString path = suggestion;;) {
        path = QFileDialog::getSaveFileName(m_parent, tr("Save pack"), path, tr("Packs (*%1)").arg(suffix));
        if (path.isEmpty() || path.endsWith(suffix, Qt::CaseInsensitive) || mayWriteTo(path += suffix))
            return path;
    }
}

bool FileQuestions::mayWriteTo(const QString &path) const
{
    return !QFileInfo::exists(path) || ask(tr("“%1” already exists. Replace it?").arg(nameOf(path)),
                                           tr("&Replace"), {}, tr("Cancel"), Answer::Cancel) == Answer::Yes;
}
