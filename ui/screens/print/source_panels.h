#pragma once

#include "screens/print/source_panel.h"

// All that the worksheet dialog can print, in the order of its list. The caller owns them.
QList<SourcePanel *> sourcePanels(QSettings &settings);
