/* How a run ends: won or lost, with its tally and pay, and then the debrief. */
#include "game/state.h"
#include "game/ui/theme.h"

enum { TALLY_WIDTH = 200, TALLY_COLUMNS = 3, TILE_HEIGHT = 26, TALLY_HEIGHT = 2 * (TILE_HEIGHT + 1) };
enum { SLIP_WIDTH = 156, SLIP_LINE = 10, SIDE_BY_SIDE = 300, GAP = 4 };

typedef struct verdict {
    const char *words;
    hc_color color;
} verdict;

static verdict verdict_on_floor(const hc_game *game, bool won, hc_color red) {
    bool goes_on = hc_episode_sequel(&game->episode, game->play.world).floor != NULL;
    if (won) return (verdict){goes_on ? "FLOOR DONE" : "EPISODE WON", HC_MINT};
    return (verdict){goes_on ? "YOU DIED" : "GAME OVER", red};
}

/* Why the wall follower played in a model's place. Empty if it did not. */
static hc_phrase fallback_of(const hc_game *game) {
    const hc_planner_view *plans = hc_play_plans(&game->play);
    if (!plans || !plans->stats || !plans->follower_ticks) return (hc_phrase){0};
    return hc_phrase_of("The wall follower took over from the model: %.140s", plans->stats->fallback);
}

static verdict verdict_on(const hc_game *game) {
    hc_tally tally = hc_world_tally(game->play.world);
    hc_color red = hc_color_mix(HC_ALARM, HC_WHITE, 50);
    if (tally.outcome == HC_OUTCOME_PLAYING) return (verdict){"ABANDONED", red};
    if (*fallback_of(game).text)
        return (verdict){tally.outcome == HC_OUTCOME_WON ? "FOLLOWER WON" : "FOLLOWER LOST", HC_AMBER};
    if (hc_game_is_episode(game)) return verdict_on_floor(game, tally.outcome == HC_OUTCOME_WON, red);
    if (tally.outcome == HC_OUTCOME_WON) return (verdict){"MISSION DONE", HC_MINT};
    if (tally.exploded) return (verdict){"REACTOR BLEW", red};
    return (verdict){tally.outcome == HC_OUTCOME_FAILED ? "NO SURVIVORS" : "SIGNAL LOST", red};
}

typedef struct tile {
    const char *label;
    const char *format; /* of two numbers */
    int first, second;
    bool perfect;
} tile;

static tile share_tile(const char *label, int part, int whole) {
    return (tile){label, "%d/%d", part, whole, whole > 0 && part == whole};
}

static tile ratio_tile(const char *label, int percent) {
    return (tile){label, "%d%%", percent, .perfect = percent == 100};
}

static tile time_tile(const char *label, int seconds, bool perfect) {
    return (tile){label, "%d:%02d", seconds / 60, seconds % 60, perfect};
}

static void draw_tile(const hc_canvas *canvas, hc_rect area, tile shown) {
    hc_draw_panel(canvas, area, 0.8f);
    hc_draw_banner_line(canvas, area, 4, 1, shown.perfect ? HC_MINT : HC_AMBER,
                        hc_phrase_of(shown.format, shown.first, shown.second).text);
    hc_draw_banner_line(canvas, area, 14, 1, HC_MUTED, shown.label);
}

static void draw_tiles(const hc_canvas *canvas, hc_rect area, const tile *tiles, int count) {
    int pitch = (hc_mini(area.width, TALLY_WIDTH) + 1) / TALLY_COLUMNS;
    int left = area.x + (area.width - TALLY_COLUMNS * pitch + 1) / 2;
    for (int i = 0; i < count; i++) {
        int top = area.y + i / TALLY_COLUMNS * (TILE_HEIGHT + 1);
        draw_tile(canvas, (hc_rect){left + i % TALLY_COLUMNS * pitch, top, pitch - 1, TILE_HEIGHT}, tiles[i]);
    }
}

static void draw_tally(const hc_canvas *canvas, hc_rect area, hc_tally tally) {
    int seconds = (int)(tally.ticks / HC_TICK_RATE), accuracy = 100 * tally.hits / hc_maxi(tally.shots, 1);
    const tile tiles[] = {
        {"Score", "%d", .first = tally.score},
        time_tile("Time", seconds, false),
        {"Accuracy", tally.shots ? "%d%%" : "-", .first = accuracy, .perfect = accuracy == 100},
        tally.survivors ? share_tile("Rescued", tally.rescued, tally.survivors)
                        : (tile){"Seen", "%d", .first = tally.times_seen, .perfect = !tally.times_seen},
        share_tile("Robots", tally.kills, tally.enemies),
        share_tile("Secrets", tally.secrets_found, tally.secrets),
    };
    draw_tiles(canvas, area, tiles, HC_COUNT(tiles));
}

/* With the score and lives on a line under it. */
static void draw_floor_tally(const hc_game *game, const hc_canvas *canvas, hc_rect area) {
    const hc_wolf3d_floor *floor = game->episode.arrival.floor;
    hc_tally tally = hc_world_tally(game->play.world);
    hc_wolf3d_result result = hc_wolf3d_judge(floor, &tally);
    hc_arrival sequel = hc_episode_sequel(&game->episode, game->play.world);
    bool won = tally.outcome == HC_OUTCOME_WON;
    const tile tiles[] = {
        ratio_tile("Kills", result.kill_percent),
        ratio_tile("Secrets", result.secret_percent),
        ratio_tile("Treasure", result.treasure_percent),
        time_tile("Time", result.seconds, won && result.seconds < floor->par_seconds),
        floor->par_seconds ? time_tile("Par", floor->par_seconds, false) : (tile){"Par", .format = "-"},
        {"Bonus", won ? "%d" : "-", .first = result.bonus},
    };
    int score = sequel.floor || won ? sequel.carry.score : hc_world_carry(game->play.world, 0).score;
    draw_tiles(canvas, area, tiles, HC_COUNT(tiles));
    hc_draw_banner_line(canvas, area, TALLY_HEIGHT + 3, 1, HC_INK,
                        hc_phrase_of("Score %d · Lives %d", score, sequel.lives).text);
}

static hc_color color_of_sum(int credits) {
    return credits > 0 ? HC_AMBER : credits < 0 ? HC_ALARM : HC_MUTED;
}

static int slip_height(const hc_payslip *slip) {
    return hc_maxi((slip->line_count + 1) * SLIP_LINE + 10, TALLY_HEIGHT - 1);
}

static void draw_slip_line(const hc_canvas *canvas, hc_rect line, const char *label, const char *sum,
                           hc_color color) {
    hc_canvas_text(canvas, line.x, line.y,
                   (hc_pen){HC_INK, .limit = line.width - hc_text_width(sum) - (*sum ? 4 : 0)}, label);
    hc_canvas_text(canvas, line.x + line.width, line.y, (hc_pen){color, .align = HC_ALIGN_RIGHT}, sum);
}

static void draw_slip(const hc_canvas *canvas, hc_rect area, const hc_payslip *slip) {
    hc_rect line = hc_rect_inset(area, 5, 4);
    hc_draw_panel(canvas, area, 0.8f);
    for (const hc_pay_line *pay = slip->lines; pay < slip->lines + slip->line_count;
         pay++, line.y += SLIP_LINE)
        draw_slip_line(canvas, line, pay->label, pay->credits ? hc_phrase_of("%+d", pay->credits).text : "",
                       color_of_sum(pay->credits));
    line.y = area.y + area.height - 11;
    hc_canvas_fill(canvas, (hc_rect){line.x, line.y - 3, line.width, 1}, hc_faded(HC_AMBER, 0.4f));
    draw_slip_line(canvas, line, "Pay", hc_credits(slip->total).text, color_of_sum(slip->total));
}

static bool is_wide(const hc_canvas *canvas) { return canvas->width >= SIDE_BY_SIDE; }

static void draw_outcome(const hc_game *game, const hc_canvas *canvas, hc_rect area) {
    const hc_payslip *slip = &game->career.payslip;
    verdict shown = verdict_on(game);
    hc_rect tally = {area.x, area.y + HC_PAUSE_BANNER_HEIGHT, area.width, TALLY_HEIGHT};
    hc_draw_headline(game, canvas, area, shown.color, shown.words);
    if (hc_game_is_contract(game) && is_wide(canvas)) {
        tally = (hc_rect){area.x + area.width / 2 - SLIP_WIDTH, tally.y, SLIP_WIDTH - 1, tally.height};
        draw_slip(canvas, (hc_rect){tally.x + SLIP_WIDTH, tally.y, SLIP_WIDTH, slip_height(slip)}, slip);
    } else if (hc_game_is_contract(game)) {
        draw_slip(canvas, (hc_rect){area.x, tally.y + TALLY_HEIGHT, area.width, slip_height(slip)}, slip);
    }
    hc_phrase fallback = fallback_of(game);
    hc_note note = hc_note_of(canvas, 0, HC_BANNER_NOTE_WIDTH, fallback.text);
    note.area.y = area.y + area.height - note.area.height - 2;
    hc_note_draw(canvas, &note, HC_AMBER);
    if (hc_game_is_episode(game)) draw_floor_tally(game, canvas, tally);
    else draw_tally(canvas, tally, hc_world_tally(game->play.world));
}

static void carry_on(hc_game *game, hc_choice choice) {
    (void)choice;
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_PICK, 0.5f);
    hc_game_carry_on(game);
}

static void fill_floor_outcome(const hc_game *game, hc_page *page) {
    const hc_wolf3d_floor *next = hc_episode_sequel(&game->episode, game->play.world).floor;
    page->banner_height += HC_LINE_HEIGHT + 1;
    if (!next) hc_add_link(page, "Floors", HC_SCREEN_FLOORS);
    else if (game->home == HC_SCREEN_LOST) hc_add_restart(page, game, "Try again");
    else
        hc_add_row(page, HC_ROW_BUTTON,
                   next->floor == HC_WOLF3D_SECRET_FLOOR ? "To the secret floor" : "Next floor", carry_on, 0);
    hc_add_link(page, "Debrief", HC_SCREEN_DEBRIEF);
    hc_add_link(page, "Title", HC_SCREEN_TITLE);
}

static void add_ways_on(const hc_game *game, hc_page *page) {
    page->width = HC_NARROW_PAGE;
    page->banner_height = HC_PAUSE_BANNER_HEIGHT + TALLY_HEIGHT + GAP;
    if (hc_game_is_episode(game)) {
        fill_floor_outcome(game, page);
        return;
    }
    if (hc_game_is_contract(game))
        page->banner_height +=
            slip_height(&game->career.payslip) - (is_wide(&game->display.canvas) ? TALLY_HEIGHT : 0);
    if (game->play.client_world) {
        hc_add_link(page, "Debrief", HC_SCREEN_DEBRIEF);
        hc_add_link(page, "Lobby", HC_SCREEN_LOBBY);
        return;
    }
    if (!hc_game_is_contract(game)) {
        hc_add_restart(page, game, "Play again");
        hc_add_link(page, "Debrief", HC_SCREEN_DEBRIEF)->featured = true;
        hc_add_link(page, "Title", HC_SCREEN_TITLE);
        return;
    }
    hc_add_link(page, "Debrief", HC_SCREEN_DEBRIEF);
    hc_add_link(page, "Contracts", HC_SCREEN_BOARD);
    hc_add_restart(page, game, game->career.fulfilled ? "Practise it" : "Try again");
}

static void fill_outcome(const hc_game *game, hc_page *page) {
    add_ways_on(game, page);
    page->banner_height +=
        hc_note_of(&game->display.canvas, 0, HC_BANNER_NOTE_WIDTH, fallback_of(game).text).area.height;
    hc_add_save_recording(page, game);
}

/* A contract leads back to the board, and any other run to the title. */
static bool leave_outcome(hc_game *game, hc_cue cue) {
    if (cue != HC_CUE_BACK || !hc_game_is_contract(game) || game->play.client_world) return false;
    hc_game_go_to(game, HC_SCREEN_BOARD);
    return true;
}

static hc_phrase describe_outcome(const hc_game *game) {
    return hc_game_is_contract(game) ? hc_phrase_of("Pay: %s.", hc_credits(game->career.payslip.total).text)
                                     : (hc_phrase){0};
}

#define OUTCOME_SCREEN(name) \
    { \
        name, fill_outcome, draw_outcome, .take_cue = leave_outcome, .back = HC_SCREEN_TITLE, \
                                          .restarts = true, .abrupt = true, .shade = 0.68f, \
                                          .describe = describe_outcome \
    }

const hc_screen_spec HC_WON_SCREEN = OUTCOME_SCREEN("Won"), HC_LOST_SCREEN = OUTCOME_SCREEN("Lost");

static bool open_debrief(hc_game *game) {
    hc_error error;
    if (!hc_play_review(&game->play, game->entry->level, &error)) {
        hc_game_notify(game, "The debrief could not be shown: %s.", error.message);
        return false;
    }
    if (game->reduce_motion) hc_debrief_seek(game->play.debrief, 1);
    return true;
}

static bool steer_by_key(hc_game *game, int key) {
    if (key == HC_SCAN_SPACE) hc_debrief_toggle(game->play.debrief);
    return key == HC_SCAN_SPACE;
}

static bool steer_by_order(hc_game *game, hc_cue cue) {
    hc_debrief *debrief = game->play.debrief;
    switch (cue) {
    case HC_CUE_LEFT:
    case HC_CUE_RIGHT: hc_debrief_step(debrief, cue == HC_CUE_LEFT ? -1 : 1); return true;
    case HC_CUE_UP:
    case HC_CUE_DOWN: hc_debrief_toggle(debrief); return true;
    case HC_CUE_FIRST:
    case HC_CUE_LAST: hc_debrief_seek(debrief, cue == HC_CUE_LAST); return true;
    default: return false;
    }
}

static bool steer_by_pointer(hc_game *game, hc_touch_phase phase, hc_vec2 at) {
    return hc_debrief_point(game->play.debrief, phase, at);
}

static void fill_debrief(const hc_game *game, hc_page *page) {
    const hc_canvas *canvas = &game->display.canvas;
    page->width = HC_NARROW_PAGE;
    if (game->play.client_world) hc_add_link(page, "On to the lobby", HC_SCREEN_LOBBY);
    else if (hc_game_is_contract(game)) hc_add_link(page, "On to the board", HC_SCREEN_BOARD);
    else hc_add_back(page, "Back");
    hc_rect panel = hc_page_layout(page, canvas, game->device == HC_DEVICE_TOUCH).panel;
    page->banner_height = hc_maxi(canvas->height - 2 * HC_MARGIN - panel.height, 0);
}

/* Writes on from `*at`, going to a new line if the words would not fit. */
static void flow(const hc_canvas *canvas, hc_rect area, hc_rect *at, const char *label, hc_color color,
                 const char *words) {
    int label_width = *label ? hc_text_width(label) + 4 : 0, width = label_width + hc_text_width(words);
    if (at->x > area.x && at->x + width > area.x + area.width)
        *at = (hc_rect){area.x, at->y + SLIP_LINE, 0, 0};
    hc_canvas_text(canvas, at->x, at->y, (hc_pen){.color = HC_MUTED}, label);
    hc_canvas_text(canvas, at->x + label_width, at->y, (hc_pen){.color = color}, words);
    at->x += width + 9;
}

static void draw_debrief(const hc_game *game, const hc_canvas *canvas, hc_rect area) {
    const hc_payslip *slip = &game->career.payslip;
    verdict shown = verdict_on(game);
    hc_rect at = area;
    flow(canvas, area, &at, "", shown.color, shown.words);
    if (hc_game_is_practice(game)) flow(canvas, area, &at, "", HC_ORCHID, "PRACTICE");
    if (hc_game_is_contract(game)) {
        for (const hc_pay_line *pay = slip->lines; pay < slip->lines + slip->line_count; pay++)
            if (pay->credits)
                flow(canvas, area, &at, pay->label, color_of_sum(pay->credits),
                     hc_phrase_of("%+d", pay->credits).text);
        flow(canvas, area, &at, "Pay", HC_INK, hc_credits(slip->total).text);
    }
    int top = at.y + SLIP_LINE;
    hc_debrief_draw(game->play.debrief, canvas,
                    (hc_rect){area.x, top, area.width, area.y + area.height - top - 2});
}

const hc_screen_spec HC_DEBRIEF_SCREEN = {
    "Debrief",        fill_debrief,           draw_debrief,   open_debrief,     steer_by_key,  steer_by_order,
    steer_by_pointer, .back = HC_SCREEN_HOME, .nested = true, .restarts = true, .shade = 0.96f};
