#include "screens/window/opener.h"

#include "storage/clipboard.h"
#include "storage/settings.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QTimer>

Opener::Opener(QWidget *window) : QObject(window), m_window(window)
{
    window->setAcceptDrops(true);
    QCoreApplication::instance()->installEventFilter(this);
}

void Opener::askForFile()
{
    QString folder = Settings().value("files/folder", Places::mazesFolder()).toString();
    if (!QFileInfo(folder).isDir())
        folder = QFileInfo(Places::mazesFolder()).isDir() ? Places::mazesFolder() : QDir::homePath();
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open maze"), folder, MazeFiles::openFilter());
    if (path.isEmpty())
        return;
    Settings().setValue("files/folder", QFileInfo(path).path());
    openFile(path);
}

void Opener::openFile(const QString &path)
{
    emit chosen(MazeSource::file(path));
}

void Opener::paste()
{
    emit chosen(Clipboard::source());
}

bool Opener::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FileOpen) {
        const QString path = static_cast<QFileOpenEvent *>(event)->file();
        // Opening a file now would replace the maze that the dialog is about.
        if (QGuiApplication::modalWindow())
            QApplication::beep();
        else
            QTimer::singleShot(0, this, [this, path] { openFile(path); });
        return true;
    }
    if (watched != m_window || (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop))
        return false;
    auto *drop = static_cast<QDropEvent *>(event);
    if (!MazeSource::isOffered(*drop->mimeData()))
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // Opening is deferred, so that the program dragged from does not wait on a message box.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this,
                           [this, source = MazeSource::offered(*drop->mimeData(), tr("Dropped maze"))] {
                               emit chosen(source);
                           });
    return true;
}
