#include <stdio.h>

#include <editline/readline.h>

// Swift 6 does not let code touch C's mutable globals, which is how libedit is configured.
static inline void editline_set_completer(char **(*completer)(const char *, int, int)) {
    rl_attempted_completion_function = completer;
}
static inline const char *editline_buffer(void) { return rl_line_buffer ? rl_line_buffer : ""; }
static inline void editline_skip_file_names(void) { rl_attempted_completion_over = 1; }
