/* Starting and ending runs, paid and free. */
#include "game/state.h"

bool hc_game_is_contract(const hc_game *game) {
    return game->play.client_world ? hc_client_world_facts(game->play.client_world)->has_job
                                   : game->entry == &game->career.ship;
}

bool hc_game_is_episode(const hc_game *game) {
    return game->episode.data && game->entry == game->level_list.entries;
}

bool hc_game_is_practice(const hc_game *game) { return game->play.practice && !hc_game_is_wolfenstein(game); }

bool hc_game_is_paid(const hc_game *game) { return hc_game_is_contract(game) && !game->play.practice; }

void hc_game_adopt_run(hc_game *game, const hc_play *fresh) {
    hc_game_end_recording(game);
    hc_play_close(&game->play);
    game->play = *fresh;
    hc_mixer_drop_skin(&game->mixer);
    game->career.settled = false;
    game->belief_open = game->cast.has_grid = false;
    game->map_declined = false;
    game->controls.touch.crouching = false;
    game->controls.request_count = 0;
    if (game->map == HC_MAP_FULL) game->map = hc_game_usual_map(game);
}

/* With no job, it is a free run. The last run's level is not needed after it. */
static bool open_run(hc_game *game, const hc_level *level, const hc_job *job, const hc_carry *carry,
                     hc_error *error) {
    if (job) hc_career_follow(game);
    hc_world_desc desc = {.level = level,
                          .difficulty = job ? job->risk : game->settings.value[HC_SETTING_DIFFICULTY],
                          .seed = game->seed,
                          .pack = job ? &game->career.save.progress.pack : NULL,
                          .carry = carry};
    hc_play fresh;
    if (!desc.level || !hc_play_open(&fresh, &desc, error)) return false;
    hc_game_adopt_run(game, &fresh);
    if (job) game->piloted = false;
    if (job) game->career.taken = *desc.pack;
    return true;
}

bool hc_game_open_offer(hc_game *game, int place, hc_error *error) {
    hc_level_list_entry *entry = &game->level_list.entries[place];
    if (!open_run(game, hc_level_list_entry_load(entry, error), NULL, NULL, error)) return false;
    game->entry = entry;
    game->offered = place;
    if (hc_game_is_episode(game)) hc_episode_begin(&game->episode, game->play.world);
    return true;
}

static void report_failure(hc_game *game, const hc_error *error) {
    hc_game_notify(game, "The level could not be started: %s.", error->message);
}

bool hc_game_start(hc_game *game, int place, hc_screen screen) {
    hc_error error;
    bool opened = hc_game_open_offer(game, place, &error);
    if (opened) hc_game_show(game, screen);
    else report_failure(game, &error);
    return opened;
}

/* Plays a built-in level, which replaces whatever `home` held. */
static bool start_named(hc_game *game, const char *name, const hc_job *job, hc_level_list_entry *home) {
    hc_error error;
    hc_level_list_entry fresh;
    if (!hc_level_list_entry_open(&fresh, NULL, name, &error) ||
        !open_run(game, hc_level_list_entry_load(&fresh, &error), job, NULL, &error)) {
        hc_level_list_entry_close(&fresh);
        report_failure(game, &error);
        return false;
    }
    hc_level_list_entry_close(home);
    *home = fresh;
    game->entry = home;
    hc_game_show(game, HC_SCREEN_PLAY);
    return true;
}

void hc_game_visit(hc_game *game, const char *name) {
    hc_level_list *level_list = &game->level_list;
    if (!start_named(game, name, NULL, &level_list->entries[level_list->guest])) return;
    level_list->count = level_list->guest + 1;
    game->offered = level_list->guest;
}

void hc_game_take_job(hc_game *game, const hc_job *offered) {
    /* The board that it is on can change as the run starts. */
    hc_job job = *offered;
    if (!start_named(game, job.level, &job, &game->career.ship)) return;
    hc_career_keep(game);
    game->career.job = job;
    game->career.fulfilled = false;
}

static void replace_given(hc_game *game, hc_level *level) {
    hc_level_destroy(game->level_list.entries->level);
    game->level_list.entries->level = level;
}

/* With no lives, the episode starts over from that floor. */
static void arrive(hc_game *game, hc_arrival arrival) {
    hc_error error;
    hc_level *level = hc_wolf3d_level(game->episode.data, arrival.floor->number, &error);
    if (!open_run(game, level, NULL, arrival.lives ? &arrival.carry : NULL, &error)) {
        hc_level_destroy(level);
        report_failure(game, &error);
        return;
    }
    replace_given(game, level);
    game->episode.arrival = arrival;
    if (!arrival.lives) hc_episode_begin(&game->episode, game->play.world);
    hc_game_show(game, HC_SCREEN_PLAY);
    hc_game_show_warnings(game);
}

void hc_game_start_floor(hc_game *game, const hc_wolf3d_floor *floor) {
    arrive(game, (hc_arrival){.floor = floor});
}

void hc_game_carry_on(hc_game *game) {
    hc_arrival sequel = hc_episode_sequel(&game->episode, game->play.world);
    if (sequel.floor) arrive(game, sequel);
    else hc_game_start_floor(game, game->episode.arrival.floor);
}

/* A run that is over starts from the beginning, or it would only end again. */
static bool reopen_run(hc_game *game, const hc_level *level, hc_error *error) {
    hc_camera view = game->play.current->camera;
    bool over = game->home == HC_SCREEN_WON || game->home == HC_SCREEN_LOST;
    bool keeps_place = game->home != HC_SCREEN_TITLE && game->play.current->hud.outcome == HC_OUTCOME_PLAYING;
    if (!open_run(game, level, NULL, NULL, error)) return false;
    if (keeps_place) hc_play_place(&game->play, &view);
    if (over) hc_game_show(game, HC_SCREEN_PAUSED);
    return true;
}

void hc_game_reload(hc_game *game, hc_level *level) {
    hc_error error;
    if (game->entry == game->level_list.entries && !reopen_run(game, level, &error)) {
        hc_level_destroy(level);
        hc_game_show_fault(game, game->entry->name, &error);
        return;
    }
    replace_given(game, level);
    game->fault = (hc_phrase){0};
    hc_game_notify(game, "Reloaded.");
    hc_game_show_warnings(game);
}

void hc_game_restart(hc_game *game) {
    hc_career *career = &game->career;
    bool died = game->play.current->hud.outcome == HC_OUTCOME_DIED;
    if (hc_game_is_episode(game) && died) hc_game_carry_on(game);
    else if (hc_game_is_episode(game)) arrive(game, game->episode.arrival);
    else if (!hc_game_is_contract(game)) hc_game_start(game, game->offered, HC_SCREEN_PLAY);
    else if (start_named(game, career->job.level, &career->job, &career->ship))
        game->play.practice = career->fulfilled;
}

void hc_game_seat_pilot(hc_game *game, bool seated) {
    hc_error error;
    hc_play_dismiss_pilot(&game->play);
    game->piloted = seated && hc_play_seat_pilot(&game->play, game->seat, &error);
    if (seated && !game->piloted) hc_game_notify(game, "The pilot could not start: %s.", error.message);
    hc_controls_flush(&game->controls, &game->settings.keymap);
    game->controls.request_count = 0;
}

void hc_game_end_run(hc_game *game) {
    hc_game_settle(game);
    if (hc_game_is_contract(game) && game->career.payslip.total > 0)
        hc_mixer_play(&game->mixer, HC_SOUND_CASH, 0.7f);
    hc_game_show(game, game->play.current->hud.outcome == HC_OUTCOME_WON ? HC_SCREEN_WON : HC_SCREEN_LOST);
}
