#pragma once

#include "frontend/match.h"
#include "screens/play/banner.h"

#include <QCoreApplication>

// What the play page says about an Endless run.
class EndlessWords
{
    Q_DECLARE_TR_FUNCTIONS(EndlessWords)
public:
    explicit EndlessWords(const mz_match_status &status) : m_status(status) {}

    static QString name();
    static QString hintCost();
    static QString exportRefusal();
    QString note() const;
    QString score() const;
    QString tip() const;
    QString timeAdded() const;
    QString leavingQuestion() const;
    Banner::Content endBanner() const;

private:
    mz_match_status m_status;
};
