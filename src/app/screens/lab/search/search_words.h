// What the lab calls a search and its numbers, on screen and on paper.
#pragma once

#include "screens/lab/common/form.h"

// Such as "A*" or "Greedy walk".
const char *search_title(Algorithm algorithm);

// The same, with the heuristic and the weight if they were chosen: "A* · Euclidean × 2".
Words search_name(SearchQuery query);

// Such as "Manhattan" and "1.5".
const char *heuristic_title(Heuristic heuristic);
Words weight_words(int weight);

// How it goes about its work, and what it promises.
const char *search_story(SearchQuery query);

// What orders the frontier, as "f", and what that is, as "g + 2 × h".
const char *priority_sign(Algorithm algorithm);
Words priority_meaning(SearchQuery query);

// A tile's numbers, such as "g 1 + h 9 = f 10".
Words node_words(SearchQuery query, SearchNode node);

// A difference of costs, which is never rounded to nothing.
Words excess_words(Cost excess);
