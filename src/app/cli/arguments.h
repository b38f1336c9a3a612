// From the words of the command line to the subcommand that they ask for.
#pragma once

// `argv` ends with NULL. Returns the exit status.
int arguments_run(char **argv);
