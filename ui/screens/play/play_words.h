#pragma once

#include "screens/play/banner.h"

#include <QCoreApplication>

struct Match;

// What the play page says about a match.
class PlayWords
{
    Q_DECLARE_TR_FUNCTIONS(PlayWords)

public:
    // For the window's title: the state, if there is one to tell, and the maze's name.
    static QString title(const Match &match);
    // Under the maze's name.
    static QString note(const Match &match);
    // What to say of a bump that was not a wall, or a thing picked up. Mostly nothing.
    static QString news(const Match &match, unsigned events);
    // The one line that tells a newcomer what to do.
    static QString tip(const Match &match);
    static Banner::Content pauseBanner();
    static Banner::Content endBanner(const Match &match, bool newBest);

private:
    static QString state(const Match &match);
    static QString starAdvice(const Match &match);
    static QList<Banner::Choice> choices(const Match &match);
};
