#pragma once

#include <QObject>

enum class Sound { Button, Step, Bump, Warning, Win, Lose };

// The game's sounds. With no audio device it is silent and otherwise the same.
class Sounds : public QObject
{
    Q_OBJECT

public:
    explicit Sounds(QObject *parent = nullptr);
    ~Sounds() override;

    // Call after the first paint: finding the audio device is slow.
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
};
