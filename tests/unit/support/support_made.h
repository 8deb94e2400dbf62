/* A stand-in host for made games. It sees all the text that is drawn. */
#ifndef TESTS_SUPPORT_MADE_H
#define TESTS_SUPPORT_MADE_H

#include "game/state.h"
#include "support_game.h"
#include "support_package.h"

typedef struct shelf_of_files {
    char names[8][64], texts[8][2048];
    int count;
    bool is_full;
} shelf_of_files;

static inline char *shelved(shelf_of_files *files, const char *name) {
    for (int i = 0; i < files->count; i++)
        if (strcmp(files->names[i], name) == 0) return files->texts[i];
    return NULL;
}

static inline void shelve(shelf_of_files *files, const char *name, const char *text) {
    if (!shelved(files, name)) hc_format(files->names[files->count++], sizeof *files->names, "%s", name);
    hc_format(shelved(files, name), sizeof *files->texts, "%s", text);
}

static inline long load_shelved(void *files, const char *name, char *text, size_t capacity) {
    const char *kept = shelved(files, name);
    for (size_t i = 0; kept && i < capacity && kept[i]; i++) text[i] = kept[i];
    return kept ? (long)strlen(kept) : HC_STORAGE_MISSING;
}

static inline bool save_shelved(void *context, const char *name, const char *text, size_t size) {
    shelf_of_files *files = context;
    char whole[sizeof *files->texts];
    hc_format(whole, sizeof whole, "%.*s", (int)size, text);
    if (!files->is_full) shelve(files, name, whole);
    return !files->is_full;
}

static inline hc_game *made_game_with(hc_game_desc desc, shelf_of_files *files) {
    hc_error error;
    desc.can_quit = true;
    if (files) desc.storage = (hc_storage){files, load_shelved, save_shelved, NULL};
    hc_game *game = hc_game_create(&desc, &error);
    if (!game || !hc_game_resize(game, 640, 400, &error)) fail_msg("%s", error.message);
    return game;
}

static inline hc_game *made_game(hc_package *package, shelf_of_files *files) {
    return made_game_with((hc_game_desc){.package = package}, files);
}

static inline void assert_rows(hc_game *game, const char *expected) {
    hc_open_menu open = hc_game_menu(game);
    hc_phrase labels = {0};
    for (int i = 0; i < open.page.count; i++) hc_phrase_append(&labels, "%s|", open.page.rows[i].label);
    assert_string_equal(labels.text, expected);
}

/* Picks the row with a label, by keyboard. */
static inline void pick(hc_game *game, const char *label) {
    hc_open_menu open = hc_game_menu(game);
    int row = 0;
    while (row < open.page.count && strcmp(open.page.rows[row].label, label) != 0) row++;
    if (row == open.page.count) fail_msg("there is no row '%s' on %s", label, hc_game_caption(game));
    while (open.menu->selected != row) tap_key(game, HC_SCAN_DOWN);
    tap_key(game, HC_SCAN_ENTER);
}

static inline void walk_until_over(hc_game *game, int key) {
    hc_game_key(game, key, true);
    for (int i = 0; i < 20 * HC_TICK_RATE && game->screen == HC_SCREEN_PLAY; i++) run_ticks(game, 1);
    hc_game_key(game, key, false);
}

/* The test has its own copy of the canvas, with the two calls that draw text passing through it. */
void draw_span(const hc_canvas *canvas, int x, int y, hc_pen pen, hc_span text);
void draw_text(const hc_canvas *canvas, int x, int y, hc_pen pen, const char *text);
#define hc_canvas_span draw_span
#define hc_canvas_text draw_text
#include "engine/render/canvas.c" /* NOLINT(bugprone-suspicious-include) */
#undef hc_canvas_span
#undef hc_canvas_text

static hc_text spied;

void hc_canvas_span(const hc_canvas *canvas, int x, int y, hc_pen pen, hc_span text) {
    hc_text_append(&spied, "%.*s \n", (int)text.size, text.start);
    draw_span(canvas, x, y, pen, text);
}

void hc_canvas_text(const hc_canvas *canvas, int x, int y, hc_pen pen, const char *text) {
    hc_canvas_span(canvas, x, y, pen, hc_span_of(text));
}

static inline void assert_on(hc_game *game, const char *screen) {
    assert_string_equal(hc_game_screen_name(game), screen);
    hc_game_draw(game);
}

/* All the text of the next frame. Each line ends in a space. */
static inline const char *drawn_text(hc_game *game) {
    spied.size = 0;
    hc_text_append(&spied, "%s", "");
    hc_game_draw(game);
    return spied.bytes;
}

#endif
