/* Every text that a made game can show. docs/wording.md lists them, and makers' files name them. */
#include "package/package.h"

const char *const HC_DEFAULT_NOUNS[] = {"guard", "guards", NULL};

const hc_default_text HC_DEFAULT_TEXTS[] = {
    {"Robots", "Guards"},
    {0},
};
