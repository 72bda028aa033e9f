#pragma once

#include "audio/mixer.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <memory>

class QAudioDevice;
class QAudioSink;

// Feeds the mixer's output to the default audio device. It holds a stream only while there is something to
// hear, so that a quiet game never wakes. Its calls can block: keep it off the window's thread.
class Speaker : public QObject
{
    Q_OBJECT

public:
    Speaker();
    ~Speaker() override;

    static void findDevices();
    void play(Sound sound, double gain);
    void silence() { m_mixer.clear(); }

private:
    bool open();
    bool openAs(const QAudioDevice &device, bool stereoFloat);
    void feed();
    void close();

    Mixer m_mixer;
    QTimer m_feeder{this};
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice *m_stream = nullptr;
    QDeadlineTimer m_linger, m_settled;
};
