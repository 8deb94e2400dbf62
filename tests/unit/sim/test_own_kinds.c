/* Playing kinds that a level adds by text alone: by hand, by the pilot, in a recording and in co-op. */
#include <stdio.h>

#include "engine/kinds/fields.h"
#include "files/json_parser.h"
#include "hullcast/autopilot.h"
#include "replay/recorder.h"
#include "replay/recording.h"
#include "support_coop.h"
#include "support_world.h"

enum { CROSSBOW = HC_GEAR_COUNT };

/* The way out is locked, and the ghost has the key. */
static const char CRYPT[] = "kind ghost: like=hound look=chaser health=90 score=777 drops=key-gold\n"
                            "kind crossbow: like=pistol damage=45 surprise=1 magazine=4\n"
                            "G: ghost facing=west\nw: crossbow\n"
                            "##############\n"
                            "#>w..#......##\n"
                            "#....D.....GKX\n"
                            "##############\n";

/* Counts the blows of the last tick that only a crossbow deals. */
static int crossbow_hits(const hc_world *world) {
    int count, hits = 0;
    const hc_event *events = hc_world_events(world, &count);
    for (int i = 0; i < count; i++) hits += events[i].type == HC_EVENT_ENEMY_HIT && events[i].amount == 45;
    return hits;
}

static bool shows_ghost(const hc_scene *scene) {
    for (int i = 0; i < scene->sprite_count; i++)
        if (scene->sprites[i].look == HC_LOOK_CHASER && scene->sprites[i].label == HC_LABEL_ENEMY)
            return true;
    return false;
}

static bool shows_crossbow_in_hand(const hc_level *level, const hc_scene *scene) {
    const hc_kinds *kinds = hc_level_kinds(level);
    return scene->hud.weapon == HC_WEAPON_PISTOL && hc_hud_inventory(&scene->hud).counts[CROSSBOW] &&
           strcmp(kinds->gear[hc_hud_gun(kinds, &scene->hud)].title, "Crossbow") == 0;
}

static void assert_replays(hc_recorder *recorder) {
    hc_error error;
    size_t size;
    char *text = hc_recorder_write(recorder, 0, &size, NULL);
    hc_recording *recording = hc_recording_read(&JANSSON_PARSER, (hc_span){text, size}, NULL);
    hc_level *level = hc_recording_level(recording, NULL, NULL);
    if (!hc_recording_verify(recording, level, &error)) fail_msg("%s", error.message);
    assert_true(shows_ghost(hc_recording_scene_at(recording, 0)));
    assert_true(shows_crossbow_in_hand(level, hc_recording_scene_at(recording, 1e9)));
    hc_level_destroy(level);
    hc_recording_destroy(recording);
    free(text);
}

TEST(the_pilot_wins_with_them_and_its_recording_replays) {
    play p = play_start(CRYPT);
    hc_level_report report;
    assert_true(hc_level_check(p.level, 0, &report, NULL) && report.solvable);
    hc_world_desc desc = {.level = p.level};
    hc_start_state start = hc_start_state_of(&desc);
    hc_recorder *recorder = hc_recorder_create(p.world, &desc, &start, &(hc_run_metadata){0}, NULL);
    hc_autopilot *pilot = hc_autopilot_create(&(hc_autopilot_desc){.world = p.world}, NULL);
    int hits = 0;
    for (int tick = 0; tick < 60 * HC_TICK_RATE && !p.scene->hud.outcome; tick++) {
        hc_tick_input input = {.command = hc_autopilot_command(pilot)};
        hc_recorder_before(recorder, NULL, input);
        hold(&p, input.command, 1);
        hc_recorder_after(recorder);
        hits += crossbow_hits(p.world);
    }
    assert_int_equal(p.scene->hud.outcome, HC_OUTCOME_WON);
    assert_int_equal(hits, 2);
    assert_int_equal(p.scene->hud.score, 777 + HC_DEFAULT_KINDS.rules.win_score);
    assert_replays(recorder);
    hc_autopilot_destroy(pilot);
    hc_recorder_destroy(recorder);
    play_end(&p);
}

TEST(a_guest_is_sent_them_and_sees_them) {
    link_simulator *stage = stage_of(CRYPT, HC_DRIVER_PILOT, 1);
    for (int tick = 0; tick < 10 * HC_TICK_RATE && !stage->snapshots_checked; tick++)
        link_simulator_tick(stage);
    hc_client_world *guest = view(stage, 0)->client_world;
    const hc_world *seen = hc_client_world_world(guest);
    hc_scene *scene = hc_world_create_scene(seen, NULL);
    bool saw_ghost = false, saw_crossbow = false;
    assert_ptr_not_equal(seen->kinds, truth(stage)->kinds);
    for (int tick = 0; tick < 60 * HC_TICK_RATE && seen->enemies->health > 0; tick++) {
        link_simulator_tick(stage);
        hc_client_world_scene(guest, scene);
        saw_ghost |= shows_ghost(scene);
        saw_crossbow |= shows_crossbow_in_hand(seen->level, scene);
    }
    assert_true(saw_ghost && saw_crossbow);
    assert_string_equal(hc_enemy_kind(seen, seen->enemies)->name, "ghost");
    assert_int_equal(seen->enemies->health, 0);
    hc_scene_destroy(scene);
    finish(stage);
}

TEST(supplies_and_pickups_do_what_their_lines_say) {
    play p = play_start("kind elixir: like=medkit heals=7\nkind box: like=ammo amount=9\n"
                        "kind apple: pickup look=plant heals=3 rounds=1\nkind rug: decor look=plant\n"
                        "kind rifle: magazine=5\nE: elixir\nB: box\nA: apple\nR: rug\n>REBA..");
    assert_int_equal(p.scene->hud.pack.loaded[HC_WEAPON_RIFLE], 5);
    p.world->players->health = 50;
    hold(&p, FORWARD, 2 * HC_TICK_RATE);
    assert_int_equal(p.scene->hud.ammo, 40 + 9 + 1);
    assert_int_equal(p.scene->hud.health, 53);
    hold(&p, HANDLE(USE, MEDKIT), 2);
    assert_int_equal(p.scene->hud.health, 60);
    play_end(&p);
}

/* Half of the values are at an end of their range. */
static void write_random_field(hc_text *text, hc_random *random, const hc_kind_field *field) {
    static const char *const KINDS[] = {"one", "hound", "shotgun", "ammo", "key-red", "chaser"};
    int words = 0, pick = hc_random_int(random, 0, 3);
    float value = pick == 0   ? field->least
                  : pick == 1 ? field->most
                              : hc_random_float(random, field->least, field->most);
    while (field->words && field->words[words]) words++;
    hc_text_append(text, " %s=", field->name);
    if (words) hc_text_append(text, "%s", field->words[hc_random_int(random, 0, words - 1)]);
    else if (field->type == HC_KIND_FIELD_FLAG) hc_text_append(text, pick % 2 ? "yes" : "no");
    else if (field->type == HC_KIND_FIELD_KIND)
        hc_text_append(text, "%s", KINDS[hc_random_int(random, 0, 5)]);
    else hc_text_append_decimal(text, field->type == HC_KIND_FIELD_NUMBER ? value : floorf(value));
}

static hc_level *level_of_lines(const hc_text *lines, int count) {
    hc_text text = {0};
    for (int i = 0; i < count; i++) hc_text_append(&text, "%.*s\n", (int)lines[i].size, lines[i].bytes);
    hc_text_append(&text, "gear: gun, rifle, 30 ammo\nO: one\nW: gun\nmW.a#.O.\n>n@.D.hg\n$..=P.OX");
    hc_level *level = hc_level_parse(text.bytes, text.size, NULL);
    free(text.bytes);
    return level;
}

/* Each line keeps those of its random fields that the reader takes. */
static hc_level *random_level(hc_random *random) {
    static const char *const STARTS[] = {
        "pace: backward=1", "difficulty: chaser-pace=1", "rules: win-score=1", "one: like=sentry",
        "hound: stun=0",    "gun: like=shotgun",         "rifle: bulk=4",      "ammo: bulk=1",
        "medkit: bulk=1",   "noisemaker: bulk=1",        "core: bulk=6"};
    hc_text lines[HC_COUNT(STARTS)] = {0};
    static const char *const ATTACKS[] = {"hitscan", "projectile", "melee"};
    for (int i = 0; i < HC_COUNT(STARTS); i++) hc_text_append(&lines[i], "kind %s", STARTS[i]);
    hc_text_append(&lines[5], " attack=%s", ATTACKS[hc_random_int(random, 0, 2)]);
    for (int i = 0; i < HC_COUNT(STARTS); i++) {
        for (const hc_kind_field *field = i < 3 ? HC_RULE_FIELDS : HC_KIND_FIELDS; field->member; field++) {
            if (!field->name || !hc_random_chance(random, 0.3f)) continue;
            size_t size = lines[i].size;
            write_random_field(&lines[i], random, field);
            hc_level *trial = level_of_lines(lines, HC_COUNT(STARTS));
            if (!trial) lines[i].size = size;
            hc_level_destroy(trial);
        }
    }
    hc_level *level = level_of_lines(lines, HC_COUNT(STARTS));
    for (int i = 0; i < HC_COUNT(STARTS); i++) free(lines[i].bytes);
    return level;
}

TEST(whatever_the_reader_takes_can_be_played) {
    hc_random random = hc_random_stream(1, HC_STREAM_DRIVER);
    for (int trial = 0; trial < 20; trial++) {
        hc_level *level = random_level(&random);
        hc_world *world = hc_world_create(&(hc_world_desc){level, 1 + trial % 4, .players = 2}, NULL);
        hc_autopilot *pilot = hc_autopilot_create(&(hc_autopilot_desc){.world = world}, NULL);
        hc_scene *scene = hc_world_create_scene(world, NULL);
        for (int tick = 0; tick < 600; tick++) {
            hc_world_step(world, (hc_command[]){hc_autopilot_command(pilot), random_command(&random)});
            hc_world_scene(world, tick % 2, scene);
            assert_true(hc_grid_holds(&world->grid, scene->camera.position));
            assert_in_range(scene->hud.health, 0, HC_FULL_HEALTH);
            assert_in_range(scene->hud.ammo, 0, 2 * 999);
        }
        hc_scene_destroy(scene);
        hc_autopilot_destroy(pilot);
        hc_world_destroy(world);
        hc_level_destroy(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pilot_wins_with_them_and_its_recording_replays),
        cmocka_unit_test(a_guest_is_sent_them_and_sees_them),
        cmocka_unit_test(supplies_and_pickups_do_what_their_lines_say),
        cmocka_unit_test(whatever_the_reader_takes_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
