/* The pack, the guns and what else a player carries. */
#include "engine/sim/sim.h"
#include "support_world.h"

enum { SECOND = HC_TICK_RATE };

#define GEAR_LEGEND "R: rifle\nQ: pistol\nS: shotgun\nN: noisemaker\nO: core\n"

static hc_pack pack_of(int cells, hc_gear gun) {
    hc_pack pack = {.cells = (uint16_t)cells};
    hc_pack_add(&pack, gun, 1);
    pack.loaded[gun] = (uint16_t)hc_gear_about(gun)->magazine;
    return pack;
}

TEST(items_take_cells_by_their_bulk_and_stack) {
    hc_pack pack = {.cells = 8};
    assert_int_equal(hc_pack_add(&pack, HC_GEAR_RIFLE, 2), 1);
    assert_int_equal(hc_pack_add(&pack, HC_GEAR_AMMO, 31), 31);
    assert_int_equal(hc_pack_cells_used(&pack), 6);
    assert_int_equal(hc_pack_add(&pack, HC_GEAR_SHOTGUN, 1), 0);
    assert_int_equal(hc_pack_add(&pack, HC_GEAR_MEDKIT, 5), 2);
    assert_int_equal(hc_pack_add(&pack, HC_GEAR_AMMO, 100), 29);
    assert_true(hc_pack_is_valid(&pack));
    pack.counts[HC_GEAR_AMMO]++;
    assert_false(hc_pack_is_valid(&pack));

    hc_level *level = level_from(">");
    hc_error error;
    assert_null(hc_world_create(&(hc_world_desc){.level = level, .pack = &pack}, &error));
    assert_int_equal(error.status, HC_ERROR_ARGUMENT);
    hc_level_destroy(level);
}

TEST(a_full_pack_says_so_and_the_item_stays) {
    hc_pack pack = pack_of(4, HC_GEAR_RIFLE);
    play p = play_with(">m.", &pack);
    hold(&p, FORWARD, 60);
    assert_int_equal(p.events[HC_EVENT_NO_ROOM], 1);
    assert_int_equal(p.scene->sprite_count, 1);
    assert_int_equal(p.scene->hud.pack.counts[HC_GEAR_MEDKIT], 0);
    play_end(&p);
}

TEST(a_gun_is_swapped_with_its_rounds_when_only_that_makes_room) {
    hc_pack pack = pack_of(4, HC_GEAR_RIFLE);
    play p = play_with(GEAR_LEGEND ">S", &pack);
    hold(&p, PRESS(FIRE), 1);
    assert_int_equal(p.scene->hud.prompt, HC_PROMPT_SWAP);
    assert_int_equal(p.scene->hud.prompt_gear, HC_GEAR_SHOTGUN);
    use(&p, 1);
    assert_int_equal(p.scene->hud.weapon, HC_WEAPON_SHOTGUN);
    assert_int_equal(p.scene->hud.prompt_gear, HC_GEAR_RIFLE);
    use(&p, 1);
    assert_int_equal(p.scene->hud.weapon, HC_WEAPON_RIFLE);
    assert_int_equal(p.scene->hud.ammo, 19);
    play_end(&p);
}

TEST(what_is_dropped_stays_down_until_it_is_taken_on_purpose) {
    play p = play_start(">..");
    hold(&p, HANDLE(DROP, RIFLE), 1);
    hold(&p, HANDLE(DROP, AMMO), 1);
    hold(&p, FORWARD_WITH(FIRE), 12);
    assert_true(p.scene->hud.unarmed);
    assert_int_equal(p.events[HC_EVENT_SHOT] + hc_pack_cells_used(&p.scene->hud.pack), 0);
    use(&p, 1);
    use(&p, 1);
    hc_pack usual = hc_pack_usual();
    assert_memory_equal(&p.scene->hud.pack, &usual, sizeof usual);
    play_end(&p);
}

TEST(a_reload_takes_time_and_one_cut_short_loses_nothing) {
    hc_pack pack = hc_pack_usual();
    hc_pack_add(&pack, HC_GEAR_PISTOL, 1);
    play p = play_with(">..", &pack);
    hold(&p, PRESS(FIRE), SECOND);
    hold(&p, HANDLE(RELOAD, RIFLE), 1);
    hold(&p, PRESS(FIRE), SECOND / 2);
    assert_true(p.scene->hud.reloading && p.scene->hud.lowered > 0);
    assert_int_equal(p.events[HC_EVENT_SHOT], 4);
    hold(&p, HANDLE(NEXT_GUN, RIFLE), 1);
    hold(&p, HANDLE(USE, RIFLE), 1);
    hold(&p, IDLE, 2 * SECOND);
    assert_int_equal(p.scene->hud.pack.loaded[HC_WEAPON_RIFLE], 16);
    hold(&p, HANDLE(RELOAD, RIFLE), 1);
    hold(&p, IDLE, 2 * SECOND);
    assert_int_equal(p.scene->hud.pack.loaded[HC_WEAPON_RIFLE], 20);
    assert_int_equal(p.scene->hud.pack.counts[HC_GEAR_AMMO], 16);
    play_end(&p);
}

static hc_tally one_shot(hc_gear gun, const char *text, hc_clue *neighbour_clue) {
    hc_pack pack = pack_of(8, gun);
    play p = play_with(text, &pack);
    hc_guard_report report = {0};
    hold(&p, PRESS(FIRE), 1);
    hold(&p, IDLE, 20);
    hc_guard_inspect(p.world, 1, &report);
    *neighbour_clue = report.clue;
    hc_tally tally = hc_world_tally(p.world);
    play_end(&p);
    return tally;
}

TEST(each_gun_has_its_use) {
    const char *near = "g: sentry facing=east\n>.g....\n.....g.",
               *far = "g: sentry facing=east\n..............\n>............g\n..............";
    hc_clue clue;
    assert_int_equal(one_shot(HC_GEAR_PISTOL, near, &clue).kills, 1);
    assert_int_equal(clue, HC_CLUE_NONE);
    assert_int_equal(one_shot(HC_GEAR_RIFLE, near, &clue).kills, 0);
    assert_int_equal(clue, HC_CLUE_HEARD);
    assert_int_equal(one_shot(HC_GEAR_SHOTGUN, near, &clue).kills, 1);
    assert_in_range(one_shot(HC_GEAR_SHOTGUN, far, &clue).damage_dealt, 1, 59);
}

TEST(a_medkit_heals_and_is_not_wasted) {
    play p = play_start(">m");
    hold(&p, FORWARD, 30);
    hold(&p, HANDLE(USE, MEDKIT), 1);
    assert_int_equal(p.scene->hud.pack.counts[HC_GEAR_MEDKIT], 1);
    p.world->players[0].health = 30;
    hold(&p, HANDLE(USE, MEDKIT), 2);
    assert_int_equal(p.scene->hud.health, 70);
    assert_int_equal(p.scene->hud.pack.counts[HC_GEAR_MEDKIT], 0);
    play_end(&p);
}

TEST(a_noisemaker_plants_a_false_belief) {
    hc_pack pack = hc_pack_usual();
    hc_pack_add(&pack, HC_GEAR_NOISEMAKER, 1);
    play p = play_with(
        "g: sentry facing=south\nlight: 0.1\n>..........\n########.##\n########.##\n########g##\n########.##",
        &pack);
    hold(&p, HANDLE(USE, NOISEMAKER), 2);
    assert_int_equal(p.events[HC_EVENT_THROWN], 1);
    hold(&p, PRESS(CROUCH), 6 * SECOND);
    hc_guard_report guard;
    hc_guard_inspect(p.world, 0, &guard);
    assert_int_equal(guard.clue, HC_CLUE_HEARD);
    assert_true(guard.clue_position.x > 4 && guard.position.y < 1.5f);
    assert_int_equal(hc_world_tally(p.world).times_seen, 0);
    play_end(&p);
}

TEST(a_vent_is_crawled_and_guards_keep_out) {
    play p = play_start("V: vent\ng: hound facing=west\n>.VV....g");
    hold(&p, (hc_command){HC_FULL_STICK, .buttons = HC_BUTTON_RUN | HC_BUTTON_FIRE}, 40);
    assert_true(p.scene->hud.crouched && p.scene->camera.z < 0.4f);
    p.world->enemies[0].health = 40;
    hold(&p, BACK, 2 * SECOND);
    hold(&p, IDLE, 20 * SECOND);
    assert_true(p.world->enemies[0].position.x > 3.9f);
    play_end(&p);
}

typedef struct stock {
    int counts[HC_GEAR_COUNT];
} stock;

/* Loaded rounds count as rounds, wherever the gun is. */
static stock stock_of(const hc_world *world) {
    stock s = {0};
    for (const hc_player *player = world->players; player < world->players + world->player_count; player++) {
        assert_true(hc_pack_is_valid((hc_pack[]){hc_inventory_pack(&player->inventory)}));
        for (int gear = 0; gear < HC_GEAR_COUNT; gear++) s.counts[gear] += player->inventory.counts[gear];
        for (int gun = 0; gun < HC_WEAPON_COUNT; gun++)
            s.counts[HC_GEAR_AMMO] += player->inventory.loaded[gun];
    }
    for (const hc_item *item = world->items; item < world->items + world->item_count; item++) {
        int gear = hc_item_gear(world, item);
        if (gear == HC_NO_GEAR) continue;
        bool gun = gear < HC_WEAPON_COUNT;
        s.counts[gear] += gun;
        s.counts[gun ? HC_GEAR_AMMO : gear] += item->amount;
        assert_true(hc_grid_ground(&world->grid, item->position, 0.01f) <= item->z);
    }
    return s;
}

TEST(under_random_play_no_pack_overflows_and_nothing_is_lost_or_doubled) {
    hc_level *level = level_from(GEAR_LEGEND "aaQm$a\nN>Sa=O\n$maRNa\naQ#$mO");
    int drops = 0, refusals = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        hc_random random = hc_random_stream(seed, HC_STREAM_DRIVER);
        hc_pack pack = pack_of(hc_random_int(&random, 4, HC_MAX_PACK_CELLS), HC_GEAR_RIFLE);
        hc_world *world = hc_world_create(
            &(hc_world_desc){.level = level, .players = 1 + (int)seed % 3, .seed = seed, .pack = &pack},
            NULL);
        stock expected = stock_of(world);
        hc_command commands[3] = {0};
        for (int tick = 0, count; tick < 1500; tick++) {
            for (int i = 0; i < 3; i++) {
                commands[i].handling = 0;
                if (tick % 8 == 0) commands[i] = random_command(&random);
            }
            if (tick % 200 == 0) world->players[0].health = 10;
            hc_world_step(world, commands);
            for (const hc_event *event = hc_world_events(world, &count); count--; event++) {
                if (event->type == HC_EVENT_SHOT)
                    expected.counts[HC_GEAR_AMMO] -= hc_gear_about((hc_gear)event->amount)->rounds_per_shot;
                expected.counts[HC_GEAR_MEDKIT] -= event->type == HC_EVENT_TOOK_HEALTH;
                expected.counts[HC_GEAR_NOISEMAKER] -= event->type == HC_EVENT_THROWN;
                drops += event->type == HC_EVENT_DROPPED;
                refusals += event->type == HC_EVENT_NO_ROOM;
            }
            stock found = stock_of(world);
            assert_memory_equal(&found, &expected, sizeof found);
        }
        hc_world_destroy(world);
    }
    assert_true(drops > 200 && refusals > 50);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_take_cells_by_their_bulk_and_stack),
        cmocka_unit_test(a_full_pack_says_so_and_the_item_stays),
        cmocka_unit_test(a_gun_is_swapped_with_its_rounds_when_only_that_makes_room),
        cmocka_unit_test(what_is_dropped_stays_down_until_it_is_taken_on_purpose),
        cmocka_unit_test(a_reload_takes_time_and_one_cut_short_loses_nothing),
        cmocka_unit_test(each_gun_has_its_use),
        cmocka_unit_test(a_medkit_heals_and_is_not_wasted),
        cmocka_unit_test(a_noisemaker_plants_a_false_belief),
        cmocka_unit_test(a_vent_is_crawled_and_guards_keep_out),
        cmocka_unit_test(under_random_play_no_pack_overflows_and_nothing_is_lost_or_doubled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
