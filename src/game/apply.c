/* The one place where what the player asks of a screen is done, to the session or to the settings. */
#include "base/assert.h"
#include "game/hud/belief_view.h"
#include "game/session/career.h"
#include "game/session/contract.h"
#include "game/session/coop.h"
#include "game/session/episode.h"
#include "game/session/free_play.h"
#include "game/session/made/made_game.h"
#include "game/session/recording.h"
#include "game/session/saves/autosave.h"
#include "game/session/saves/resume.h"
#include "game/session/session.h"
#include "game/state.h"

static void refuse(hc_game *game, const char *reason) {
    hc_ui_sound_play(&game->mixer, HC_UI_SOUND_REFUSAL);
    hc_notice_post(&game->notice, "%s", hc_word(game->notice.wording, reason));
}

static void step_level(hc_session *session, int steps) {
    int count = session->levels.count;
    hc_free_play_start(session, (session->levels.selected + steps + count) % count, HC_RUN_PHASE_ATTRACT);
}

static void take_job(hc_game *game, const hc_job *job, int place) {
    if (game->session.coop.joined) {
        hc_client_choose(game->session.coop.client, place);
        hc_game_show(game, HC_SCREEN_LOBBY);
    } else {
        hc_contract_take(&game->session, job);
    }
}

static void handle_gear(hc_game *game, hc_handling handling, hc_gear gear) {
    const hc_run *run = &game->session.run;
    /* The row may go, and a double click must not drop the item that moves up into its place. */
    game->input.last_press.screen_changed =
        hc_hud_inventory(&run->current->hud).counts[gear] <= hc_world_kinds(run->world)->gear[gear].stack;
    hc_session_handle_gear(&game->session, (hc_gear_request){handling, gear});
}

/* What needs aiming is held up, back in play. */
static void use_gear(hc_game *game, hc_gear gear) {
    for (hc_gadget gadget = HC_GADGET_TAP; gadget < HC_GADGET_COUNT; gadget++) {
        if (hc_gadget_command(gadget).gear != gear) continue;
        hc_gadget_hold_up(&game->view.gadget, gadget, game->session.run.current);
        hc_game_show(game, HC_SCREEN_PLAY);
        return;
    }
    handle_gear(game, HC_HANDLE_USE, gear);
}

static void open_full_map(hc_game *game) {
    hc_run_mark_practice(&game->session.run);
    game->view.map = HC_MAP_FULL;
    game->view.map_declined = false;
}

static void open_belief_view(hc_game *game) {
    hc_run *run = &game->session.run;
    hc_run_mark_practice(run);
    game->view.belief_open = true;
    game->view.belief_guard = hc_guard_nearest(run->world, run->current->camera.position);
}

static void toggle_pilot(hc_game *game) {
    hc_run_mark_practice(&game->session.run);
    hc_session_set_piloted(&game->session, !game->session.piloted);
    hc_game_go_to(game, HC_SCREEN_PLAY);
}

static void order_pilot(hc_game *game, const char *order) {
    hc_error error;
    if (hc_pilot_order(hc_run_pilot(&game->session.run), order, &error)) hc_game_go_to(game, HC_SCREEN_PLAY);
    else refuse(game, error.message);
}

/* The choice lasts for the session. */
static void change_pilot(hc_game *game, bool changes_style) {
    hc_pilot *pilot = hc_run_pilot(&game->session.run);
    hc_driver_desc *driver = &game->session.driver;
    hc_pilot_style other = hc_pilot_style_of(pilot) == HC_STYLE_LOUD ? HC_STYLE_QUIET : HC_STYLE_LOUD;
    hc_error error;
    if (changes_style ? !hc_pilot_set_style(pilot, other, &error)
                      : !hc_pilot_set_handicap(pilot, !driver->handicap, &error))
        refuse(game, error.message);
    else if (changes_style) driver->style = other;
    else driver->handicap = !driver->handicap;
}

static void change_setting(hc_game *game, hc_setting setting, hc_pick pick) {
    int old = game->settings.value[setting];
    int value = pick.kind == HC_PICK_LEVEL ? hc_setting_at(setting, pick.level)
                                           : hc_setting_stepped(setting, old, pick.steps);
    if (value == old) return;
    hc_game_set(game, setting, value);
    /* After the change, so that it is heard at the new volume. */
    hc_ui_sound_play(&game->mixer, HC_UI_SOUND_ADJUST);
}

static void bind_key(hc_game *game, int key) {
    struct hc_controls_screen *controls = &game->screens.controls;
    hc_input_scheme scheme = hc_game_input_scheme(game);
    hc_action owner = hc_keymap_owner(&scheme.keymap, key);
    hc_error refusal;
    if (!hc_keymap_bind(&scheme.keymap, controls->action, key, &refusal)) {
        bool is_kept = scheme.wording && owner != HC_ACTION_COUNT;
        refuse(game, is_kept ? "That key cannot be used" : refusal.message);
        return;
    }
    controls->rebinding = false;
    hc_notice_dismiss(&game->notice);
    hc_ui_sound_play(&game->mixer, HC_UI_SOUND_PICK);
    if (owner != HC_ACTION_COUNT && owner != controls->action)
        hc_notice_post(&game->notice, "Swapped: %s is now on %s.",
                       hc_word(scheme.wording, hc_binding_of(owner)->label),
                       hc_action_describe(&scheme, owner, 1).text);
    hc_game_set_keys(game, &scheme.keymap);
}

static void reset_keys(hc_game *game) {
    hc_game_set_keys(game, &(hc_keymap){0});
    hc_notice_post(&game->notice, "The keys are back to their defaults.");
}

static void trade(hc_game *game, bool buys, int offer) {
    hc_notice_dismiss(&game->notice);
    hc_deal deal = hc_career_trade(&game->session, buys ? hc_shop_buy : hc_shop_sell, offer);
    if (deal == HC_DEAL_DONE) hc_ui_sound_play(&game->mixer, HC_UI_SOUND_CASH);
    else refuse(game, hc_deal_reason(deal));
}

void hc_game_offer_career(hc_game *game, const hc_progress *incoming) {
    hc_game_poll_career(game);
    game->screens.career.incoming = *incoming;
    hc_game_asks_first(game, hc_do(HC_DO_REPLACE_CAREER, 0));
}

static void restore_career(hc_game *game) {
    hc_progress replaced;
    if (hc_save_last_replaced(&game->session.career, &replaced)) hc_game_offer_career(game, &replaced);
}

static void join(hc_game *game, const char *code) {
    hc_session *session = &game->session;
    if (code) hc_client_set_code(session->coop.client, code);
    hc_coop_join(session, session->coop.address);
    hc_game_go_to(game, HC_SCREEN_JOINING);
}

static hc_ui_sound sound_of(hc_screen_action action) {
    switch (action.kind) {
    case HC_DO_SOUND: return (hc_ui_sound)action.argument;
    case HC_DO_PLAY:
    case HC_DO_STEP_LEVEL:
    case HC_DO_PLAY_SHIP:
    case HC_DO_PLAY_FLOOR:
    case HC_DO_NEXT_FLOOR:
    case HC_DO_NEW_MADE_GAME:
    case HC_DO_PLAY_MADE_LEVEL:
    case HC_DO_NEXT_MADE_LEVEL:
    case HC_DO_TAKE_JOB:
    case HC_DO_RESTART:
    case HC_DO_RESUME:
    case HC_DO_GO_ON:
    case HC_DO_TOGGLE_READY: return HC_UI_SOUND_PICK;
    default: return HC_UI_SOUND_NONE;
    }
}

static void perform(hc_game *game, hc_screen_action action) {
    hc_session *session = &game->session;
    int argument = action.argument;
    hc_ui_sound_play(&game->mixer, sound_of(action));
    switch (action.kind) {
    case HC_DO_NOTHING:
    case HC_DO_PASS:
    case HC_DO_SOUND: break;
    case HC_DO_PICK:
    case HC_DO_ANSWER: HC_ASSERT(false); break;
    case HC_DO_REFUSE: refuse(game, action.text); break;

    case HC_DO_SHOW: hc_game_show(game, (hc_screen)argument); break;
    case HC_DO_GO_TO: hc_game_go_to(game, (hc_screen)argument); break;
    case HC_DO_GO_BACK: hc_game_go_to(game, hc_screen_spec_of(&game->session, game->screen)->back); break;
    case HC_DO_QUIT: game->quitting = true; break;
    case HC_DO_CLOSE_FOR_LEVEL:
        game->quitting = true;
        hc_autosave_end(session);
        hc_slots_discard(&session->saves.slots);
        if (session->coop.joined) hc_coop_leave(session);
        break;

    case HC_DO_PLAY:
        if (!hc_contract_resume(session)) hc_session_restart(session);
        break;
    case HC_DO_STEP_LEVEL: step_level(session, action.pick.steps); break;
    case HC_DO_PLAY_SHIP: hc_free_play_ship(session, action.text); break;
    case HC_DO_PLAY_FLOOR:
        hc_episode_start_floor(session, hc_wolf3d_find(session->episode.data, argument));
        break;
    case HC_DO_NEXT_FLOOR: hc_episode_continue(session); break;
    case HC_DO_NEW_MADE_GAME:
        hc_game_set(game, HC_SETTING_DIFFICULTY, argument);
        hc_made_start(session, 0);
        break;
    case HC_DO_PLAY_MADE_LEVEL: hc_made_start(session, argument); break;
    case HC_DO_NEXT_MADE_LEVEL: hc_made_next_level(session); break;
    case HC_DO_TAKE_JOB: take_job(game, action.job, argument); break;
    case HC_DO_RESTART: hc_session_restart(session); break;
    case HC_DO_ABANDON:
        hc_session_end_run(session);
        hc_game_show_outcome(game);
        break;
    case HC_DO_SAVE_AND_QUIT:
        if (hc_autosave_set_down(session)) hc_game_go_to(game, HC_SCREEN_TITLE);
        break;
    case HC_DO_RESUME: hc_resume_slot(session, argument); break;
    case HC_DO_SAVE_RECORDING: hc_session_save_recording(session); break;

    case HC_DO_USE_GEAR: use_gear(game, (hc_gear)argument); break;
    case HC_DO_DROP_GEAR: handle_gear(game, HC_HANDLE_DROP, (hc_gear)argument); break;
    case HC_DO_OPEN_FULL_MAP: open_full_map(game); break;
    case HC_DO_OPEN_BELIEF_VIEW: open_belief_view(game); break;
    case HC_DO_TOGGLE_PILOT: toggle_pilot(game); break;
    case HC_DO_STEP_PILOT_STYLE: change_pilot(game, true); break;
    case HC_DO_TOGGLE_HANDICAP: change_pilot(game, false); break;
    case HC_DO_ORDER_PILOT: order_pilot(game, action.text); break;
    case HC_DO_HOLD_ENEMIES: hc_session_hold_enemies(session); break;

    case HC_DO_CHANGE_SETTING: change_setting(game, (hc_setting)argument, action.pick); break;
    case HC_DO_BIND_KEY: bind_key(game, argument); break;
    case HC_DO_RESET_KEYS: reset_keys(game); break;

    case HC_DO_BUY:
    case HC_DO_SELL: trade(game, action.kind == HC_DO_BUY, argument); break;
    case HC_DO_SKIP_TRAINING:
        hc_career_skip_training(session);
        hc_game_show(game, HC_SCREEN_BOARD);
        break;
    case HC_DO_EXPORT_CAREER: hc_career_export(session); break;
    case HC_DO_RESTORE_CAREER: restore_career(game); break;
    case HC_DO_REPLACE_CAREER:
        hc_career_replace(session, &game->screens.career.incoming);
        hc_game_show(game, HC_SCREEN_CAREER);
        break;

    case HC_DO_HOST:
        if (hc_coop_host(session, argument)) hc_game_go_to(game, HC_SCREEN_JOINING);
        break;
    case HC_DO_JOIN: join(game, action.text); break;
    case HC_DO_SET_ADDRESS: hc_coop_set_address(session, action.text); break;
    case HC_DO_SET_NAME: hc_coop_set_name(session, action.text); break;
    case HC_DO_TOGGLE_READY: hc_coop_toggle_ready(session); break;
    case HC_DO_STEP_CHOICE: hc_coop_step_choice(session, action.pick.steps); break;
    case HC_DO_GO_ON:
        session->coop.is_going_on = true;
        hc_game_go_to(game, HC_SCREEN_TITLE);
        break;
    case HC_DO_STEP_GAME_LEVEL: hc_coop_step_game_level(session, action.pick.steps); break;
    case HC_DO_STEP_DIFFICULTY: hc_coop_step_difficulty(session, action.pick.steps); break;
    case HC_DO_STEP_PILOTS: hc_coop_step_pilots(session, action.pick.steps); break;
    case HC_DO_COPY_LINK: hc_coop_copy_link(session); break;
    case HC_DO_LEAVE_CREW: hc_coop_leave(session); break;
    }
    hc_game_follow_run(game);
    hc_autosave_keep(session, !hc_game_is_live(game));
    hc_resume_follow(session);
}

static void answer(hc_game *game, bool yes) {
    HC_ASSERT(game->screen == HC_SCREEN_QUESTION);
    hc_game_return_to(game, game->screens.question.over);
    if (yes) perform(game, game->screens.question.action);
}

void hc_game_apply(hc_game *game, hc_screen_action action) {
    if (action.kind == HC_DO_ANSWER) answer(game, action.argument);
    else if (!hc_game_asks_first(game, action)) perform(game, action);
}
