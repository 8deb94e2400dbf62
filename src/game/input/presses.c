/* What a fresh press does in play, whichever device it came from. */
#include "game/state.h"
#include "game/ui/theme.h"

static bool has(hc_actions actions, hc_action action) { return actions >> action & 1; }

/* Seeing what the crew could not, or letting the pilot play, makes a run practice. */
static bool may_have_help(hc_game *game, hc_cost cost, hc_deed *deed) {
    bool may = hc_game_may(game, cost, deed, (hc_choice){0});
    if (may) hc_play_practise(&game->play);
    return may;
}

static void open_full_map(hc_game *game, hc_choice choice) {
    (void)choice;
    game->map_declined = !may_have_help(game, HC_COST_MAP, open_full_map);
    if (!game->map_declined) game->map = HC_MAP_FULL;
}

static void cycle_map(hc_game *game) {
    bool has_corner = game->settings.value[HC_SETTING_MINIMAP];
    hc_map_mode next = (game->map + 1) % HC_MAP_MODE_COUNT;
    if (next == HC_MAP_CORNER && !has_corner) next = HC_MAP_FULL;
    if (next == HC_MAP_FULL && has_corner && game->map_declined) next = HC_MAP_OFF;
    game->map_declined = false;
    if (next == HC_MAP_FULL) open_full_map(game, (hc_choice){0});
    else game->map = next;
}

static void toggle_belief_view(hc_game *game, hc_choice choice) {
    (void)choice;
    if (game->play.client_world) {
        hc_game_refuse(game, "In co-op, the guards' minds stay on the host");
        return;
    }
    if (!game->belief_open && !may_have_help(game, HC_COST_BELIEF, toggle_belief_view)) return;
    game->belief_open = !game->belief_open;
    game->belief_guard = hc_guard_nearest(game->play.world, game->play.current->camera.position);
}

void hc_game_swap_seats(hc_game *game, hc_choice choice) {
    (void)choice;
    if (!may_have_help(game, HC_COST_PILOT, hc_game_swap_seats)) return;
    hc_game_seat_pilot(game, !game->piloted);
    hc_game_go_to(game, HC_SCREEN_PLAY);
}

/* Returns whether the belief view took the press. */
static bool choose_guard(hc_game *game, hc_actions actions) {
    int step = has(actions, HC_ACTION_NEXT_GUARD) - has(actions, HC_ACTION_PREVIOUS_GUARD);
    if (!game->belief_open || step == 0) return false;
    game->belief_guard = hc_guard_after(game->play.world, game->belief_guard, step);
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_MOVE, 0.4f);
    return true;
}

void hc_game_handle(hc_game *game, hc_gear_request request) {
    const hc_hud *hud = &game->play.current->hud;
    if (game->piloted) return;
    bool uses = request.handling == HC_HANDLE_USE;
    if (uses && !hud->pack.counts[request.gear])
        hc_messages_add(&game->play.messages, HC_MUTED, "%s: none in the pack",
                        hc_gear_about(request.gear)->title);
    else if (uses && request.gear == HC_GEAR_MEDKIT && hud->health >= 100)
        hc_messages_add(&game->play.messages, HC_MUTED, "You are not hurt");
    else hc_controls_queue(&game->controls, request);
}

static void press_in_play(hc_game *game, hc_actions actions) {
    if (has(actions, HC_ACTION_BELIEF) || (game->belief_open && has(actions, HC_ACTION_MAP)))
        toggle_belief_view(game, (hc_choice){0});
    else if (has(actions, HC_ACTION_MAP)) cycle_map(game);
    if (has(actions, HC_ACTION_FISHEYE)) game->fisheye = !game->fisheye;
    if (has(actions, HC_ACTION_PILOT)) hc_game_swap_seats(game, (hc_choice){0});
    if (game->piloted || game->screen != HC_SCREEN_PLAY) return;
    game->controls.tapped |= actions;
    bool wolfenstein = hc_game_is_wolfenstein(game);
    for (hc_action i = 0; i < HC_ACTION_COUNT; i++) {
        const hc_binding *binding = hc_binding_of(i);
        if (!has(actions, i) || !hc_action_applies(i, wolfenstein)) continue;
        if (wolfenstein && hc_action_weapon(i) >= 0)
            hc_game_handle(game, (hc_gear_request){HC_HANDLE_WEAPON, (hc_gear)hc_action_weapon(i)});
        else if (binding->handling) hc_game_handle(game, (hc_gear_request){binding->handling, binding->gear});
    }
}

/* The same press opens a screen from play and closes it. Returns whether it did either. */
static bool toggle_screen(hc_game *game, hc_screen screen) {
    if (game->screen != HC_SCREEN_PLAY && game->screen != screen) return false;
    hc_game_show(game, game->screen == screen ? HC_SCREEN_PLAY : screen);
    return true;
}

bool hc_game_press(hc_game *game, hc_actions actions) {
    bool in_play = game->screen == HC_SCREEN_PLAY;
    if (has(actions, HC_ACTION_FULL_SCREEN))
        hc_game_set(game, HC_SETTING_FULL_SCREEN, !game->settings.value[HC_SETTING_FULL_SCREEN]);
    if (has(actions, HC_ACTION_PAUSE) && toggle_screen(game, HC_SCREEN_PAUSED)) return true;
    if (in_play && choose_guard(game, actions)) return true;
    if (in_play && game->piloted && has(actions, HC_ACTION_USE)) {
        hc_game_go_to(game, HC_SCREEN_ORDERS);
        return true;
    }
    if (game->piloted && game->device == HC_DEVICE_PAD && has(actions, HC_PAD_TAKE_OVER))
        actions = 1u << HC_ACTION_PILOT;
    bool has_pack = !game->piloted && hc_action_applies(HC_ACTION_PACK, hc_game_is_wolfenstein(game));
    if (has(actions, HC_ACTION_PACK) && has_pack && toggle_screen(game, HC_SCREEN_PACK)) return true;
    if (in_play) press_in_play(game, actions);
    return in_play;
}
