/* Assault's enemies and supplies. Each is solid and of one bright hue, so that it shows when it is a few
 * pixels high, and all wrecks are grey. */
#include "base/color.h"
#include "content/tasks/assault/assault.h"

enum { SIDE = HC_ASSAULT_PICTURE_SIDE };

/* `#` is the hue, `+` a darker shade of it, `o` black and `*` white. Rows end at the floor, and each is the
 * left half of the picture. */
static const struct {
    const char *name;
    hc_color hue;
    char rows[SIDE][SIDE / 2 + 1];
} PICTURES[HC_ASSAULT_PICTURES] = {
    // clang-format off
    {"gunner", HC_RGB(0xFF4638), {
        "     ###",
        "    ####",
        "    #o**",
        "    ####",
        "     +++",
        "  ######",
        "  ######",
        "  +o+###",
        "  ooo###",
        "  +o+###",
        "  ######",
        "   #####",
        "    ++++",
        "   #####",
        "  ######",
        "  ++++++"}},
    {"defender", HC_RGB(0xFFD428), {
        "     ###",
        "     o**",
        "     ###",
        "      ++",
        "  ######",
        "  ######",
        "  ##+###",
        "  ##+##+",
        "  ##+#+o",
        "  +++##+",
        "    ####",
        "    ++++",
        "   #### ",
        "   #### ",
        "   #### ",
        "  +++++ "}},
    {"flanker", HC_RGB(0xFF50F0), {
        "  #     ",
        "  ##    ",
        "  ### ##",
        "  ######",
        "  ######",
        "  ###o**",
        "  ######",
        "  ######",
        "   ####+",
        "   ###+o",
        "    ###+",
        "    ####",
        "     ###",
        "     +++",
        "      ##",
        "       #"}},
    {"wreck", HC_RGB(0x787878), {
        [13] = "     #+ ",
        "   +##o#",
        " +#++#++"}},
    {"rounds", HC_RGB(0x38E0FF), {
        [8] = "    *  *",
        "   ##+##",
        "   ##+##",
        "   +++++",
        "   #####",
        "   ###++",
        "   #####",
        "   +++++"}},
    {"first-aid", HC_RGB(0x40F040), {
        [8] = "      ++",
        "   #####",
        "   ####*",
        "   ##***",
        "   ##***",
        "   ####*",
        "   #####",
        "   +++++"}},
    // clang-format on
};

static hc_color color_of(char mark, hc_color hue) {
    switch (mark) {
    case '#': return hue | HC_OPAQUE;
    case '+': return hc_color_scale(hue, 0.7f) | HC_OPAQUE;
    case 'o': return HC_RGB(0x181018) | HC_OPAQUE;
    case '*': return HC_RGB(0xFFFFFF) | HC_OPAQUE;
    default: return 0;
    }
}

hc_memory_file hc_assault_picture(int number, hc_color *pixels) {
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            pixels[y * SIDE + x] =
                color_of(PICTURES[number].rows[y][hc_mini(x, SIDE - 1 - x)], PICTURES[number].hue);
    return (hc_memory_file){PICTURES[number].name, .picture = {SIDE, SIDE, pixels}};
}
