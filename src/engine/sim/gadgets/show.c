/* What a scene shows of decoys, spoofs and taps. */
#include "engine/sim/gadgets/gadgets.h"

enum { FLASH_TICKS = 6, WARNING_TICKS = 2 * HC_TICK_RATE, FLICKER_TICKS = 6 };
static const hc_color GLOW = HC_RGB(0x50E0FF);

hc_sprite hc_decoy_sprite(const hc_world *world, const hc_lie *decoy) {
    hc_vec2 thrown = hc_sub(decoy->site.place, decoy->thrown_from);
    hc_sprite sprite = {.position = decoy->site.place,
                        .facing = hc_wrap_degrees(hc_angle_of(thrown)),
                        .signal = GLOW,
                        .look = HC_LOOK_HOLOGRAM,
                        .label = HC_LABEL_EFFECT,
                        .flash = (uint8_t)(220 * hc_fading(decoy->since_hurt, FLASH_TICKS)),
                        .map_mark = HC_MAP_MARK_DECOY};
    if (hc_decoy_stands(world, decoy)) {
        if (decoy->life < WARNING_TICKS && decoy->life / FLICKER_TICKS % 2) sprite.flash = 160;
        return sprite;
    }
    float flown = (float)(world->state->tick - decoy->tick + 2) / (HC_DECOY_FLIGHT_TICKS + 2);
    sprite.position = hc_along(decoy->thrown_from, thrown, flown);
    sprite.z = (1 - flown) * (0.2f + flown);
    sprite.look = (uint16_t)world->kinds->gear[HC_GEAR_DECOY].look;
    return sprite;
}

bool hc_guard_is_spoofed(const hc_world *world, int guard) {
    for (const hc_lie *lie = world->lies; lie < world->lies + world->lie_count && hc_lie_is_told(lie); lie++)
        if (lie->trick != HC_TRICK_DECOY && hc_set_has(lie->holders, guard)) return true;
    return false;
}

void hc_tap_show(const hc_world *world, int player, hc_hud *hud) {
    if (!world->lie_count || !world->taps[player].left) return;
    hud->tapped = (uint16_t)(1 + world->taps[player].guard);
    hud->tap_left = (float)world->taps[player].left / HC_TICK_RATE;
}
