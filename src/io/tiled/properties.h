// Custom properties, resolved as Tiled resolves them. An object's own come first, then its
// template's, then its tile's, then the defaults of its class. The members of a property whose
// value is a class count as properties too.
#pragma once

#include "loading.h"

typedef struct Properties Properties;

// Takes the classes from the nearest .tiled-project in or above the folder of `map`.
Properties *properties_new(Loading *loading, const Element *map);
void properties_free(Properties *properties);

// The value as text, or NULL. The name is in any letter case. `element` may be NULL.
const char *properties_get(Properties *properties, const Element *element, const char *name);

// Whether a layer, tile or object has a true property that says that it blocks.
bool properties_say_solid(Properties *properties, const Element *element);

// Sets `terrain` from the property of that name. False if there is none, or it is unknown.
bool properties_terrain(Properties *properties, const Element *element, Terrain *terrain);
