#include "audio/mixer.h"

#include <QFile>
#include <QtEndian>

#include <algorithm>
#include <array>

namespace
{
// Repeats that come closer than this would pile up into a buzz.
constexpr int shortestRepeat = 45 * Mixer::samplesPerMs;

QByteArray samplesOf(Sound sound)
{
    constexpr std::array names{"button", "step",   "bump", "warning", "win",  "lose", "pickup", "portal",
                               "skid",   "scrape", "drop", "crumble", "gate", "pad",  "sulk",   "caught"};
    constexpr int headerBytes = 44; // as resources/sounds/synthesise.py writes them
    QFile file(QStringLiteral(":/sounds/%1.wav").arg(QLatin1String(names.at(size_t(sound)))));
    return file.open(QIODevice::ReadOnly) && file.seek(headerBytes) ? file.readAll() : QByteArray();
}
} // namespace

void Mixer::start(Sound sound, double gain)
{
    const auto justBegun = [sound](const Voice &voice) {
        return voice.sound == sound && voice.position < shortestRepeat;
    };
    if (std::none_of(m_voices.begin(), m_voices.end(), justBegun))
        m_voices.push_back({sound, gain, samplesOf(sound), 0});
}

std::vector<qint16> Mixer::take(qsizetype count)
{
    std::vector<qint16> mixed(static_cast<size_t>(count));
    for (qint16 &sample : mixed) {
        double sum = 0;
        for (Voice &voice : m_voices)
            if (voice.left() > 0)
                sum +=
                    voice.gain * qFromLittleEndian<qint16>(voice.samples.constData() + 2 * voice.position++);
        sample = qint16(std::clamp(qRound(sum), -32768, 32767));
    }
    const auto ended = [](const Voice &voice) { return voice.left() == 0; };
    m_voices.erase(std::remove_if(m_voices.begin(), m_voices.end(), ended), m_voices.end());
    return mixed;
}
