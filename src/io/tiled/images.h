// Gathers the image files that a map uses, each once, checking their sizes without decoding them.
#pragma once

#include "loading.h"
#include "tiptoe/scenery/scenery.h"

typedef struct Images Images;

// The images are added to `scenery`.
Images *images_new(Loading *loading, Scenery *scenery);
void images_free(Images *images);

// The index of the image in the <image> child of `owner`, or SCENERY_NO_IMAGE if it names none.
// One that is missing gets a warning, no bytes, and the size that the element declares.
int images_add(Images *images, const Element *owner);
