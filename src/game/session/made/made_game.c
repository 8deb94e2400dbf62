/* Starts, settles and reloads the levels of a made game. */
#include "game/session/made/made_game.h"

#include <stdlib.h>
#include <string.h>

#include "base/assert.h"

hc_phrase hc_made_level_title(const hc_package *package, int level) {
    const char *title = hc_package_level_title(package, level);
    return title && *title ? hc_phrase_of("%s", title)
                           : hc_say(hc_package_wording(package), "Level %d", level + 1);
}

/* The first of its errors, or of its warnings, and how many more there are. Empty if there is none. */
static hc_phrase describe_faults(const hc_package *package, bool warnings) {
    const hc_package_fault *fault, *first = NULL;
    int more = 0;
    for (int i = 0; (fault = hc_package_fault_at(package, i)); i++) {
        if (fault->is_warning != warnings) continue;
        if (first) more++;
        else first = fault;
    }
    if (!first) return (hc_phrase){0};
    hc_phrase words = hc_phrase_of("%s", first->file);
    if (first->error.line) hc_phrase_append(&words, ":%d", first->error.line);
    hc_phrase_append(&words, ": %s", first->error.message);
    if (more) hc_phrase_append(&words, " (and %d more)", more);
    return words;
}

void hc_made_post_warnings(hc_session *session) {
    hc_phrase words = describe_faults(session->made.package, true);
    if (*words.text && !session->made.is_broken) hc_notice_post(session->context.notice, "%s", words.text);
}

static bool check(hc_session *session, hc_package *package) {
    bool is_sound = hc_package_check(package);
    session->context.notice->fault = describe_faults(package, false);
    if (!is_sound) hc_notice_dismiss(session->context.notice);
    return is_sound;
}

typedef struct level_start {
    hc_package *package; /* NULL for an empty room, in place of a game that has an error */
    int level;
    hc_run_phase phase;
    const char *checkpoint;
} level_start;

static hc_level *build_level(level_start start, hc_error *error) {
    static const char ROOM[] = "light: 0\n>.X";
    return start.package ? hc_checkpoint_level(start.checkpoint, start.package, start.level, error)
                         : hc_level_parse(ROOM, sizeof ROOM - 1, error);
}

static bool enter(hc_session *session, level_start start, hc_error *error) {
    hc_made_game *made = &session->made;
    hc_text copy = {0};
    hc_level_entry entry;
    hc_text_append(&copy, "%s", start.checkpoint);
    char *checkpoint = hc_text_finish(&copy, error);
    char *carried = hc_checkpoint_value(start.checkpoint, "carried", error);
    hc_level *level = checkpoint && carried ? build_level(start, error) : NULL;
    hc_phrase name = start.package ? hc_made_level_title(start.package, start.level) : (hc_phrase){0};
    bool started =
        hc_level_entry_open(&entry, level, name.text, error) &&
        hc_session_start_run(session,
                             (hc_run_desc){HC_GAME_MODE_MADE, start.phase, level, .carried = carried}, error);
    free(carried);
    hc_level_entry_close(started ? session->levels.entries : &entry);
    free(started ? made->entry : checkpoint);
    if (!started) return false;
    session->levels.entries[0] = entry;
    session->levels.count = 1;
    free(made->next);
    made->next = NULL;
    made->entry = checkpoint;
    made->level = start.level;
    made->tells_story = false;
    if (start.phase == HC_RUN_PHASE_ATTRACT && !session->coop.joined) session->piloted = false;
    return true;
}

static bool enter_or_post(hc_session *session, int level, hc_run_phase phase, const char *checkpoint) {
    hc_package *package = session->made.is_broken ? NULL : session->made.package;
    hc_error error = {HC_ERROR_MEMORY, .message = "out of memory"};
    bool entered = checkpoint && enter(session, (level_start){package, level, phase, checkpoint}, &error);
    if (!entered) hc_session_post_start_failure(session, &error);
    return entered;
}

bool hc_made_open(hc_session *session, hc_storage storage, hc_error *error) {
    hc_made_game *made = &session->made;
    made->is_broken = !check(session, made->package);
    made->progress = (hc_made_progress){storage, .notice = session->context.notice};
    hc_made_progress_follow(&made->progress, made->package, true);
    return enter(session, (level_start){made->is_broken ? NULL : made->package, 0, HC_RUN_PHASE_ATTRACT, ""},
                 error);
}

void hc_made_close(hc_made_game *made) {
    hc_made_progress_close(&made->progress);
    free(made->entry);
    free(made->next);
    hc_package_destroy(made->package);
}

bool hc_made_attract(hc_session *session) { return enter_or_post(session, 0, HC_RUN_PHASE_ATTRACT, ""); }

void hc_made_start(hc_session *session, int level) {
    hc_made_game *made = &session->made;
    if (made->is_broken) return;
    char *checkpoint = hc_made_progress_checkpoint(&made->progress, made->package, level, NULL);
    if (enter_or_post(session, level, HC_RUN_PHASE_PLAYING, checkpoint)) {
        made->tells_story = true;
        hc_made_progress_store(&made->progress, made->package, level, checkpoint);
    }
    free(checkpoint);
}

void hc_made_jump(hc_session *session, int level) {
    int last = hc_package_level_count(session->made.package) - 1;
    session->made.progress.storage = (hc_storage){0};
    hc_made_start(session, hc_mini(level, last));
    if (level > last && !session->made.is_broken) session->phase = HC_RUN_PHASE_ENDED;
}

void hc_made_launch_pilot(hc_session *session) {
    if (session->made.progress.text.size) session->made.progress.storage = (hc_storage){0};
    if (session->phase == HC_RUN_PHASE_ATTRACT) hc_made_start(session, 0);
}

void hc_made_restart(hc_session *session) {
    enter_or_post(session, session->made.level, HC_RUN_PHASE_PLAYING, session->made.entry);
}

void hc_made_follow_crew(hc_session *session) {
    const hc_run_facts *facts = hc_client_world_facts(session->run.client_world);
    hc_made_game *made = &session->made;
    free(made->next);
    made->next = NULL;
    made->level = facts->game_level;
    made->tells_story = false;
    session->coop.told_level = made->level + 1;
    session->coop.level_title = hc_made_level_title(made->package, made->level);
    session->coop.level.name = session->coop.level_title.text;
}

void hc_made_settle(hc_session *session) {
    hc_made_game *made = &session->made;
    if (made->next || session->run.current->hud.outcome != HC_OUTCOME_WON) return;
    const hc_client_world *client_world = session->run.client_world;
    made->next =
        hc_checkpoint_after(client_world ? hc_client_world_facts(client_world)->checkpoint : made->entry,
                            session->run.world, session->run.player, NULL);
    if (made->next && !client_world)
        hc_made_progress_store(&made->progress, made->package, made->level + 1, made->next);
}

bool hc_made_is_last_level(const hc_session *session) {
    return session->made.level + 1 >= hc_package_level_count(session->made.package);
}

void hc_made_next_level(hc_session *session) {
    HC_ASSERT(!hc_made_is_last_level(session));
    if (enter_or_post(session, session->made.level + 1, HC_RUN_PHASE_PLAYING, session->made.next))
        session->made.tells_story = true;
}

/* A run that is over starts from the beginning, or it would only end again. */
static bool restart_in_place(hc_session *session, hc_package *package, int level, bool is_same_level,
                             hc_error *error) {
    hc_camera view = session->run.current->camera;
    bool attracts = session->phase == HC_RUN_PHASE_ATTRACT;
    bool keeps_place = is_same_level && session->run.current->tick && hc_session_is_under_way(session);
    bool was_placed = is_same_level && session->run.opening.placed && !session->run.current->tick;
    level_start start = {package, attracts ? 0 : level,
                         attracts ? HC_RUN_PHASE_ATTRACT : HC_RUN_PHASE_PLAYING, session->made.entry};
    if (!enter(session, start, error)) return false;
    if (keeps_place || was_placed) hc_run_place(&session->run, &view);
    return true;
}

bool hc_made_reload(hc_session *session, hc_package *package, bool keeps_run) {
    hc_made_game *made = &session->made;
    hc_error error;
    if (!check(session, package)) {
        hc_package_destroy(package);
        return false;
    }
    const char *path = made->is_broken ? "" : hc_package_level_path(made->package, made->level);
    int same = hc_package_find_level(package, hc_span_of(path));
    int level = same >= 0 ? same : hc_mini(made->level, hc_package_level_count(package) - 1);
    if (!keeps_run && !restart_in_place(session, package, level, same >= 0, &error)) {
        hc_notice_set_fault(session->context.notice, hc_package_level_path(package, level), &error);
        hc_package_destroy(package);
        return false;
    }
    if (keeps_run) made->level = level;
    hc_package_destroy(made->package);
    made->package = package;
    made->is_broken = false;
    return true;
}
