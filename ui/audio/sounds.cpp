#include "audio/sounds.h"

#include "audio/speaker.h"
#include "storage/settings.h"

namespace
{
constexpr int defaultVolume = 70;
constexpr auto volumeKey = "sound/volume";
constexpr auto mutedKey = "sound/muted";

int storedVolume()
{
    bool isNumber = false;
    const int volume = Settings().value(volumeKey).toInt(&isNumber);
    return isNumber ? qBound(0, volume, 100) : defaultVolume;
}
} // namespace

Sounds::Sounds(QObject *parent)
    : QObject(parent), m_volume(storedVolume()), m_muted(Settings().value(mutedKey).toBool())
{
}

Sounds::~Sounds()
{
    m_thread.quit();
    m_thread.wait();
}

void Sounds::prepare()
{
    if (m_speaker || m_muted)
        return;
    m_speaker = new Speaker;
    m_speaker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::started, m_speaker, &Speaker::findDevices);
    connect(&m_thread, &QThread::finished, m_speaker, &QObject::deleteLater);
    m_thread.setObjectName("sound");
    m_thread.start();
}

void Sounds::play(Sound sound)
{
    if (!m_muted && m_volume > 0) {
        prepare();
        const double gain = m_volume * m_volume / 10000.0; // the ear hears the square as even steps
        QMetaObject::invokeMethod(m_speaker,
                                  [speaker = m_speaker, sound, gain] { speaker->play(sound, gain); });
    }
    emit played(sound);
}

int Sounds::volume() const
{
    return m_volume;
}

void Sounds::setVolume(int percent)
{
    m_volume = qBound(0, percent, 100);
    Settings().setValue(volumeKey, m_volume);
}

bool Sounds::isMuted() const
{
    return m_muted;
}

void Sounds::setMuted(bool muted)
{
    m_muted = muted;
    Settings().setValue(mutedKey, muted);
    if (muted && m_speaker)
        QMetaObject::invokeMethod(m_speaker, &Speaker::silence);
}
