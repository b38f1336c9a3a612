// For suggesting the word that was meant.
#pragma once

// How many letters must be added, dropped, changed or swapped with their neighbour to turn one word
// into the other. Only the first 63 bytes of each count.
int spelling_distance(const char *typed, const char *word);
