/* Creates and advances the game, and answers its host. */
#include <stdlib.h>

#include "base/assert.h"
#include "game/session/coop.h"
#include "game/session/costs.h"
#include "game/session/free_play.h"
#include "game/session/made/made_game.h"
#include "game/session/saves/resume.h"
#include "game/session/session.h"
#include "game/state.h"

enum { MOST_TITLE_BYTES = 200 };

static bool open_session(hc_game *game, const hc_game_desc *desc, hc_storage storage, hc_error *error) {
    hc_session_desc session = {
        .context = {&game->settings, &game->input.controls, &game->mixer, &game->notice},
        .level = desc->level,
        .level_name = desc->level_name,
        .wolf3d = desc->wolf3d,
        .floor = desc->floor,
        .package = desc->package,
        .seed = desc->seed,
        .career_seed = hc_random_bits(&game->screens.seed.random),
        .job_board = desc->job_board,
        .offers_training = desc->offers_training && !desc->level && !desc->difficulty && !desc->piloted,
        .driver = {desc->planner ? desc->planner : HC_DRIVER_PILOT, .seed = desc->seed, .art = game->art,
                   .model = desc->model, .style = desc->style, .handicap = desc->handicap},
        .storage = storage,
        .archive = desc->archive,
    };
    return hc_session_open(&game->session, &session, error) &&
           hc_coop_open(&game->session, desc->network, desc->identity, desc->name, error);
}

/* The names of its files. */
static void take_on_package(hc_game *game, const hc_package *package) {
    hc_format(game->made_storage.id, sizeof game->made_storage.id, "%s", hc_package_id(package));
    game->notice.wording = hc_package_wording(package);
}

static bool jump_to_level(hc_game *game, const hc_game_desc *desc, hc_error *error) {
    int count = hc_package_level_count(desc->package);
    if (game->session.made.is_broken) {
        game->session.made.awaited_level = desc->package_level;
        return true;
    }
    if (desc->package_level < 1 || desc->package_level > count + 1)
        return hc_fail(error, HC_ERROR_ARGUMENT, "the game's levels run from 1 to %d", count);
    hc_made_jump(&game->session, desc->package_level - 1);
    game->session.made.tells_story &= desc->package_story;
    return true;
}

static void show_first_screen(hc_game *game) {
    if (game->session.phase != HC_RUN_PHASE_ENDED) {
        hc_game_follow_run(game);
        return;
    }
    hc_game_drop_old_run(game);
    hc_game_show(game, HC_SCREEN_WON);
    hc_game_show(game, HC_SCREEN_ENDING);
}

static bool set_up(hc_game *game, const hc_game_desc *desc, hc_error *error) {
    game->mixer = hc_mixer_new(game->art, desc->sample_rate);
    game->soundtrack.synth.sample_rate = game->mixer.sample_rate;
    game->display.workers = desc->workers;
    game->can_quit = desc->can_quit;
    game->screens.seed.random = hc_random_stream(desc->entropy, HC_STREAM_DRIVER);
    game->made_storage.host = desc->storage;
    if (desc->package) take_on_package(game, desc->package);
    hc_storage storage = desc->package ? hc_made_storage_of(&game->made_storage) : desc->storage;
    hc_game_load_settings(game, storage);
    if (desc->gpu) game->settings.value[HC_SETTING_GPU] = true;
    if (desc->difficulty) game->settings.value[HC_SETTING_DIFFICULTY] = desc->difficulty;
    if (!open_session(game, desc, storage, error)) return false;
    if (desc->package && desc->package_level && !jump_to_level(game, desc, error)) return false;
    if (desc->saved_game && !hc_resume_file(&game->session, desc->saved_game, error)) return false;
    if (desc->saves_runs) hc_resume_open(&game->session, storage, desc->entropy, desc->level != NULL);
    bool joins = desc->join && !desc->join_later;
    if (desc->join) hc_coop_set_address(&game->session, desc->join);
    game->session.coop.came_by_link = joins;
    if (joins) hc_coop_join(&game->session, desc->join);
    if (desc->piloted) hc_session_launch_pilot(&game->session);
    bool resumes = desc->reloaded && desc->saves_runs && !joins && !desc->piloted &&
                   hc_resume_after_reload(&game->session, desc->reloaded);
    show_first_screen(game);
    /* With no level asked for and no run to resume, Enter carries a career on: Contracts is under Play. */
    if (!desc->level && game->session.career.progress.trained && !game->session.saves.offer_count)
        game->menus[HC_SCREEN_TITLE].selected = 1;
    if (resumes) hc_game_show(game, HC_SCREEN_PAUSED);
    if (joins) hc_game_go_to(game, HC_SCREEN_JOINING);
    return hc_game_resize(game, 320, 200, error);
}

hc_game *hc_game_create(const hc_game_desc *desc, hc_error *error) {
    hc_game *game = hc_allocate(1, sizeof *game, error);
    if (game) game->art = hc_art_create(error);
    if (!game || !game->art) {
        free(game);
        hc_level_destroy(desc->level);
        hc_wolf3d_destroy(desc->wolf3d);
        hc_package_destroy(desc->package);
        return NULL;
    }
    if (set_up(game, desc, error)) return game;
    hc_game_destroy(game);
    return NULL;
}

void hc_game_destroy(hc_game *game) {
    if (!game) return;
    hc_debrief_destroy(game->screens.debrief);
    hc_session_close(&game->session);
    hc_package_destroy(game->reloaded);
    hc_gpu_cast_close(&game->gpu_cast);
    hc_display_close(&game->display);
    hc_art_destroy(game->art);
    free(game);
}

bool hc_game_resize(hc_game *game, int width, int height, hc_error *error) {
    return hc_display_fit(&game->display, game->art, width, height, hc_game_display_style(game), error);
}

void hc_game_reserve(hc_game *game, int height) { hc_display_reserve(&game->display, height); }

void hc_game_reduce_motion(hc_game *game, bool reduce) { game->reduce_motion = reduce; }

void hc_game_preview(hc_game *game, bool previewing) { game->previewing = previewing; }

void hc_game_full_screen_changed(hc_game *game, bool full_screen) {
    hc_game_set(game, HC_SETTING_FULL_SCREEN, full_screen);
}

static void poll_storage(hc_game *game, float seconds) {
    static const float INTERVAL = 0.25f;
    game->seconds_to_poll -= seconds;
    if (game->seconds_to_poll > 0) return;
    game->seconds_to_poll = INTERVAL;
    hc_game_poll_settings(game);
    hc_game_poll_career(game);
    if (hc_resume_poll(&game->session)) hc_game_go_to(game, HC_SCREEN_TITLE);
}

static void advance_screen(hc_game *game, double seconds) {
    const hc_screen_spec *spec = hc_screen_spec_of(&game->session, game->screen);
    hc_screen_context context = hc_game_context(game);
    if (game->home == HC_SCREEN_TITLE) game->title_seconds += seconds;
    game->screen_seconds += (float)seconds;
    if (spec->advance) spec->advance(&context, seconds);
    if (spec->after) hc_game_apply(game, spec->after(&context, game->screen_seconds));
}

static hc_player_focus focus_on(hc_screen screen) {
    return screen == HC_SCREEN_PLAY   ? HC_FOCUS_WORLD
           : screen == HC_SCREEN_PACK ? HC_FOCUS_PACK
                                      : HC_FOCUS_MENU;
}

void hc_game_advance(hc_game *game, double seconds) {
    hc_session *session = &game->session;
    if (!(seconds > 0)) return;
    if (seconds > 1) seconds = 1;
    hc_game_watch_frame(game, (float)seconds);
    hc_notice_age(&game->notice, (float)seconds);
    hc_press_age(&game->input.last_press, (float)seconds);
    hc_mouse_filter_age(&game->input.mouse_filter, (float)seconds);
    poll_storage(game, (float)seconds);
    hc_game_update_coop(game, seconds);
    if (game->reloaded && !session->coop.joined) {
        hc_package *reloaded = game->reloaded;
        game->reloaded = NULL;
        hc_game_reload_package(game, reloaded);
    }
    if (hc_session_wants_enemies_held(session, hc_game_is_live(game) || game->screen == HC_SCREEN_SETTINGS))
        hc_game_apply(game, hc_do(HC_DO_HOLD_ENEMIES, 0));
    if (game->screen != HC_SCREEN_PLAY) hc_game_repeat_pad(game, (float)seconds);
    advance_screen(game, seconds);
    bool has_ended = hc_session_advance(session, seconds, focus_on(game->screen));
    hc_game_follow_tension(game, (float)seconds);
    hc_gadget_choose_found(&game->view.gadget, session->run.current);
    if (!has_ended) return;
    hc_session_end_run(session);
    hc_game_show_outcome(game);
}

bool hc_game_has_stake(const hc_game *game, bool for_another_level) {
    return *hc_session_cost(&game->session, for_another_level ? HC_COST_LEAVE : HC_COST_QUIT).text != '\0';
}

void hc_game_request_close(hc_game *game, bool for_another_level) {
    hc_game_interrupt(game);
    game->previewing = game->quitting = false;
    hc_game_apply(game, hc_do(for_another_level ? HC_DO_CLOSE_FOR_LEVEL : HC_DO_QUIT, 0));
}

/* The screen stays, unless it was about the last run's outcome or its pilot. */
void hc_game_reload(hc_game *game, hc_level *level) {
    bool is_stale =
        game->session.phase == HC_RUN_PHASE_ENDED || hc_game_underlying_screen(game) == HC_SCREEN_ORDERS;
    hc_free_play_reload(&game->session, level);
    if (hc_game_drop_old_run(game) && is_stale) hc_game_show(game, HC_SCREEN_PAUSED);
}

/* The screen stays, unless it was about the last run's outcome. */
void hc_game_reload_package(hc_game *game, hc_package *package) {
    hc_session *session = &game->session;
    bool has_ended = session->phase == HC_RUN_PHASE_ENDED;
    bool reads_ending = has_ended && (game->screen == HC_SCREEN_ENDING || game->screen == HC_SCREEN_CREDITS);
    HC_ASSERT(session->made.package);
    if (session->coop.joined) {
        hc_package_destroy(game->reloaded);
        game->reloaded = package;
        hc_notice_post(&game->notice, "The changes will be loaded when you leave co-op.");
        return;
    }
    if (!hc_made_reload(session, package, reads_ending)) return;
    take_on_package(game, package);
    hc_game_follow_package(game);
    hc_made_progress_follow(&session->made.progress, package, true);
    game->screens.made.pages.width = 0;
    if (session->made.awaited_level > 0) {
        hc_made_jump(session, session->made.awaited_level - 1);
        session->made.tells_story = false;
        session->made.awaited_level = 0;
        show_first_screen(game);
    } else if (hc_game_drop_old_run(game) && has_ended) {
        hc_game_show(game, HC_SCREEN_PAUSED);
    }
    hc_notice_post(&game->notice, "Reloaded.");
    hc_made_post_warnings(session);
}

const hc_package *hc_game_package(const hc_game *game) { return game->session.made.package; }

bool hc_game_is_visiting(const hc_game *game) {
    return game->session.is_visiting || hc_coop_awaited_game(&game->session);
}

void hc_game_post_notice(hc_game *game, const char *text) { hc_notice_post(&game->notice, "%s", text); }

void hc_game_show_fault(hc_game *game, const char *file, const hc_error *fault) {
    hc_notice_set_fault(&game->notice, file, fault);
}

void hc_game_show_warnings(hc_game *game) {
    if (game->session.made.package) hc_made_post_warnings(&game->session);
    else hc_session_post_warnings(&game->session);
}

void hc_game_import_career(hc_game *game, const char *text, size_t size, const hc_error *fault) {
    hc_progress incoming;
    hc_error error;
    if (game->session.made.package) hc_notice_post(&game->notice, "This game has no career.");
    else if (fault || !hc_progress_read(&incoming, (hc_span){text, size}, &error))
        hc_notice_post(&game->notice, "That file cannot be imported as a career: %s.",
                       (fault ? fault : &error)->message);
    else if (game->session.phase != HC_RUN_PHASE_ATTRACT)
        hc_notice_post(&game->notice, "Leave this run before you import a career.");
    else hc_game_offer_career(game, &incoming);
}

void hc_game_set_name(hc_game *game, const char *name) { hc_coop_set_name(&game->session, name); }

void hc_game_join_with_code(hc_game *game, const char *code) {
    hc_game_apply(game, hc_do_with_text(HC_DO_JOIN, code));
}

uint32_t hc_game_wants(const hc_game *game) {
    const int *setting = game->settings.value;
    bool plans = game->session.driver.model && game->session.piloted && hc_game_is_live(game);
    return (hc_game_captures_pointer(game) ? HC_WANT_POINTER : 0u) |
           (setting[HC_SETTING_FULL_SCREEN] ? HC_WANT_FULL_SCREEN : 0u) |
           (setting[HC_SETTING_GPU] ? HC_WANT_GPU : 0u) |
           (hc_screen_spec_of(&game->session, game->screen)->take_text ? HC_WANT_TEXT : 0u) |
           (game->quitting ? HC_WANT_QUIT : 0u) | (plans ? HC_WANT_PLANS : 0u);
}

const char *hc_game_caption(hc_game *game) {
    hc_span title =
        hc_span_clip(hc_span_of(hc_level_entry_title(hc_session_level(&game->session))), MOST_TITLE_BYTES);
    const char *screen =
        hc_game_shows_belief(game) ? "Belief view" : hc_screen_spec_of(&game->session, game->screen)->name;
    if (hc_game_shows_preview(game)) screen = "Watching";
    if (!screen && game->session.piloted) screen = "Pilot";
    const hc_package *package = game->session.made.package;
    const hc_game_offer *awaited = hc_coop_awaited_game(&game->session);
    game->caption = hc_phrase_of("%s", awaited ? awaited->name : package ? hc_package_name(package) : "");
    if (!awaited && (!package || game->home != HC_SCREEN_TITLE))
        hc_phrase_append(&game->caption, "%s%.*s", package ? " - " : "", (int)title.size, title.start);
    if (screen) hc_phrase_append(&game->caption, " - %s", hc_word(game->notice.wording, screen));
    return game->caption.text;
}

const char *hc_game_screen_name(const hc_game *game) {
    const char *name = hc_screen_spec_of(&game->session, game->screen)->name;
    return name ? name : "Play";
}

const char *hc_game_notice(hc_game *game) {
    const hc_screen_spec *spec = hc_screen_spec_of(&game->session, game->screen);
    if (hc_notice_is_showing(&game->notice)) return game->notice.message.text;
    if (*game->notice.fault.text) return game->notice.fault.text;
    if (spec->describe) {
        hc_screen_context context = hc_game_context(game);
        game->description = spec->describe(&context);
        return game->description.text;
    }
    const hc_message *newest = game->session.run.messages.lines;
    return game->screen == HC_SCREEN_PLAY && game->session.piloted && newest->ticks_left ? newest->text : "";
}

const char *hc_game_level_name(const hc_game *game) { return hc_session_level(&game->session)->name; }
int hc_game_difficulty(const hc_game *game) { return hc_session_difficulty(&game->session); }
int hc_game_job_board(const hc_game *game) { return game->session.contract.board_number; }
hc_client *hc_game_client(hc_game *game) { return game->session.coop.client; }
const char *hc_game_name(const hc_game *game) { return hc_coop_name(&game->session); }
hc_recorder *hc_game_recorder(hc_game *game) { return game->session.run.recorder; }
const hc_world *hc_game_world(const hc_game *game) { return game->session.run.world; }
