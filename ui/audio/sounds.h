#pragma once

#include <QObject>
#include <QThread>

class Speaker;

enum class Sound {
    Button,
    Step,
    Bump,
    Warning,
    Win,
    Lose,
    Pickup,
    Portal,
    Skid,
    Scrape,
    Drop,
    Crumble,
    Gate,
    Pad,
    Sulk,
    Caught
};

// The game's sounds. With no audio device it is silent and otherwise the same.
class Sounds : public QObject
{
    Q_OBJECT

public:
    explicit Sounds(QObject *parent = nullptr);
    ~Sounds() override;

    // Call after the first paint: it starts the search for an audio device, in the background.
    void prepare();
    void play(Sound sound);

    // Both are kept in the settings.
    int volume() const; // 0 to 100
    void setVolume(int percent);
    bool isMuted() const;
    void setMuted(bool muted);

signals:
    // Also when it cannot be heard.
    void played(Sound sound);

private:
    QThread m_thread;
    Speaker *m_speaker = nullptr; // lives in m_thread
    int m_volume;
    bool m_muted;
};
