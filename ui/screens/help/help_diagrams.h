#pragma once

#include "frontend/mechanics.h"
#include "screens/help/help_card.h"

// Little boards that show a rule at work.
namespace HelpDiagrams
{
// One row of cells. A mechanic that has no diagram is shown as its sprite.
HelpCard::Picture ofMechanic(size_t kind);

// These need a tall card.
HelpCard::Picture ofBreed(mz_breed breed);
void trappedCat(QPainter &painter);
void caughtMouse(QPainter &painter);
} // namespace HelpDiagrams
