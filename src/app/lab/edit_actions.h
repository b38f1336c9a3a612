// Between the editor and the game being played: what an edit, a save or a draft means for the
// session, and what the player is told.
#pragma once

#include "bench.h"
#include "workpiece.h"

// The session's, made when first asked for.
Workpiece *bench_workpiece(const Bench *bench);
Editor *bench_editor(const Bench *bench);

// Has the game play on in the editor's level, if that is not the `*revision` it was last given.
// Returns whether it did.
bool bench_apply_edits(Bench *bench, int *revision);

void bench_save(Bench *bench);
void bench_keep_draft(Bench *bench);

// While a draft is on offer, cuts a strip off the top of `*area` and asks about it there.
// Returns whether the player has restored it.
bool bench_offer_draft(Bench *bench, SDL_Rect *area);
