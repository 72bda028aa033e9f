// Qt's own QSoundEffect cuts short sounds off, and Qt has no other mixer.
#pragma once

#include "audio/sounds.h"

#include <vector>

// Adds up the sounds that are playing. Samples are 48 kHz, 16 bits, mono, like the files.
class Mixer
{
public:
    static constexpr int samplesPerMs = 48;

    void start(Sound sound, double gain);
    bool isQuiet() const { return m_voices.empty(); }
    void clear() { m_voices.clear(); }
    // The next samples, with silence after the last sound.
    std::vector<qint16> take(qsizetype count);

private:
    struct Voice {
        Sound sound;
        double gain;
        QByteArray samples; // little-endian
        qsizetype position;

        qsizetype left() const { return samples.size() / 2 - position; }
    };

    std::vector<Voice> m_voices;
};
