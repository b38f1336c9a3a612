// A level and a world in terms that name no kind of enemy, fixture or gadget, for searching a level
// and for asking what each part of it is for.
#pragma once

#include "tiptoe/sim/sim.h"

// An enemy, a fixture, or all of one gadget. The name is static.
typedef enum PieceType { PIECE_ENEMY, PIECE_FIXTURE, PIECE_GADGET } PieceType;
typedef struct Piece {
    PieceType type;
    const char *name;
    Tile tile; // NO_TILE for a gadget
} Piece;

int level_piece_count(const Level *level);
Piece level_piece(const Level *level, int piece);

// A finished copy with floor in its place, or NULL if that cannot be played.
Level *level_without_piece(const Level *level, int piece);

// A hash of what stays changed: what he has taken, the gadgets that he has left, and each fixture
// whose kind lasts.
uint64_t sim_lasting_key(const Sim *sim);

// A hash of what soon passes: the other fixtures, and gadgets that have yet to sound, to a quarter
// of a second.
uint64_t sim_passing_key(const Sim *sim);
