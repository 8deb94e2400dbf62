/* What the game's screens need of a package, beyond hullcast/package.h. */
#ifndef HC_PACKAGE_PACKAGE_H
#define HC_PACKAGE_PACKAGE_H

#include "base/wording.h"
#include "hullcast/package.h"

enum { HC_PACKAGE_ID_SIZE = 25 };

/* The parts of Hullcast that a game has only if its `extras` line asks for them. */
typedef enum hc_extra { HC_EXTRA_PILOT, HC_EXTRA_BELIEF, HC_EXTRA_RECORDING, HC_EXTRA_COUNT } hc_extra;

/* It then lasts through one more hc_package_destroy. It may be NULL. */
hc_package *hc_package_retain(hc_package *package);
/* That of its source. */
void *hc_package_context(const hc_package *package);

bool hc_package_has_extra(const hc_package *package, hc_extra extra);

/* Every text that a made game can show, as this game words it. */
const hc_wording *hc_package_wording(const hc_package *package);

/* A file that game.txt names for a screen, once the package has been checked. Otherwise it is empty. */
hc_bitmap hc_package_picture(const hc_package *package, const char *file);
hc_music hc_package_music(const hc_package *package, const char *file);

/* As hc_package_path writes it, so the same from any host. */
const char *hc_package_level_path(const hc_package *package, int index);
/* The level with this path, whatever its letter case, or -1. */
int hc_package_find_level(const hc_package *package, hc_span file);

/* A text of Hullcast's, as the code spells it, and what a made game says for it unless it is reworded. That
 * is NULL where they are the same. */
typedef struct hc_default_text {
    const char *original, *neutral;
} hc_default_text;

/* The neutral text, with {1}, {2} and so on for the values of the original's format. */
typedef struct hc_default_template {
    char text[256];
} hc_default_template;

hc_default_template hc_default_template_of(const hc_default_text *text);

/* The first ends with a NULL original. A `word` line for one of the second changes it in every text. */
extern const hc_default_text HC_DEFAULT_TEXTS[];
extern const char *const HC_DEFAULT_NOUNS[];

#endif
