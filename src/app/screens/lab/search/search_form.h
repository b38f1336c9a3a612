// The rows of a side panel that choose a search: its algorithm, its heuristic and its weight.
#pragma once

#include "screens/lab/common/form.h"

// Each returns whether it has changed the query.
bool form_algorithm(Form *form, SearchQuery *query);

// Draws nothing for an algorithm that makes no estimate.
bool form_estimate(Form *form, SearchQuery *query);
