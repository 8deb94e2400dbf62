/* The table of linedef specials. As in DOOM editors, D is a door, S a switch and W a walk-over line; 1
 * works once, and R repeats. */
#include "agents/adapters/doom/specials.h"

#define D1 HC_ACTIVATION_MANUAL, false
#define DR HC_ACTIVATION_MANUAL, true
#define S1 HC_ACTIVATION_SWITCH, false
#define SR HC_ACTIVATION_SWITCH, true
#define W1 HC_ACTIVATION_WALK, false
#define WR HC_ACTIVATION_WALK, true

enum { MAX_NUMBERS = 34 };

// clang-format off
static const struct {
    hc_doom_special special;
    unsigned char numbers[MAX_NUMBERS];
} ROWS[] = {
    {{HC_EFFECT_EXIT, S1, 0, 0}, {11}},
    {{HC_EFFECT_EXIT, W1, 0, 0}, {52}},
    {{HC_EFFECT_SECRET_EXIT, S1, 0, 0}, {51}},
    {{HC_EFFECT_SECRET_EXIT, W1, 0, 0}, {124}},
    {{HC_EFFECT_TELEPORT, WR, 0, 0}, {39, 97}},
    {{HC_EFFECT_DOOR, DR, 0, -4}, {1, 117}},
    {{HC_EFFECT_DOOR, D1, 0, -4}, {31, 118}},
    {{HC_EFFECT_DOOR, W1, 0, -4}, {2, 4, 108, 109}},
    {{HC_EFFECT_DOOR, WR, 0, -4}, {86, 90, 105, 106}},
    {{HC_EFFECT_DOOR, S1, 0, -4}, {29, 103, 111, 112}},
    {{HC_EFFECT_DOOR, SR, 0, -4}, {61, 63, 114, 115}},
    {{HC_EFFECT_DOOR, DR, HC_DOOM_BLUE, -4}, {26, 32}},
    {{HC_EFFECT_DOOR, DR, HC_DOOM_YELLOW, -4}, {27, 34}},
    {{HC_EFFECT_DOOR, DR, HC_DOOM_RED, -4}, {28, 33}},
    {{HC_EFFECT_DOOR, SR, HC_DOOM_BLUE, -4}, {99, 133}},
    {{HC_EFFECT_DOOR, SR, HC_DOOM_YELLOW, -4}, {136, 137}},
    {{HC_EFFECT_DOOR, SR, HC_DOOM_RED, -4}, {134, 135}},
    {{HC_EFFECT_LIFT, W1, 0, 0}, {10, 121}},
    {{HC_EFFECT_LIFT, WR, 0, 0}, {53, 87, 88, 120}},
    {{HC_EFFECT_LIFT, S1, 0, 0}, {21, 122}},
    {{HC_EFFECT_LIFT, SR, 0, 0}, {62, 123}},
    {{HC_EFFECT_TO_LOWEST_FLOOR, W1, 0, 0}, {37, 38}},
    {{HC_EFFECT_TO_LOWEST_FLOOR, WR, 0, 0}, {82, 84}},
    {{HC_EFFECT_TO_LOWEST_FLOOR, S1, 0, 0}, {23}},
    {{HC_EFFECT_TO_LOWEST_FLOOR, SR, 0, 0}, {60}},
    {{HC_EFFECT_TO_HIGHEST_FLOOR, W1, 0, 0}, {19}},
    {{HC_EFFECT_TO_HIGHEST_FLOOR, WR, 0, 0}, {83}},
    {{HC_EFFECT_TO_HIGHEST_FLOOR, S1, 0, 0}, {102}},
    {{HC_EFFECT_TO_HIGHEST_FLOOR, SR, 0, 0}, {45}},
    {{HC_EFFECT_TO_HIGHEST_FLOOR, W1, 0, 8}, {36}},
    {{HC_EFFECT_TO_HIGHEST_FLOOR, WR, 0, 8}, {98}},
    {{HC_EFFECT_TO_HIGHEST_FLOOR, S1, 0, 8}, {71}},
    {{HC_EFFECT_TO_HIGHEST_FLOOR, SR, 0, 8}, {70}},
    {{HC_EFFECT_TO_NEXT_FLOOR, W1, 0, 0}, {22, 119, 130}},
    {{HC_EFFECT_TO_NEXT_FLOOR, WR, 0, 0}, {95, 128, 129}},
    {{HC_EFFECT_TO_NEXT_FLOOR, S1, 0, 0}, {18, 20, 131}},
    {{HC_EFFECT_TO_NEXT_FLOOR, SR, 0, 0}, {68, 69, 132}},
    {{HC_EFFECT_TO_LOWEST_CEILING, W1, 0, 0}, {5}},
    {{HC_EFFECT_TO_LOWEST_CEILING, WR, 0, 0}, {91}},
    {{HC_EFFECT_TO_LOWEST_CEILING, S1, 0, 0}, {101}},
    {{HC_EFFECT_TO_LOWEST_CEILING, SR, 0, 0}, {64}},
    {{HC_EFFECT_RISE, W1, 0, 24}, {58, 59}},
    {{HC_EFFECT_RISE, WR, 0, 24}, {92, 93}},
    {{HC_EFFECT_RISE, S1, 0, 24}, {15}},
    {{HC_EFFECT_RISE, SR, 0, 24}, {66}},
    {{HC_EFFECT_RISE, S1, 0, 32}, {14}},
    {{HC_EFFECT_RISE, SR, 0, 32}, {67}},
    {{HC_EFFECT_RISE, S1, 0, 512}, {140}},
    {{HC_EFFECT_STAIRS, W1, 0, 8}, {8}},
    {{HC_EFFECT_STAIRS, S1, 0, 8}, {7}},
    {{HC_EFFECT_STAIRS, W1, 0, 16}, {100}},
    {{HC_EFFECT_STAIRS, S1, 0, 16}, {127}},
    {{HC_EFFECT_DONUT, S1, 0, 0}, {9}},
    {{HC_EFFECT_UNPLANNED, WR, 0, 0}, {3, 6, 16, 24, 25, 30, 40, 41, 42, 43, 44, 46, 47, 49, 50, 55, 56, 65, 72, 73,
                                       75, 76, 77, 94, 96, 107, 110, 113, 116, 141}},
};
// clang-format on

hc_doom_special hc_doom_special_of(int number) {
    for (unsigned row = 0; number && row < sizeof ROWS / sizeof *ROWS; row++)
        for (const unsigned char *each = ROWS[row].numbers; *each; each++)
            if (*each == number) return ROWS[row].special;
    return (hc_doom_special){0};
}
