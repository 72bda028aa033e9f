// Qt connects to an audio server once in a process, so each test starts this program again as the player.
#include "audio/mixer.h"
#include "support/sandbox.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>
#include <QtEndian>

#include <cstdio>

namespace
{
// Plays the win sound at full volume for each "w" on its input, and ends at anything else.
int runPlayer()
{
    Sounds sounds;
    sounds.setVolume(100);
    int played = 0;
    QObject::connect(&sounds, &Sounds::played, &sounds, [&played] { played++; });
    sounds.prepare();
    while (std::getchar() == 'w')
        sounds.play(Sound::Win);
    QTest::qWait(200); // so that the sound thread has tried to play them
    std::printf("%d", played);
    return 0;
}

class Child : public QProcess
{
public:
    Child(const Sandbox &home, const QString &program, const QStringList &arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *folder : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "PIPEWIRE_RUNTIME_DIR"})
            environment.insert(folder, home.path(""));
        environment.insert("PULSE_SERVER", "unix:" + home.path("socket"));
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.path("no-bus"));
        setProcessEnvironment(environment);
        start(program, arguments);
    }
    ~Child() override
    {
        kill();
        waitForFinished();
    }
    QByteArray output() { return waitForFinished() ? readAllStandardOutput() : QByteArray("unfinished"); }
};

void expectCleanEnd(Child &player, const QByteArray &played)
{
    player.closeWriteChannel();
    QCOMPARE(player.output(), played);
    QCOMPARE(player.exitStatus(), QProcess::NormalExit);
    QCOMPARE(player.exitCode(), 0);
}

// A busy machine may leave gaps of silence, which lose nothing.
QList<qint16> audible(const QByteArray &bytes)
{
    QList<qint16> samples;
    for (qsizetype at = 0; at + 1 < bytes.size(); at += 2)
        if (const auto sample = qFromLittleEndian<qint16>(bytes.constData() + at))
            samples.append(sample);
    return samples;
}
} // namespace

class SoundsTest : public QObject
{
    Q_OBJECT

private slots:
    void theWholeWinSoundReachesTheServer()
    {
        for (const char *program : {"pulseaudio", "parec", "pactl"})
            if (QStandardPaths::findExecutable(program).isEmpty())
                QSKIP("PulseAudio is not installed");
        constexpr int patienceMs = 30000;
        const Sandbox home;
        const Child server(
            home, "pulseaudio",
            {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes", "-L",
             "module-null-sink sink_name=t rate=48000 channels=1 format=s16le norewinds=1", "-L",
             "module-native-protocol-unix auth-anonymous=1 socket=" + home.path("socket")});
        const auto lists = [&home](const char *kind) {
            return !Child(home, "pactl", {"list", "short", kind}).output().isEmpty();
        };
        QTRY_VERIFY_WITH_TIMEOUT(lists("sinks"), patienceMs);
        Child ear(home, "parec",
                  {"-d", "t.monitor", "--format=s16le", "--rate=48000", "--channels=1", "--latency-msec=20"});
        QVERIFY(ear.waitForReadyRead(patienceMs));

        QFile file(":/sounds/win.wav");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray wave = file.readAll();
        const QList<qint16> win = audible(wave.mid(wave.indexOf("data") + 8));
        QVERIFY(win.size() > 48000);

        // The second time round, the stream that was let go has to be opened again.
        Child player(home, QCoreApplication::applicationFilePath(), {"player"});
        QByteArray heard;
        for (const QList<qint16> &expected : {win, win + win}) {
            player.write("w");
            QTRY_VERIFY_WITH_TIMEOUT(audible(heard += ear.readAll()).size() >= expected.size(), patienceMs);
            QCOMPARE(audible(heard), expected);
            QTRY_VERIFY_WITH_TIMEOUT(!lists("sink-inputs"), patienceMs);
        }

        player.write("w");
        QVERIFY(QTest::qWaitFor([&lists] { return lists("sink-inputs"); }, patienceMs));
        expectCleanEnd(player, "3");
    }

    void withNoDeviceItIsSilentAndOtherwiseTheSame()
    {
        const Sandbox home;
        Child player(home, QCoreApplication::applicationFilePath(), {"player"});
        player.write("www");
        expectCleanEnd(player, "3");
    }

    void everySoundIsHeardAndEnds()
    {
        for (const Sound sound :
             {Sound::Button, Sound::Step, Sound::Bump, Sound::Warning, Sound::Win, Sound::Lose, Sound::Pickup,
              Sound::Portal, Sound::Skid, Sound::Scrape, Sound::Drop, Sound::Crumble, Sound::Gate, Sound::Pad,
              Sound::Sulk, Sound::Caught}) {
            Mixer mixer;
            mixer.start(sound, 1);
            const std::vector<qint16> samples = mixer.take(2000 * Mixer::samplesPerMs);
            QVERIFY(*std::max_element(samples.begin(), samples.end()) > 3000);
            QVERIFY(mixer.isQuiet());
        }
    }

    void aBurstOfStepsIsNoLouderThanOne()
    {
        Mixer one, burst;
        one.start(Sound::Step, 1);
        for (int step = 0; step < 200; step++)
            burst.start(Sound::Step, 1);
        QVERIFY(burst.take(4800) == one.take(4800));
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == "player")
        return runPlayer();
    SoundsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "test_sounds.moc"
