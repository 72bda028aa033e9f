#include "support/sandbox.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QTest>

Sandbox::Sandbox()
{
    qputenv("MOUSEMAZE_HOME", m_folder.path().toLocal8Bit());
}

Sandbox::~Sandbox()
{
    const auto unanswered = QCoreApplication::instance()->findChildren<QObject *>(awaitedDialog);
    qDeleteAll(unanswered);
    if (!unanswered.isEmpty())
        QTest::qFail("A dialog was awaited, but none came", __FILE__, __LINE__);
}

QString Sandbox::write(const QString &name, const QByteArray &bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}
