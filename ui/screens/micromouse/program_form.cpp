#include "screens/micromouse/program_form.h"

#include "render/icons.h"
#include "storage/atomic_file.h"
#include "storage/settings.h"
#include "widgets/labels.h"

#include <QAction>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QProcess>

namespace
{
#ifdef Q_OS_WIN
constexpr char firstStarter[] = "py wall_follower.py";
#else
constexpr char firstStarter[] = "python3 wall_follower.py";
#endif
} // namespace

ProgramForm::ProgramForm(QWidget *parent)
    : QWidget(parent), m_command(new QLineEdit(Settings().value("micromouse/command").toString())),
      m_folder(new QLineEdit(Settings().value("micromouse/folder", QDir::homePath()).toString()))
{
    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("Command"), m_command);
    form->addRow(tr("Folder"), m_folder);
    m_command->setObjectName("command");
    m_command->setPlaceholderText(tr("Such as python3 mouse.py"));
    m_folder->setObjectName("folder");
    setFocusProxy(m_command);
    setGameFont(this, 13, false);

    QAction *browse = m_folder->addAction(iconFor(Icon::Open), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose the program's folder"));
    connect(browse, &QAction::triggered, this, [this, browse] {
        if (const QString chosen = askForFolder(browse->text()); !chosen.isEmpty())
            m_folder->setText(chosen);
    });
    for (const QLineEdit *field : {m_command, m_folder})
        connect(field, &QLineEdit::returnPressed, this, &ProgramForm::returnPressed);
}

QStringList ProgramForm::command() const
{
    return QProcess::splitCommand(m_command->text());
}

QString ProgramForm::folder() const
{
    return m_folder->text();
}

void ProgramForm::remember() const
{
    Settings settings;
    settings.setValue("micromouse/command", m_command->text());
    settings.setValue("micromouse/folder", folder());
}

QString ProgramForm::askForFolder(const QString &title)
{
    return QDir::toNativeSeparators(QFileDialog::getExistingDirectory(this, title, folder()));
}

// A file that is there already may hold a pupil's work, so it stays.
QString ProgramForm::copyStarters(const QString &folder)
{
    const QFileInfoList starters = QDir(":/starters").entryInfoList();
    for (const QFileInfo &starter : starters) {
        const QString copy = QDir(folder).filePath(starter.fileName());
        QFile original(starter.filePath());
        if (QFileInfo::exists(copy) || !original.open(QIODevice::ReadOnly))
            continue;
        if (QString problem = AtomicFile::write(copy, original.readAll()); !problem.isEmpty())
            return problem;
    }
    return {};
}

void ProgramForm::offerStarters()
{
    const QString chosen = askForFolder(tr("Choose a folder for the starter programs"));
    if (chosen.isEmpty())
        return;
    if (const QString problem = copyStarters(chosen); !problem.isEmpty())
        return showProblem(this, problem);
    m_folder->setText(chosen);
    m_command->setText(firstStarter);
    remember();
    emit startersCopied();
}
