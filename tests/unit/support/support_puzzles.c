#include "support_puzzles.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "agents/driver.h"
#include "base/random.h"
#include "base/walk.h"
#include "engine/check/solver.h"

enum { MOST_ROOMS = 5, ROOM = 4 /* cells a side */, PITCH = ROOM + 1, HEIGHT = ROOM + 2 };
enum { MOST_TICKS = 600 * HC_TICK_RATE, PILOT_TICKS = 300 * HC_TICK_RATE };

typedef struct puzzle_maker {
    hc_random random;
    hc_text header;
    char rows[HEIGHT][MOST_ROOMS * PITCH + 2];
    int flag_count;
    bool has_enemies;
} puzzle_maker;

static int roll(puzzle_maker *m, int low, int high) { return hc_random_int(&m->random, low, high); }

/* A cell that has nothing yet. Those of the floor keep off the room's ends, so no door is blocked. */
static hc_place claim(puzzle_maker *m, int room, bool on_wall, char character) {
    for (;;) {
        int x = room * PITCH + (on_wall ? roll(m, 1, ROOM) : roll(m, 2, ROOM - 1));
        int y = on_wall ? roll(m, 0, 1) * (HEIGHT - 1) : roll(m, 1, ROOM);
        if (m->rows[y][x] != (on_wall ? '#' : '.')) continue;
        m->rows[y][x] = character;
        return hc_place_at(x, y);
    }
}

/* Begins a trigger, up to its colon, that a player in the room can fire. */
static void write_event(puzzle_maker *m, int room) {
    int way = roll(m, 0, 6);
    hc_place place = claim(m, room, way < 3, "SSW,Jr,"[way]);
    static const char *const EVENTS[] = {"use", "use", "use", "enter", "take", "kill", "enter"};
    hc_text_append(&m->header, "on %s %d,%d%s", EVENTS[way], place.x, place.y, roll(m, 0, 3) ? "" : " each");
    m->has_enemies |= way == 5;
}

/* The same, but it may take one or two others first. */
static void write_cause(puzzle_maker *m, int room) {
    int steps = roll(m, 0, 3) - 1, first = m->flag_count;
    for (int i = 0; i < steps; i++) {
        write_event(m, room);
        hc_text_append(&m->header, ": set f%d\n", m->flag_count++);
    }
    if (steps == 2) {
        hc_text_append(&m->header, "on set f%d and f%d", first, first + 1);
    } else if (steps == 1) {
        hc_place place = claim(m, room, true, 'S');
        hc_text_append(&m->header, "on use %d,%d if f%d", place.x, place.y, first);
    } else {
        write_event(m, room);
    }
}

static void link_rooms(puzzle_maker *m, int room, bool is_broken) {
    static const char *const KEYS[] = {"gold", "silver", "red", "blue"};
    int way = roll(m, 0, 4), x = (room + 1) * PITCH, y = roll(m, 1, ROOM);
    if (way != 0) m->rows[y][x] = "GG1234"[way == 1 ? 2 + room : 0];
    if (way == 0 && !is_broken && roll(m, 0, 1)) {
        hc_place pad = claim(m, room, false, ','), back = claim(m, room + 1, false, ',');
        hc_text_append(&m->header,
                       "on enter %d,%d each: teleport %d,%d\non enter %d,%d each: teleport %d,%d\n", pad.x,
                       pad.y, x + 1, y, back.x, back.y, x - 1, y);
        return;
    }
    write_cause(m, room);
    if (is_broken) hc_text_append(&m->header, ": set nothing; light 1,1-4,4 off\n");
    else if (way == 0) hc_text_append(&m->header, ": teleport %d,%d\n", x + 1, y);
    else if (way == 1) hc_text_append(&m->header, ": give key-%s\n", KEYS[room]);
    else hc_text_append(&m->header, ": %s %d,%d; say Click\n", way == 2 ? "release" : "open", x, y);
    if (way == 3 && !is_broken)
        hc_text_append(&m->header, "on enter %d,1-%d,%d: shut %d,%d\n", x + 2, x + 2, ROOM, x, y);
}

puzzle puzzle_of(uint64_t seed) {
    puzzle_maker m = {.random = hc_random_stream(seed, HC_STREAM_LAYOUT)};
    int rooms = roll(&m, 2, MOST_ROOMS), broken = roll(&m, 0, 4) ? -1 : roll(&m, 0, rooms - 2);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x <= rooms * PITCH; x++) m.rows[y][x] = x % PITCH && y % (HEIGHT - 1) ? '.' : '#';
    m.rows[1][1] = '>';
    hc_text_append(
        &m.header,
        "kind gem: pickup look=salvage\nkind rat: like=scout health=10\nS: wall=switch\nW: wall\n,: floor\n"
        "J: gem\nr: rat\nG: door lock=switch\n1: door lock=gold\n2: door lock=silver\n"
        "3: door lock=red\n4: door lock=blue\n");
    for (int room = 0; room + 1 < rooms; room++) link_rooms(&m, room, room == broken);
    if (roll(&m, 0, 1)) {
        claim(&m, rooms - 1, false, 'X');
    } else {
        write_cause(&m, rooms - 1);
        hc_text_append(&m.header, ": win\n");
    }
    for (int y = 0; y < HEIGHT; y++) hc_text_append(&m.header, "%s\n", m.rows[y]);
    return (puzzle){hc_text_finish(&m.header, NULL), broken >= 0, m.has_enemies};
}

static bool is_won(const hc_world *world) { return hc_world_tally(world).outcome == HC_OUTCOME_WON; }

static bool solution_wins(const hc_level *level, hc_world *world) {
    static hc_command commands[MOST_TICKS];
    hc_solution solution = {commands, .capacity = MOST_TICKS};
    if (!hc_solve(level, HC_DEFAULT_DIFFICULTY, &(hc_level_report){0}, &solution, NULL)) return false;
    for (int tick = 0; tick < solution.ticks && tick < MOST_TICKS; tick++)
        hc_world_step(world, &commands[tick]);
    return is_won(world);
}

static bool pilot_wins(hc_world *world) {
    hc_world_reset(world, 0);
    hc_driver *driver = hc_driver_create(&(hc_driver_desc){HC_DRIVER_PILOT, .world = world}, NULL);
    hc_driver_run(driver, world, PILOT_TICKS);
    hc_driver_destroy(driver);
    return is_won(world);
}

void puzzle_judge(uint64_t seed, puzzle_totals *totals) {
    puzzle made = puzzle_of(seed);
    hc_error error;
    hc_level_report report = {0};
    hc_level *level = hc_level_parse(made.text, strlen(made.text), &error);
    hc_world *world = level ? hc_world_create(&(hc_world_desc){.level = level}, &error) : NULL;
    const char *fault = NULL;
    ++*(made.is_broken ? &totals->broken : &totals->sound);
    if (!world || !hc_level_check(level, 0, &report, &error)) {
        totals->missed++;
        fault = error.message;
    } else if (report.solvable && (made.is_broken || (!made.has_enemies && !solution_wins(level, world)))) {
        totals->false_wins++;
        fault = "the check's yes is wrong";
    } else if (!made.is_broken) {
        totals->missed += !report.solvable;
        fault = report.solvable ? NULL : report.obstacle;
        if (pilot_wins(world)) totals->pilot_wins++;
        else fault = "the pilot does not win";
    }
    if (fault) printf("seed %llu: %s\n%s\n", (unsigned long long)seed, fault, strstr(made.text, "\non "));
    hc_world_destroy(world);
    hc_level_destroy(level);
    free(made.text);
}
