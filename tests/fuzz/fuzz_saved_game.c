#include "engine/save/world_state.h"
#include "fuzz.h"
#include "game/debrief/debrief.h"
#include "game/session/saves/saved_run.h"

static void play(hc_world *world, int ticks) {
    for (int tick = 0; tick < ticks; tick++)
        hc_world_step(world,
                      &(hc_command){HC_FULL_STICK, .turn = 30, .buttons = HC_BUTTON_FIRE | HC_BUTTON_USE});
}

static void draw_debrief(const hc_journal *journal, const hc_level *level) {
    enum { SIDE = 160 };
    static hc_color pixels[SIDE * SIDE];
    hc_canvas canvas = hc_canvas_over(pixels, SIDE, SIDE, 1);
    hc_debrief *debrief = hc_debrief_create(journal, level, NULL);
    for (int step = 0; step < 6; step++) {
        hc_debrief_step(debrief, 1);
        hc_debrief_advance(debrief, 0.25);
        hc_debrief_draw(debrief, &canvas, (hc_rect){0, 0, SIDE, SIDE});
    }
    hc_debrief_destroy(debrief);
}

/* The input stands for each of a run's own parts in turn. */
static void open_run(const hc_level *level, hc_span state, hc_span bytes) {
    hc_saved_game saved = {.level_hash = hc_level_hash(level), .state = state};
    hc_span *parts[] = {&saved.opening, &saved.seen, &saved.journal, NULL};
    for (int i = 0; parts[i]; i++) {
        hc_run run;
        *parts[i] = bytes;
        if (hc_run_open_saved(&run, (hc_world_desc){.level = level}, &saved, &(hc_error){0})) {
            for (int tick = 0; tick < 12; tick++) {
                play(run.world, 1);
                hc_journal_watch(run.journal, run.world, run.current);
            }
            if (parts[i] == &saved.journal) draw_debrief(run.journal, level);
            hc_run_close(&run);
        }
        *parts[i] = (hc_span){0};
    }
}

/* As a saved game's text, and then as its parts and as damage to a state, which a checksum would keep a
 * fuzzer from. */
int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    static hc_level *level;
    static hc_text whole;
    if (!level) {
        level = hc_level_builtin("deck", NULL);
        hc_world *played = hc_world_create(&(hc_world_desc){.level = level}, NULL);
        play(played, 300);
        hc_world_state_write(played, &whole);
        hc_world_destroy(played);
    }
    hc_saved_game saved;
    if (hc_saved_game_read(&saved, (hc_span){bytes, size}, &(hc_error){0})) {
        hc_world *fresh = hc_world_create(&(hc_world_desc){.level = level}, NULL);
        hc_world_destroy(hc_saved_game_restore(&saved, fresh, &(hc_error){0}));
        hc_level_destroy(hc_saved_game_level(&saved, &(hc_error){0}));
        free(saved.memory);
    }
    open_run(level, hc_text_span(&whole), (hc_span){bytes, size});
    size_t damaged_size = whole.size;
    char *damaged = fuzz_damage((hc_span){bytes, size}, whole.bytes, &damaged_size);
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
    if (hc_world_state_read(world, (hc_span){damaged, damaged_size}, &(hc_error){0})) {
        play(world, 30);
        hc_scene *scene = hc_world_create_scene(world, NULL);
        hc_world_scene(world, 0, scene);
        fuzz_draw(hc_world_grid(world), scene);
        hc_scene_destroy(scene);
    }
    hc_world_destroy(world);
    free(damaged);
    return 0;
}
