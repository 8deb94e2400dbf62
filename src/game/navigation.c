/* Which screen is showing: moving between them, and keeping them in step with the session. */
#include "base/assert.h"
#include "game/session/career.h"
#include "game/session/coop.h"
#include "game/session/made/visit.h"
#include "game/session/session.h"
#include "game/state.h"
#include "game/ui/theme.h"

/* The pilot's key stays while it plays, to take over with. */
static hc_actions hidden_actions(const hc_session *session) {
    static const hc_actions BELIEF =
        1u << HC_ACTION_BELIEF | 1u << HC_ACTION_PREVIOUS_GUARD | 1u << HC_ACTION_NEXT_GUARD;
    hc_actions ping = session->run.client ? 0 : HC_ACTION_BIT(HC_ACTION_PING);
    if (!session->made.package) return ping;
    return ping | 1u << HC_ACTION_FISHEYE | (hc_session_offers(session, HC_EXTRA_BELIEF) ? 0 : BELIEF) |
           (session->piloted || hc_session_offers(session, HC_EXTRA_PILOT) ? 0 : 1u << HC_ACTION_PILOT);
}

hc_input_scheme hc_game_input_scheme(const hc_game *game) {
    const hc_scene *scene = game->session.run.current;
    hc_gadget gadget = scene ? hc_gadget_ready(&game->view.gadget, &scene->hud) : HC_GADGET_NOISEMAKER;
    bool has_choice = scene && hc_gadget_after(&scene->hud, gadget) != gadget;
    return (hc_input_scheme){game->input.device,
                             game->settings.keymap,
                             &game->input.key_names,
                             game->display.canvas.wording,
                             hidden_actions(&game->session) |
                                 (has_choice ? 0 : HC_ACTION_BIT(HC_ACTION_NEXT_GADGET)),
                             gadget};
}

hc_touch_offer hc_game_touch_offer(const hc_game *game) {
    hc_input_scheme scheme = hc_game_input_scheme(game);
    return (hc_touch_offer){game->session.piloted, scheme.hidden, scheme.gadget};
}

hc_screen_context hc_game_context(hc_game *game) {
    return (hc_screen_context){
        .session = &game->session,
        .settings = &game->settings,
        .state = &game->screens,
        .screen = game->screen,
        .selected = game->menus[game->screen].selected,
        .canvas = &game->display.canvas,
        .art = game->art,
        .scheme = hc_game_input_scheme(game),
        .title_seconds = game->reduce_motion ? 0 : (float)game->title_seconds,
        .can_quit = game->can_quit,
        .reduce_motion = game->reduce_motion,
    };
}

bool hc_game_is_live(const hc_game *game) {
    return game->screen == HC_SCREEN_PLAY || game->screen == HC_SCREEN_PACK;
}

hc_screen hc_game_underlying_screen(const hc_game *game) {
    return game->screen == HC_SCREEN_QUESTION ? game->screens.question.over : game->screen;
}

bool hc_game_would_leave_run(const hc_game *game, hc_screen screen) {
    return screen != HC_SCREEN_HOME && hc_screen_spec_of(&game->session, screen)->outside_run &&
           game->session.phase != HC_RUN_PHASE_ATTRACT;
}

static void stop_editing(hc_screen_state *screens) {
    screens->controls.rebinding = false;
    screens->join.editing = HC_FIELD_NONE;
}

static void switch_to(hc_game *game, hc_screen screen) {
    hc_input_state *input = &game->input;
    game->menus[screen].gesture = HC_GESTURE_NONE;
    game->screen = screen;
    game->screen_seconds = 0;
    if (!hc_screen_spec_of(&game->session, screen)->nested) game->home = screen;
    HC_ASSERT((game->home == HC_SCREEN_TITLE) == (game->session.phase == HC_RUN_PHASE_ATTRACT));
    HC_ASSERT((game->home == HC_SCREEN_WON || game->home == HC_SCREEN_LOST) ==
              (game->session.phase == HC_RUN_PHASE_ENDED));
    game->mixer.humming = game->home == HC_SCREEN_PLAY && !hc_session_is_wolfenstein(&game->session);
    if (screen == HC_SCREEN_PLAY) input->menu_key = 0;
    input->last_press.screen_changed = true;
    input->pad_nav_seconds = INFINITY;
    hc_controls_flush(&input->controls, &game->settings.keymap);
}

static void refresh(hc_game *game) {
    const hc_screen_spec *spec = hc_screen_spec_of(&game->session, game->screen);
    hc_screen_context context = hc_game_context(game);
    if (spec->refresh) spec->refresh(&context);
}

void hc_game_show(hc_game *game, hc_screen screen) {
    if (screen == HC_SCREEN_BOARD) {
        hc_save_follow(&game->session.career);
        hc_career_post_problem(&game->session);
        if (hc_career_take_briefing(&game->session)) screen = HC_SCREEN_BRIEFING;
    }
    const hc_screen_spec *spec = hc_screen_spec_of(&game->session, screen);
    hc_screen_context context = hc_game_context(game);
    hc_phrase refusal = {0};
    stop_editing(&game->screens);
    if (spec->open && !spec->open(&context, &refusal)) {
        if (*refusal.text) hc_notice_post(&game->notice, "%s", refusal.text);
        return;
    }
    bool comes_back = screen == game->home || (screen == HC_SCREEN_SETTINGS && game->screen == HC_SCREEN_HUD);
    if (!comes_back)
        game->menus[screen] = (hc_menu){.selected = spec->first_row ? spec->first_row(&context) : 0};
    hc_ui_sound_play(&game->mixer, spec->sound);
    switch_to(game, screen);
    refresh(game);
}

void hc_game_return_to(hc_game *game, hc_screen screen) {
    stop_editing(&game->screens);
    switch_to(game, screen);
}

void hc_game_go_to(hc_game *game, hc_screen screen) {
    const hc_coop *coop = &game->session.coop;
    if (screen == HC_SCREEN_HOME) screen = game->home;
    if (screen == HC_SCREEN_TITLE && coop->joined)
        screen = coop->lobby.choice < 0 ? HC_SCREEN_JOINING : HC_SCREEN_LOBBY;
    if (screen == game->screen) return;
    hc_ui_sound_play(&game->mixer, HC_UI_SOUND_PICK);
    if (hc_game_would_leave_run(game, screen) && !hc_session_attract(&game->session)) return;
    hc_game_follow_run(game);
    hc_game_show(game, screen);
}

void hc_game_follow_package(hc_game *game) {
    const hc_package *package = game->session.made.package;
    const hc_game_offer *awaited = hc_coop_awaited_game(&game->session);
    const hc_package_about *about = package ? hc_package_about_of(package) : NULL;
    if (awaited) game->made_colors = hc_theme_swaps(awaited->accent, awaited->text, awaited->panel);
    else if (about) game->made_colors = hc_theme_swaps(about->accent, about->text, about->panel);
    game->display.canvas.swaps = awaited || about ? &game->made_colors : NULL;
    game->display.canvas.wording = game->notice.wording = game->session.run.messages.wording =
        package ? hc_package_wording(package) : NULL;
}

bool hc_game_drop_old_run(hc_game *game) {
    if (game->run_count == game->session.run_count) return false;
    game->run_count = game->session.run_count;
    hc_game_follow_package(game);
    hc_debrief_destroy(game->screens.debrief);
    game->screens.debrief = NULL;
    game->gpu_cast.has_grid = false;
    game->tension = 0;
    game->view.belief_open = game->view.map_declined = false;
    game->view.gadget = (hc_gadget_choice){0};
    if (game->view.map == HC_MAP_FULL) game->view.map = hc_game_usual_map(game);
    return true;
}

void hc_game_follow_run(hc_game *game) {
    const hc_made_game *made = &game->session.made;
    if (!hc_game_drop_old_run(game)) return;
    hc_game_show(game, game->session.phase == HC_RUN_PHASE_ATTRACT ? HC_SCREEN_TITLE : HC_SCREEN_PLAY);
    const hc_package_story *story =
        made->tells_story ? hc_package_story_at(made->package, made->level) : NULL;
    if (story && (*story->text || *story->picture)) hc_game_show(game, HC_SCREEN_STORY);
}

void hc_game_show_outcome(hc_game *game) {
    const hc_session *session = &game->session;
    if (hc_session_has_job(session) && session->contract.payslip.total > 0)
        hc_ui_sound_play(&game->mixer, HC_UI_SOUND_CASH);
    hc_game_show(game, session->run.current->hud.outcome == HC_OUTCOME_WON ? HC_SCREEN_WON : HC_SCREEN_LOST);
}

void hc_game_poll_career(hc_game *game) {
    hc_made_game *made = &game->session.made;
    if (made->package && game->home == HC_SCREEN_TITLE)
        hc_made_progress_follow(&made->progress, made->package, false);
    if (hc_save_follow(&game->session.career)) refresh(game);
}

void hc_game_update_coop(hc_game *game, double seconds) {
    hc_coop_events events = hc_coop_update(&game->session, seconds);
    hc_game_follow_run(game);
    if (hc_coop_awaited_game(&game->session)) hc_game_follow_package(game);
    if (events.game_changed) hc_game_go_to(game, HC_SCREEN_JOINING);
    if (events.tells_story && game->home == HC_SCREEN_TITLE) hc_game_show(game, HC_SCREEN_STORY);
    if (events.seated && game->screen == HC_SCREEN_JOINING) hc_game_show(game, HC_SCREEN_LOBBY);
    if (events.offer_changed) refresh(game);
    if (events.disconnected)
        hc_game_show(game, events.wants_code ? HC_SCREEN_JOIN_CODE : HC_SCREEN_DISCONNECTED);
    if (events.run_gone) hc_game_go_to(game, HC_SCREEN_TITLE);
}
