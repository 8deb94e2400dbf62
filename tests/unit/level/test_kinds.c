/* `kind` lines: the built-in sets, what a level can say, and what it is told when that is wrong. */
#include <stdio.h>

#include "content/wolf3d/kinds.h"
#include "engine/kinds/fields.h"
#include "engine/kinds/read.h"
#include "engine/level/level.h"
#include "support.h"

static hc_span contents_of(const char *path, char *bytes, size_t capacity) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, capacity - 1, file);
    fclose(file);
    bytes[size] = '\0';
    return (hc_span){bytes, size};
}

static void assert_compiled_from(const char *path, const hc_kinds *base, const hc_kinds *compiled) {
    static char bytes[1 << 16];
    hc_error error;
    hc_kind_lines *lines = hc_kind_lines_read_file(base, contents_of(path, bytes, sizeof bytes), &error);
    if (!lines) fail_msg("%s:%d: %s", path, error.line, error.message);
    uint64_t hash = hc_kind_fields_hash(0, HC_RULE_FIELDS, &compiled->rules);
    bool is_same = compiled->count == hc_kind_lines_set(lines)->count;
    for (int i = 0; is_same && i < compiled->count; i++) {
        if (i < compiled->count - compiled->late_count)
            hash = hc_kind_fields_hash(hash, HC_KIND_FIELDS, &compiled->list[i]);
        is_same = hc_kind_fields_hash(0, HC_KIND_FIELDS, &compiled->list[i]) ==
                  hc_kind_fields_hash(0, HC_KIND_FIELDS, &hc_kind_lines_set(lines)->list[i]);
    }
    if (!is_same || hash != hc_kind_lines_set(lines)->hash || hash != compiled->hash)
        fail_msg("%s is not what was compiled: run `cmake --build build --target kinds`", path);
    hc_kind_lines_destroy(lines);
}

TEST(the_compiled_sets_are_their_text) {
    assert_compiled_from(SOURCE_DIR "/content/hullcast/kinds/hullcast.kinds", NULL, &HC_DEFAULT_KINDS);
    assert_compiled_from(SOURCE_DIR "/content/wolf3d/wolf3d.kinds", &HC_DEFAULT_KINDS, &HC_WOLF3D_KINDS);
    assert_int_equal(HC_DEFAULT_KINDS.count, HC_THING_COUNT);
    assert_int_equal(HC_THING_COUNT - HC_FIRST_LATE_THING, HC_LATE_KINDS);
    assert_int_equal(HC_WOLF3D_KINDS.count, HC_WOLF_KIND_COUNT);
    assert_string_equal(hc_gear_about(HC_GEAR_CORE)->name, "core");
    assert_string_equal(hc_gear_about(HC_GEAR_PISTOL)->name, "pistol");
}

TEST(the_manual_has_every_field_and_its_example_is_a_level) {
    static char manual[1 << 16];
    contents_of(SOURCE_DIR "/docs/kinds.md", manual, sizeof manual);
    for (int table = 0; table < 2; table++) {
        for (const hc_kind_field *field = table ? HC_RULE_FIELDS : HC_KIND_FIELDS; field->member; field++) {
            if (!field->name || field->built_in || field->users == 1 << HC_ROLE_WEAPON) continue;
            char quoted[40];
            snprintf(quoted, sizeof quoted, "`%s`", field->name);
            if (!strstr(manual, quoted)) fail_msg("docs/kinds.md lacks %s", quoted);
        }
    }
    char *example = strstr(manual, "```\n") + strlen("```\n");
    *strstr(example, "```") = '\0';
    hc_level *level = level_from(example);
    assert_int_equal(hc_level_warnings(level, NULL, 0), 0);
    hc_level_destroy(level);
}

static uint64_t hash_of(const char *text) {
    hc_level *level = level_from(text);
    uint64_t hash = hc_level_hash(level);
    hc_level_destroy(level);
    return hash;
}

TEST(a_level_hashes_its_kinds_however_they_are_typed) {
    uint64_t plain = hash_of(">g"), tough = hash_of("kind sentry: health=61\n>g");
    assert_int_not_equal(tough, plain);
    assert_int_not_equal(hash_of("kind pace: run-speed=5\n>g"), plain);
    assert_int_equal(hash_of("kind sentry: health=60\n>g"), plain);
    assert_int_equal(hash_of("\xEF\xBB\xBF\r\n  KIND\tSentry :  Health=61,61,61,61 \r\n\r\n>g\r\n"), tough);
    assert_int_equal(hash_of("kind rifle: title=\xE2\x80\x9CLong gun\xE2\x80\x9D bulk=2\n>"),
                     hash_of("kind rifle: bulk=2 title=\"Long gun\"\n>"));
    assert_int_equal(HC_DEFAULT_KINDS.list[HC_THING_SENTRY].health[0], 60);
}

TEST(lines_are_written_out_and_can_be_used_from_above) {
    hc_level *level = level_from("G: spöke\nkind spöke: like=hound drops=bow\n"
                                 "kind bow: like=pistol about=\"Slow: but = strong\"\n>G");
    char *text = hc_level_text(level, NULL);
    assert_int_equal(hash_of(text), hc_level_hash(level));
    assert_string_equal(level->kinds->gear[HC_GEAR_COUNT].about, "Slow: but = strong");
    assert_string_equal(level->kinds->gear[HC_GEAR_COUNT].title, "Bow");
    free(text);
    hc_level_destroy(level);
}

static void assert_refused(const char *text, int line, const char *words) {
    hc_error error = {0};
    assert_null(hc_level_parse(text, strlen(text), NULL));
    assert_null(hc_level_parse(text, strlen(text), &error));
    if (error.line != line || !strstr(error.message, words))
        fail_msg("%.200s\ngave line %d: %s", text, error.line, error.message);
}

TEST(a_wrong_line_is_named_with_its_cause) {
    static const char *const CASES[][2] = {
        {"kind ghost: health=90", "start it from another"},
        {"kind ghost: enemy", "start it from another"},
        {"kind ghost:", "empty"},
        {"kind: like=hound", "one word"},
        {"kind big ghost: like=hound", "one word"},
        {"kind door: like=hound", "a word for a cell"},
        {"kind ghost: like=wolf", "no such kind"},
        {"kind ghost: like=ghost", "must come before"},
        {"kind ghost: like=start", "no other kind can be like"},
        {"kind hound: like=rifle", "only be like another enemy"},
        {"kind hound: helth=9", "unknown field 'helth'"},
        {"kind hound: health", "write a pair"},
        {"kind hound: health=9 health=8", "given twice"},
        {"kind hound: health=0", "from 1 to 100000"},
        {"kind hound: health=1.5", "whole number"},
        {"kind hound: health=1,2", "4 with commas"},
        {"kind hound: health=1,2,3,4,5", "4 with commas"},
        {"kind hound: sight=3,5", "from 1 to 14.5"},
        {"kind hound: look=70", "write sentry, hound"},
        {"kind hound: look=none", "needs a look"},
        {"kind hound: fearless=maybe", "yes or no"},
        {"kind hound: magazine=3", "not a field of 'hound'"},
        {"kind x: like=sentry repeat-gap=9", "without repeats"},
        {"kind x: like=guard sight=99", "sight"},
        {"kind heavy: pickup heals=1", "has a role already"},
        {"kind hound: look=ghost", "docs/kinds.md"},
        {"kind hound: bolt-look=spark", "with this attack"},
        {"kind hound: drops=core", "what it drops"},
        {"kind hound: drops=bone", "the name of a kind"},
        {"kind hound: becomes=hound", "never falls"},
        {"kind hound: becomes=chaser", "cannot become"},
        {"kind hound: engage-range=5", "out of reach"},
        {"kind scout: attack=bolt", "needs an attack-range"},
        {"kind rifle: price=1", "unknown field"},
        {"kind rifle: title=\"Long gun", "closing quote"},
        {"kind rifle: rounds-per-shot=21", "magazine"},
        {"kind box: like=ammo stack=2", "stacks with"},
        {"kind apple: pickup look=plant ammo=ammo", "without rounds"},
        {"kind bow: weapon splash=2", "without attack=projectile"},
        {"kind bow: weapon reach=2", "without attack=melee"},
        {"kind bow: weapon reload=20", "without a magazine"},
        {"kind bow: weapon rounds=20", "without ammo"},
        {"kind bow: weapon ammo=medkit", "must be ammunition"},
        {"kind bow: weapon attack=mele", "did you mean 'melee'"},
        {"kind bow: wepon", "did you mean 'weapon'"},
        {"kind cup: item look=core bulk=2", "takes no room"},
        {"kind gold: key", "a lock already"},
        {"kind bone: key color=white", "not a colour"},
        {"kind bone: key opens=gol", "did you mean 'gold'"},
        {"kind core: carries-over=yes", "stays in its level"},
        {"gear:", "write none"},
        {"gear: rifel", "did you mean 'rifle'"},
        {"gear: rifle pistol", "commas between"},
        {"gear: 2 rifle", "more of 'rifle'"},
        {"gear: 0 ammo", "from 1 to 999"},
        {"gear: hound", "starts only with"},
        {"gear: core", "starts only with"},
        {"gear: 101 health", "from 1 to 100"},
        {"gear: rifle, 15 medkit", "takes 19 cells"},
        {"kind pace: stealth=no", "not a field of 'pace'"},
    };
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        char text[128];
        snprintf(text, sizeof text, "name: Test\n%s\nkind plant: look=barrel\n>.", CASES[i][0]);
        assert_refused(text, 2, CASES[i][1]);
    }
    assert_refused("kind x: like=hound\nhealth=9\n>", 2, "indent them");
    assert_refused("kind x like=hound\n>", 1, "needs a colon");
    assert_refused("kind hound: stun=1\nkind Hound: stun=2\n>", 2, "the first is on line 1");
}

TEST(a_level_keeps_its_own_kinds_by_late_names_and_their_numbers) {
    hc_level *level = level_from("kind camera: scenery look=plant\nkind tap: like=medkit\n"
                                 "kind decoy: amount=2\nC: camera\nT: tap\nD: decoy\n>CTD");
    const hc_kinds *kinds = level->kinds;
    assert_int_equal(level->things[0].type, HC_FIRST_LATE_THING);
    assert_int_equal(hc_thing_kind(level, &level->things[0])->role, HC_ROLE_SCENERY);
    assert_int_equal(hc_thing_kind(level, &level->things[1])->gear, HC_GEAR_COUNT);
    assert_ptr_equal(hc_thing_kind(level, &level->things[2]), hc_gear_kind(kinds, HC_GEAR_DECOY));
    assert_int_equal(hc_gear_kind(kinds, HC_GEAR_DECOY)->amount, 2);
    hc_level_destroy(level);
    assert_int_not_equal(hash_of("kind decoy: amount=2\n>"), hash_of(">"));
    assert_int_not_equal(hash_of("gear: rifle, 2 tap\n>"), hash_of("gear: rifle, tap\n>"));
}

TEST(late_gear_is_picked_up_beside_a_levels_own) {
    hc_level *level = level_from("kind gem: item look=core\nG: gem\nS: spoof\nB: boots\n>GSBB.");
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
    for (int tick = 0; tick < 180; tick++) hc_world_step(world, &(hc_command){.forward = HC_FULL_STICK});
    hc_pack pack = hc_world_pack(world, 0);
    assert_int_equal(pack.counts[HC_GEAR_SPOOF], 1);
    assert_int_equal(pack.counts[HC_GEAR_BOOTS], 1);
    assert_true(hc_pack_is_valid(&pack));
    hc_world_destroy(world);
    hc_level_destroy(level);
}

static char *level_with(int count, const char *model) {
    hc_text text = {0};
    for (int i = 0; i < count; i++) hc_text_append(&text, "kind k%d: like=%s\n", i, model);
    hc_text_append(&text, "Z: k%d\n>Z", count - 1);
    return hc_text_finish(&text, NULL);
}

TEST(the_limits_can_be_reached_and_not_passed) {
    static const struct {
        int most;
        const char *model;
    } LIMITS[] = {{HC_MAX_KINDS - HC_THING_COUNT, "salvage"},
                  {HC_MAX_GEAR - HC_GEAR_COUNT, "medkit"},
                  {HC_MAX_WEAPONS - HC_WEAPON_COUNT, "rifle"},
                  {HC_MAX_KEYS - HC_KEY_COUNT, "key-red"}};
    for (int i = 0; i < HC_COUNT(LIMITS); i++) {
        const char *model = LIMITS[i].model;
        char *full = level_with(LIMITS[i].most, model), *over = level_with(LIMITS[i].most + 1, model);
        hc_level *level = level_from(full);
        hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
        for (int tick = 0; tick < 30; tick++) hc_world_step(world, &(hc_command){.forward = HC_FULL_STICK});
        assert_int_equal(hc_world_pack(world, 0).counts[HC_GEAR_SALVAGE], i == 0);
        assert_refused(over, LIMITS[i].most + 1, "the limit is");
        hc_world_destroy(world);
        hc_level_destroy(level);
        free(full);
        free(over);
    }
}

TEST(a_kind_that_nothing_uses_gets_a_warning) {
    hc_level *level =
        level_from("kind a: like=hound\nkind b: like=a\nkind rifle: damage=5\nkind heavy: stun=4\nB: b\n>B");
    hc_error warning;
    assert_int_equal(hc_level_warnings(level, &warning, 1), 1);
    assert_int_equal(warning.line, 4);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_compiled_sets_are_their_text),
        cmocka_unit_test(the_manual_has_every_field_and_its_example_is_a_level),
        cmocka_unit_test(a_level_hashes_its_kinds_however_they_are_typed),
        cmocka_unit_test(lines_are_written_out_and_can_be_used_from_above),
        cmocka_unit_test(a_wrong_line_is_named_with_its_cause),
        cmocka_unit_test(a_level_keeps_its_own_kinds_by_late_names_and_their_numbers),
        cmocka_unit_test(late_gear_is_picked_up_beside_a_levels_own),
        cmocka_unit_test(the_limits_can_be_reached_and_not_passed),
        cmocka_unit_test(a_kind_that_nothing_uses_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
