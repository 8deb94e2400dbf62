#include "support.h"

hc_level *level_from(const char *text) {
    hc_error error = {0};
    hc_level *level = hc_level_parse(text, strlen(text), &error);
    if (!level) fail_msg("line %d: %s", error.line, error.message);
    return level;
}
