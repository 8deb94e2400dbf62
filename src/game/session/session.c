/* Opens a session, and advances, ends and restarts its run as the mode requires. */
#include "game/session/session.h"

#include "base/assert.h"
#include "engine/kinds/inventory.h"
#include "game/session/career.h"
#include "game/session/contract.h"
#include "game/session/coop.h"
#include "game/session/episode.h"
#include "game/session/free_play.h"
#include "game/session/made/made_game.h"
#include "game/session/made/visit.h"
#include "game/session/recording.h"
#include "game/session/saves/autosave.h"
#include "game/ui/theme.h"

enum { OUTCOME_DELAY_TICKS = HC_TICK_RATE };

bool hc_session_open(hc_session *session, const hc_session_desc *desc, hc_error *error) {
    session->context = desc->context;
    session->archive = desc->archive;
    session->seed = desc->seed;
    session->driver = desc->driver;
    session->contract.board_number = desc->job_board;
    session->episode.data = desc->wolf3d;
    session->made.package = desc->package;
    session->coop.storage = desc->storage;
    if (desc->package) {
        hc_level_destroy(desc->level);
        /* It has no career, and must not touch the player's. */
        session->career = hc_save_open((hc_storage){0}, desc->career_seed);
        return hc_made_open(session, desc->storage, error);
    }
    if (desc->wolf3d) session->episode.start.floor = hc_wolf3d_find(desc->wolf3d, desc->floor);
    if (!hc_level_list_open(&session->levels, desc->level, desc->level_name, error)) return false;
    session->career = hc_save_open(desc->storage, desc->career_seed);
    hc_career_post_problem(session);
    int first = desc->offers_training ? hc_contract_offer_training(session) : 0;
    return hc_free_play_open(session, first, HC_RUN_PHASE_ATTRACT, error);
}

void hc_session_close(hc_session *session) {
    hc_session_close_run(session);
    hc_coop_close(session);
    hc_level_entry_close(&session->contract.ship);
    hc_level_list_close(&session->levels);
    hc_wolf3d_destroy(session->episode.data);
    hc_made_close(&session->made);
    hc_own_play_close(&session->set_aside);
}

void hc_session_launch_pilot(hc_session *session) {
    if (session->coop.joined) {
        hc_client_ready_for_any(session->coop.client);
        session->piloted = true;
    } else if (session->made.package) {
        hc_made_launch_pilot(session);
        session->piloted = session->phase != HC_RUN_PHASE_ATTRACT;
    } else {
        session->phase = HC_RUN_PHASE_PLAYING;
        hc_session_set_piloted(session, true);
    }
}

/* In co-op, the client settles a contract. The saved game goes first, so that nothing is paid twice. */
static void settle(hc_session *session) {
    hc_autosave_end(session);
    if (session->mode == HC_GAME_MODE_CONTRACT) hc_contract_settle(session);
    if (session->made.package) hc_made_settle(session);
}

bool hc_session_advance(hc_session *session, double seconds, hc_player_focus focus) {
    const hc_session_context *context = &session->context;
    hc_run *run = &session->run;
    if (session->phase == HC_RUN_PHASE_ATTRACT) hc_run_idle(run, seconds);
    if (session->phase != HC_RUN_PHASE_PLAYING) return false;
    if (focus == HC_FOCUS_MENU && session->mode != HC_GAME_MODE_COOP) return false;
    if (session->piloted && !run->driver) hc_session_set_piloted(session, true);
    hc_session_begin_recording(session);
    bool is_paid = hc_session_is_paid(session);
    hc_payslip pay = is_paid ? hc_contract_standing(session) : (hc_payslip){0};
    hc_run_advance(run, seconds, context->controls, focus != HC_FOCUS_WORLD, context->settings,
                   context->mixer);
    if (is_paid) hc_contract_note_change(session, &pay);
    /* At once, so that nothing done in the second before the outcome shows can change the pay. */
    if (hc_run_is_over(run)) settle(session);
    hc_autosave_keep(session, false);
    return run->ticks_since_outcome >= OUTCOME_DELAY_TICKS;
}

void hc_session_end_run(hc_session *session) {
    HC_ASSERT(session->phase == HC_RUN_PHASE_PLAYING);
    settle(session);
    session->phase = HC_RUN_PHASE_ENDED;
}

void hc_session_restart(hc_session *session) {
    switch (session->mode) {
    case HC_GAME_MODE_FREE_PLAY:
        hc_free_play_start(session, session->levels.selected, HC_RUN_PHASE_PLAYING);
        break;
    case HC_GAME_MODE_CONTRACT: hc_contract_restart(session); break;
    case HC_GAME_MODE_EPISODE: hc_episode_restart(session); break;
    case HC_GAME_MODE_MADE: hc_made_restart(session); break;
    case HC_GAME_MODE_COOP: HC_ASSERT(false); break;
    }
}

void hc_session_set_piloted(hc_session *session, bool piloted) {
    const hc_session_context *context = &session->context;
    hc_error error;
    hc_run_detach_driver(&session->run);
    hc_driver_desc driver = session->driver;
    if (piloted && driver.style == HC_STYLE_QUIET && !hc_world_kinds(session->run.world)->rules.stealth) {
        if (!session->made.package)
            hc_notice_post(context->notice, "There is no sneaking here, so the pilot is loud.");
        driver.style = HC_STYLE_LOUD;
    }
    session->piloted = piloted && hc_run_attach_driver(&session->run, driver, &error);
    if (piloted && !session->piloted)
        hc_notice_post(context->notice, "The pilot could not start: %s.", error.message);
    hc_controls_flush(context->controls, &context->settings->keymap);
    context->controls->request_count = 0;
}

void hc_session_handle_gear(hc_session *session, hc_gear_request request) {
    const hc_hud *hud = &session->run.current->hud;
    if (session->piloted) return;
    bool uses = request.handling == HC_HANDLE_USE;
    const hc_kinds *kinds = hc_world_kinds(session->run.world);
    hc_inventory inventory = hc_hud_inventory(hud);
    bool lacks = uses && !hc_inventory_supply(kinds, &inventory, (int)request.gear);
    if (lacks && !kinds->rules.pack) hc_messages_add(&session->run.messages, HC_MUTED, "You have none");
    else if (lacks)
        hc_messages_add(&session->run.messages, HC_MUTED, "%s: none in the pack",
                        hc_word(session->run.messages.wording, kinds->gear[request.gear].title));
    else if (uses && hc_gear_kind(kinds, (int)request.gear)->role == HC_ROLE_MEDKIT && hud->health >= 100)
        hc_messages_add(&session->run.messages, HC_MUTED, "You are not hurt");
    else hc_controls_queue(session->context.controls, request);
}

bool hc_session_wants_enemies_held(hc_session *session, bool can_ask) {
    hc_run *run = &session->run;
    if (session->context.settings->value[HC_SETTING_ENEMY_MOVEMENT] || session->mode == HC_GAME_MODE_COOP) {
        run->asked_about_enemies = false;
        return false;
    }
    if (run->asked_about_enemies || !can_ask || !hc_session_is_under_way(session)) return false;
    run->asked_about_enemies = true;
    return true;
}

void hc_session_hold_enemies(hc_session *session) {
    session->run.asked_about_enemies = true;
    hc_run_mark_practice(&session->run);
}
