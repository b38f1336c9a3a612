// The path lab: it freezes a level, shows how each mover thinks, and lets the player edit the map.
#pragma once

#include "screens/stack.h"
#include "session/session.h"

enum { LAB_LESSON_COUNT = 5 };

// To push over play. It pops itself.
Screen *lab_screen_new(Director *director, Display *display, Profile *profile, Session *session);

// For a session that has just opened: tells the player if the lab has unsaved edits of its map.
void lab_notice_draft(Display *display, const Profile *profile, const Session *session);

// These close every screen, and open the lab on a map of its own. Lessons count from 0.
void lab_open_lesson(Director *director, Display *display, Profile *profile, int index);
void lab_open_blank(Director *director, Display *display, Profile *profile);

const char *lab_lesson_title(int index);

// Release it with g_free.
char *lab_lesson_path(int index);
