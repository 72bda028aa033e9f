#include "audio/speaker.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace
{
constexpr int bufferMs = 60;
constexpr int feedMs = 10;
// Closing a stream cuts off what it has not played, so silence follows the last sound for this long.
constexpr int lingerMs = 1000;
// Qt 6.4 can abort at exit while PulseAudio is still answering the closing of a stream.
constexpr int settleMs = 200;

std::vector<float> asStereoFloat(const std::vector<qint16> &samples)
{
    std::vector<float> wide;
    for (const qint16 sample : samples)
        wide.insert(wide.end(), 2, static_cast<float>(sample) / 32768);
    return wide;
}
} // namespace

Speaker::Speaker()
{
    m_feeder.setTimerType(Qt::PreciseTimer);
    connect(&m_feeder, &QTimer::timeout, this, &Speaker::feed);
}

Speaker::~Speaker()
{
    close();
    QThread::msleep(static_cast<unsigned long>(m_settled.remainingTime()));
}

// The first query connects to the audio server, which would make the first sound late.
void Speaker::findDevices()
{
    QMediaDevices::defaultAudioOutput();
}

void Speaker::play(Sound sound, double gain)
{
    if (!m_sink && !open())
        return;
    m_mixer.start(sound, gain);
    m_linger.setRemainingTime(lingerMs);
    feed();
}

bool Speaker::open()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    // The second is what Windows mixes in, and so needs no converter, which Wine lacks.
    return !device.isNull() && (openAs(device, false) || openAs(device, true));
}

bool Speaker::openAs(const QAudioDevice &device, bool stereoFloat)
{
    QAudioFormat format;
    format.setSampleRate(Mixer::samplesPerMs * 1000);
    format.setChannelCount(stereoFloat ? 2 : 1);
    format.setSampleFormat(stereoFloat ? QAudioFormat::Float : QAudioFormat::Int16);
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(bufferMs * 1000));
    m_stream = m_sink->start();
    if (m_stream)
        m_feeder.start(feedMs);
    else
        close();
    return m_stream != nullptr;
}

void Speaker::feed()
{
    const QAudioFormat format = m_sink->format();
    const qsizetype sampleBytes = format.bytesPerFrame();
    const qsizetype room = m_sink->state() == QAudio::StoppedState ? 0 : m_sink->bytesFree() / sampleBytes;
    if (room > 0) {
        if (!m_mixer.isQuiet())
            m_linger.setRemainingTime(lingerMs);
        const std::vector<qint16> samples = m_mixer.take(room);
        if (format.sampleFormat() == QAudioFormat::Float)
            m_stream->write(reinterpret_cast<const char *>(asStereoFloat(samples).data()),
                            room * sampleBytes);
        else
            m_stream->write(reinterpret_cast<const char *>(samples.data()), room * sampleBytes);
    }
    // A device that is slow to wake gets longer; one that has gone must not keep the timer running.
    constexpr int patienceMs = 3000;
    if (m_mixer.isQuiet() ? m_linger.hasExpired() : (m_linger + patienceMs).hasExpired())
        close();
}

void Speaker::close()
{
    if (!m_sink)
        return;
    m_feeder.stop();
    m_mixer.clear();
    m_sink->stop();
    m_sink.reset();
    m_stream = nullptr;
    m_settled.setRemainingTime(settleMs);
}
