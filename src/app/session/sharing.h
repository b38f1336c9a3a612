// Handing a level or a go to someone else. Each tells the player how it went.
#pragma once

#include "session.h"

// Puts a share code on the clipboard. A win goes in it too, unless the level was edited meanwhile.
void session_copy_code(const Session *session);
const char *copy_code_label(void); // for its button

// Writes the go so far where the player's downloads go, under a name that is not taken.
void session_save_replay(const Session *session);
