#pragma once

// Keeps a key that was meant for the maze from answering a dialog, including Qt's own. A message box then
// takes only Tab, Enter, Space, Esc and shortcuts such as Alt+D, and no dialog takes the repeats of Enter.
// It is safe to call this more than once.
void installDialogKeyFilter();
