// With G_MESSAGES_DEBUG=tiptoe, logs what the window shows as a line of NAME=VALUE words whenever
// it changes. It serves bug reports, and tests that drive the window from outside.
#pragma once

#include "app.h"

void trace_frame(App *app);
