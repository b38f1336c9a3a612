// Talking to the terminal. All of it makes users' text printable, and ends the line.
#pragma once

#include <glib.h>
#include <stdbool.h>

// A line on standard output.
void console_say(const char *format, ...) G_GNUC_PRINTF(1, 2);

// "tiptoe: warning: ..." on standard error.
void console_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);

// The reason on standard error. Both return STATUS_WRONG; console_error also frees the error.
int console_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);
int console_error(GError *error);

// Whether standard output has been closed or has filled up, so that a long job can stop early.
bool console_is_broken(void);

// Sends the last of the output. Returns `status`, or STATUS_WRONG if output was lost.
int console_finish(int status);
