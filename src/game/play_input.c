/* What a fresh press does in play, whichever device it came from. */
#include "game/hud/belief_view.h"
#include "game/session/session.h"
#include "game/state.h"

static bool has(hc_actions actions, hc_action action) { return actions >> action & 1; }

static void cycle_map(hc_game *game) {
    hc_play_view *view = &game->view;
    bool has_corner = game->settings.value[HC_SETTING_MINIMAP];
    hc_map_mode next = (view->map + 1) % HC_MAP_MODE_COUNT;
    if (next == HC_MAP_CORNER && !has_corner) next = HC_MAP_FULL;
    if (next == HC_MAP_FULL && has_corner && view->map_declined) next = HC_MAP_OFF;
    /* Until it opens. */
    view->map_declined = next == HC_MAP_FULL;
    if (next == HC_MAP_FULL) hc_game_apply(game, hc_do(HC_DO_OPEN_FULL_MAP, 0));
    else view->map = next;
}

static void toggle_belief_view(hc_game *game) {
    if (game->session.mode == HC_GAME_MODE_COOP)
        hc_game_apply(game, hc_do_with_text(HC_DO_REFUSE, "In co-op, the guards' minds stay on the host"));
    else if (game->view.belief_open) game->view.belief_open = false;
    else hc_game_apply(game, hc_do(HC_DO_OPEN_BELIEF_VIEW, 0));
}

/* Returns whether the belief view took the press. */
static bool choose_guard(hc_game *game, hc_actions actions) {
    int step = has(actions, HC_ACTION_NEXT_GUARD) - has(actions, HC_ACTION_PREVIOUS_GUARD);
    if (!game->view.belief_open || step == 0) return false;
    game->view.belief_guard = hc_guard_after(game->session.run.world, game->view.belief_guard, step);
    hc_ui_sound_play(&game->mixer, HC_UI_SOUND_MOVE);
    return true;
}

void hc_game_press_slot(hc_game *game, int slot) {
    hc_session *session = &game->session;
    const hc_kinds *kinds = hc_world_kinds(session->run.world);
    const hc_hud *hud = &session->run.current->hud;
    hc_inventory inventory = hc_hud_inventory(hud);
    int gear = hc_inventory_in_slot(kinds, &inventory, slot, hc_hud_gun(kinds, hud));
    /* Asking for a built-in gun that is missing tells the player so. */
    if (gear == HC_NO_GEAR && !hc_has_own_weapons(kinds) && slot <= HC_WEAPON_COUNT &&
        hc_gear_kind(kinds, slot - 1)->weapon.slot == slot)
        gear = slot - 1;
    if (gear != HC_NO_GEAR && !kinds->rules.ranked)
        hc_session_handle_gear(session, (hc_gear_request){HC_HANDLE_USE, (hc_gear)gear});
}

static void use_gadget(hc_game *game) {
    hc_run *run = &game->session.run;
    hc_gadget_choice *choice = &game->view.gadget;
    hc_gadget gadget = hc_gadget_ready(choice, &run->current->hud);
    hc_command use = hc_gadget_command(gadget);
    bool is_aimed = gadget != HC_GADGET_NOISEMAKER && hc_gadget_charges(&run->current->hud, gadget);
    bool is_first_press = !hc_gadget_is_held_up(choice, run->current);
    if (is_aimed && (is_first_press || hc_world_gadget_aim(run->world, run->player, gadget).refusal)) {
        hc_gadget_hold_up(choice, gadget, run->current);
        hc_ui_sound_play(&game->mixer, is_first_press ? HC_UI_SOUND_MOVE : HC_UI_SOUND_REFUSAL);
        return;
    }
    choice->held_until = 0;
    hc_session_handle_gear(&game->session, (hc_gear_request){(hc_handling)use.handling, (hc_gear)use.gear});
}

/* Returns the actions that are left. A pad's button for the next gadget is otherwise the previous gun's. */
static hc_actions press_gadget(hc_game *game, hc_actions actions) {
    const hc_scene *scene = game->session.run.current;
    hc_gadget_choice *choice = &game->view.gadget;
    if (has(actions, HC_ACTION_FIRE)) choice->held_until = 0;
    if (has(actions, HC_ACTION_THROW)) use_gadget(game);
    if (!has(actions, HC_ACTION_NEXT_GADGET)) return actions;
    hc_gadget_hold_up(choice, hc_gadget_after(&scene->hud, hc_gadget_ready(choice, &scene->hud)), scene);
    hc_ui_sound_play(&game->mixer, HC_UI_SOUND_MOVE);
    return actions & ~HC_ACTION_BIT(HC_ACTION_PREVIOUS_GUN);
}

static void press_in_play(hc_game *game, hc_actions actions) {
    if (has(actions, HC_ACTION_BELIEF) || (game->view.belief_open && has(actions, HC_ACTION_MAP)))
        toggle_belief_view(game);
    else if (has(actions, HC_ACTION_MAP)) cycle_map(game);
    if (has(actions, HC_ACTION_FISHEYE)) game->view.fisheye = !game->view.fisheye;
    if (has(actions, HC_ACTION_PILOT)) hc_game_apply(game, hc_do(HC_DO_TOGGLE_PILOT, 0));
    if (game->session.piloted || game->screen != HC_SCREEN_PLAY) return;
    game->input.controls.tapped |= actions;
    bool wolfenstein = hc_session_is_wolfenstein(&game->session);
    if (!wolfenstein) actions = press_gadget(game, actions);
    for (hc_action i = 0; i < HC_ACTION_COUNT; i++) {
        const hc_binding *binding = hc_binding_of(i);
        if (!has(actions, i) || (hc_action_weapon(i) < 0 && !hc_action_applies(i, wolfenstein))) continue;
        if (!wolfenstein && hc_action_weapon(i) >= 0) hc_game_press_slot(game, 1 + hc_action_weapon(i));
        else if (hc_action_weapon(i) >= 0)
            hc_session_handle_gear(&game->session,
                                   (hc_gear_request){HC_HANDLE_WEAPON, (hc_gear)hc_action_weapon(i)});
        else if (binding->handling)
            hc_session_handle_gear(&game->session, (hc_gear_request){binding->handling, binding->gear});
    }
}

/* The same press opens a screen from play and closes it. Returns whether it did either. */
static bool toggle_screen(hc_game *game, hc_screen screen) {
    if (game->screen != HC_SCREEN_PLAY && game->screen != screen) return false;
    hc_game_apply(game, hc_do(HC_DO_SHOW, game->screen == screen ? HC_SCREEN_PLAY : (int)screen));
    return true;
}

bool hc_game_press(hc_game *game, hc_actions actions) {
    bool in_play = game->screen == HC_SCREEN_PLAY;
    actions &= ~hc_game_input_scheme(game).hidden;
    if (in_play && has(actions, HC_ACTION_PING)) {
        hc_client_mark(game->session.run.client);
        actions &= ~(HC_ACTION_BIT(HC_ACTION_BELIEF) | HC_ACTION_BIT(HC_ACTION_RECENTRE));
    }
    if (has(actions, HC_ACTION_FULL_SCREEN))
        hc_game_set(game, HC_SETTING_FULL_SCREEN, !game->settings.value[HC_SETTING_FULL_SCREEN]);
    if (has(actions, HC_ACTION_PAUSE) && toggle_screen(game, HC_SCREEN_PAUSED)) return true;
    if (in_play && choose_guard(game, actions)) return true;
    if (in_play && game->session.piloted && has(actions, HC_ACTION_USE)) {
        if (!game->session.made.package) hc_game_apply(game, hc_do(HC_DO_GO_TO, HC_SCREEN_ORDERS));
        return true;
    }
    if (game->session.piloted && game->input.device == HC_DEVICE_PAD && has(actions, HC_PAD_TAKE_OVER))
        actions = 1u << HC_ACTION_PILOT;
    const hc_world *world = game->session.run.world;
    bool has_pack = !game->session.piloted && world && hc_world_kinds(world)->rules.pack &&
                    hc_action_applies(HC_ACTION_PACK, hc_session_is_wolfenstein(&game->session));
    if (has(actions, HC_ACTION_PACK) && has_pack && toggle_screen(game, HC_SCREEN_PACK)) return true;
    if (in_play) press_in_play(game, actions);
    return in_play;
}
