#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

// Swift cannot import a macro that holds a cast.
static const mode_t archive_regular_file = AE_IFREG;
