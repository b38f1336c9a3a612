// Between the editor and the game being played: what an edit, a save or a draft means for the
// session, and what the player is told.
#pragma once

#include "desk.h"
#include "workpiece.h"

// The session's, made when first asked for.
Workpiece *desk_workpiece(const Desk *desk);
Editor *desk_editor(const Desk *desk);

// Has the game play on in the editor's level, if that is not the `*revision` it was last given.
// Returns whether it did.
bool desk_apply_edits(Desk *desk, int *revision);

void desk_save(Desk *desk);
void desk_keep_draft(Desk *desk);

// The first time that leaving would lose edits, it says so and refuses.
bool desk_may_leave_level(Desk *desk);

// While a draft is on offer, cuts a strip off the top of `*area` and asks about it there.
// Returns whether the player has restored it.
bool desk_offer_draft(Desk *desk, SDL_Rect *area);
