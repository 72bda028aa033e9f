/* What every reader needs: the model, and the account that it keeps of what a file left unsaid. */
#ifndef MZ_READING_H
#define MZ_READING_H

#include "frontend/files.h"
#include "model/model.h"

#endif
