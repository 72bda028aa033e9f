#pragma once

#include "frontend/match.h"
#include "screens/play/banner.h"

#include <QCoreApplication>

// What the play page says about a match, as it stands just now, in the present language.
class PlayWords
{
    Q_DECLARE_TR_FUNCTIONS(PlayWords)
public:
    explicit PlayWords(const mz_match *match) : m_match(match), m_status(mz_match_status_of(match)) {}

    QString name() const;
    // The name, and its place in a pack.
    QString heading() const;
    // For the window's title: the state, if there is one to tell, and the maze's name.
    QString title() const;
    // Under the maze's name.
    QString note() const;
    // For the curious: a generated maze's options. Otherwise empty.
    QString recipeNote() const;
    // What to say of a bump that was not a wall, or a thing picked up. Mostly nothing.
    QString news(mz_events events) const;
    // The one line that tells a newcomer what to do.
    QString tip() const;
    // Empty if the maze suits that view.
    QString firstPersonRefusal() const;
    // After help was asked for.
    QString helpNews(mz_help kind, bool found) const;
    // The count, with a puzzle's par.
    QString moves() const;
    Banner::Content setbackBanner() const;
    Banner::Content endBanner() const;
    static Banner::Content pauseBanner();
    // For a menu of unfinished runs.
    static QString describe(const mz_saved_run &run);

private:
    QString state() const;
    QString sourceNote() const;
    QString puzzleTip() const;
    QString firstPersonTip() const;
    QString starAdvice() const;
    QList<Banner::Choice> choices() const;

    const mz_match *m_match;
    mz_match_status m_status;
};
