// Between the editor and the game being played: what an edit, a save or a draft means for the
// session, and what the player is told.
#pragma once

#include "lab.h"
#include "session/map_document.h"

// The session's, made when first asked for.
MapDocument *lab_document(const Lab *lab);
Editor *lab_editor(const Lab *lab);

// Has the game play on in the editor's level, if that is not the `*revision` it was last given.
// Returns whether it did.
bool lab_apply_edits(Lab *lab, int *revision);

void lab_save(Lab *lab);
void lab_keep_draft(Lab *lab);

// While a draft is on offer, cuts a strip off the top of `*area` and asks about it there.
// Returns whether the player has restored it.
bool lab_offer_draft(Lab *lab, SDL_Rect *area);
