/* usage: stress_coop FIRST_SEED COUNT
 * Random sequences of joins, reloads, cuts, shopping and wins, through a real host and real clients. A ledger
 * that looks only at the host's world says what each stored career must hold once everyone is back. */
#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "bench/link_simulator.h"
#include "engine/sim/sim.h"
#include "net/host_state.h"
#include "support_files.h"

/* Each career has a pack of its own size, by which its body is known wherever it sits. */
enum { CAREERS = 5, FIRST_CELLS = HC_MAX_PACK_CELLS - CAREERS + 1 };
enum { EVENTS = 40, MOST_HELD = 4, DELIVERY_TICKS = 12, CREDITS = 100000 };
static const hc_gear TRADED[] = {HC_GEAR_MEDKIT, HC_GEAR_NOISEMAKER};

typedef struct ledger {
    int credits, won, gear[HC_GEAR_COUNT];
    /* In the run under way. */
    bool has_boarded, has_left, practice;
    int found[HC_GEAR_COUNT]; /* less what was used */
} ledger;

typedef struct player {
    memory_files files;
    hc_save save;
    ledger books;
} player;

typedef struct totals {
    int runs, wins_paid, wins_paid_away, trades, reloads, cuts;
} totals;

typedef struct sequence {
    uint64_t seed;
    hc_random random;
    link_simulator stage;
    player players[CAREERS];
    uint64_t run;
    bool is_decided;
    totals *sum;
} sequence;

#define REQUIRE(s, condition) \
    do { \
        if (condition) break; \
        fprintf(stderr, "seed %llu, tick %u: %s\n", (unsigned long long)(s)->seed, (s)->stage.tick, \
                #condition); \
        exit(EXIT_FAILURE); \
    } while (0)

static hc_world *world_of(const sequence *s) { return (hc_world *)hc_host_world(s->stage.host); }
static const hc_client_view *view_of(const sequence *s, int who) {
    return hc_client_view_of(s->stage.peers[who].client);
}
static hc_progress stored(player *p) { return hc_save_open(storage_in(&p->files), 0).progress; }

static hc_player *body_of(const sequence *s, int who) {
    hc_world *world = world_of(s);
    hc_player *found = NULL;
    for (int seat = 0; world && seat < HC_MAX_PLAYERS; seat++) {
        if (!hc_is_aboard(world, seat) || world->players[seat].inventory.cells != FIRST_CELLS + who) continue;
        REQUIRE(s, !found);
        found = &world->players[seat];
    }
    return found;
}

static void book_win(sequence *s, int who) {
    ledger *books = &s->players[who].books;
    if (!books->has_boarded || books->has_left || books->practice) return;
    hc_job job = hc_job_of(&s->stage.host->run);
    hc_run_result result = {.tally = hc_world_tally(world_of(s))};
    result.pack.counts[HC_GEAR_SALVAGE] = (uint16_t)books->found[HC_GEAR_SALVAGE];
    books->credits += hc_settle((hc_progress[]){hc_progress_new(0)}, &job, &result).total;
    books->won++;
    for (int i = 0; i < HC_COUNT(TRADED); i++) books->gear[TRADED[i]] += books->found[TRADED[i]];
    s->sum->wins_paid++;
    s->sum->wins_paid_away += !body_of(s, who);
}

static void forget_run(ledger *books) {
    books->has_boarded = books->has_left = books->practice = false;
    for (int gear = 0; gear < HC_GEAR_COUNT; gear++) books->found[gear] = 0;
}

static void observe(sequence *s) {
    hc_world *world = world_of(s);
    if (s->run != s->stage.host->lobby.run) {
        s->run = s->stage.host->lobby.run;
        s->is_decided = !world;
        s->sum->runs += world != NULL;
        for (int who = 0; who < CAREERS; who++) forget_run(&s->players[who].books);
        if (world) hc_world_hold_enemies(world, true);
    }
    for (int who = 0; who < s->stage.peer_count; who++) {
        const hc_client_world *client_world = view_of(s, who)->client_world;
        if (client_world)
            REQUIRE(s, hc_world_pack(hc_client_world_world(client_world),
                                     hc_client_world_facts(client_world)->seat)
                               .cells == FIRST_CELLS + who);
        if (s->is_decided || !body_of(s, who)) continue;
        s->players[who].books.has_boarded = true;
        s->players[who].books.has_left = false;
    }
    if (s->is_decided || !world || hc_world_tally(world).outcome == HC_OUTCOME_PLAYING) return;
    s->is_decided = true;
    for (int who = 0; who < CAREERS; who++) {
        if (hc_world_tally(world).outcome == HC_OUTCOME_WON) book_win(s, who);
        forget_run(&s->players[who].books);
    }
}

static void pass(sequence *s, int ticks) {
    for (; ticks > 0; ticks--) {
        link_simulator_tick(&s->stage);
        observe(s);
    }
}

/* So that what it says now is heard. */
static bool is_playing(const sequence *s, int who) {
    const hc_client_view *view = view_of(s, who);
    return !s->is_decided && body_of(s, who) && !s->stage.peers[who].cut_off &&
           view->stage == HC_CLIENT_SEATED && view->client_world &&
           hc_client_world_facts(view->client_world)->id == s->run;
}

static void add_player(sequence *s) {
    static const char *const NAMES[] = {"", "Ann", "ANN", "Bo"};
    int who = s->stage.peer_count;
    if (who == CAREERS) return;
    player *p = &s->players[who];
    p->save = hc_save_open(storage_in(&p->files), s->seed);
    hc_progress *career = hc_save_begin(&p->save);
    career->credits = p->books.credits = CREDITS;
    career->pack.cells = (uint16_t)(FIRST_CELLS + who);
    for (int gear = 0; gear < HC_GEAR_COUNT; gear++) p->books.gear[gear] = career->pack.counts[gear];
    hc_save_commit(&p->save);
    link_simulator_add(&s->stage, NAMES[hc_random_int(&s->random, 0, HC_COUNT(NAMES) - 1)], &p->save);
}

/* From another tab. It stays clear of a full pack and of selling what has been used, which have prices of
 * their own. */
static void trade(sequence *s, player *p, hc_gear gear, bool buys) {
    hc_save tab = hc_save_open(storage_in(&p->files), 0);
    int index = 0, held = tab.progress.pack.counts[gear], found = p->books.found[gear];
    if (buys ? hc_maxi(held, p->books.gear[gear]) + hc_maxi(found, 0) >= MOST_HELD
             : hc_mini(held, p->books.gear[gear]) + hc_mini(found, 0) < 1)
        return;
    while (hc_shop_offer(index).gear != gear || !hc_shop_offer(index).count) index++;
    hc_offer offer = hc_shop_offer(index);
    REQUIRE(s, (buys ? hc_shop_buy : hc_shop_sell)(hc_save_begin(&tab), index) == HC_DEAL_DONE);
    hc_save_commit(&tab);
    p->books.credits += buys ? -offer.price : offer.resale;
    p->books.gear[gear] += buys ? offer.count : -offer.count;
    s->sum->trades++;
}

static void find_or_use(sequence *s, int who, hc_gear gear, bool finds) {
    hc_player *body = s->is_decided ? NULL : body_of(s, who);
    ledger *books = &s->players[who].books;
    int held = books->gear[gear] + books->found[gear];
    if (!body || (finds ? hc_maxi(held, body->inventory.counts[gear]) >= MOST_HELD - 1
                        : held < 1 || !body->inventory.counts[gear]))
        return;
    body->inventory.counts[gear] = (uint16_t)(body->inventory.counts[gear] + (finds ? 1 : -1));
    books->found[gear] += finds ? 1 : -1;
}

static void make_ready(sequence *s, int who) {
    /* Boarding again undoes leaving, so that is seen through. */
    bool has_left = s->players[who].books.has_left;
    if (view_of(s, who)->stage == HC_CLIENT_DISCONNECTED)
        hc_client_join(s->stage.peers[who].client, "rehearsal");
    hc_client_ready_for_any(s->stage.peers[who].client);
    if (has_left) pass(s, 3 * DELIVERY_TICKS);
}

static void leave(sequence *s, int who) {
    if (!is_playing(s, who)) return;
    hc_client_leave(s->stage.peers[who].client);
    pass(s, DELIVERY_TICKS);
    s->players[who].books.has_left = true;
}

static void practise(sequence *s, int who) {
    if (!is_playing(s, who)) return;
    hc_client_practise(s->stage.peers[who].client);
    s->players[who].books.practice = true;
    pass(s, DELIVERY_TICKS);
}

static void win(sequence *s) {
    if (s->is_decided) return;
    world_of(s)->state->victory = 1;
    pass(s, 1);
    if (!s->is_decided) world_of(s)->state->victory = 0;
}

static void bring_back(simulated_peer *a) {
    a->cut_off = false;
    hc_client_set_watching(a->client, true);
}

static void disturb(sequence *s, int who) {
    simulated_peer *a = &s->stage.peers[who];
    if (s->players[who].books.has_left) return;
    int way = hc_random_int(&s->random, 0, 5);
    if (way == 0 || way == 1) a->cut_off = true;
    if (way == 1 || way == 2) link_simulator_reload(a);
    if (way == 3) link_simulator_sever(a);
    if (way == 4) hc_client_set_watching(a->client, false);
    if (way == 5 && !s->is_decided && body_of(s, who))
        hc_player_hurt(world_of(s), (int)(body_of(s, who) - world_of(s)->players), HC_FULL_HEALTH,
                       (hc_vec2){0}, (hc_entity){0});
    s->sum->reloads += way == 1 || way == 2;
    s->sum->cuts += way == 0 || way == 1 || way == 3;
}

static void do_something(sequence *s) {
    int who = hc_random_int(&s->random, 0, s->stage.peer_count - 1), roll = hc_random_int(&s->random, 0, 99);
    hc_gear gear = TRADED[hc_random_int(&s->random, 0, HC_COUNT(TRADED) - 1)];
    bool heads = hc_random_chance(&s->random, 0.5f);
    if (roll < 5) add_player(s);
    else if (roll < 22) disturb(s, who);
    else if (roll < 36) bring_back(&s->stage.peers[who]);
    else if (roll < 50) trade(s, &s->players[who], gear, heads);
    else if (roll < 60) find_or_use(s, who, gear, heads);
    else if (roll < 64) find_or_use(s, who, HC_GEAR_SALVAGE, true);
    else if (roll < 66)
        hc_client_choose(s->stage.peers[who].client, hc_random_int(&s->random, 0, HC_BOARD_JOBS - 1));
    else if (roll < 68) leave(s, who);
    else if (roll < 70) practise(s, who);
    else if (roll < 82) win(s);
    else
        for (who = 0; who < s->stage.peer_count; who++) make_ready(s, who);
}

/* Most waits are short. A long one passes quickly only while no world is being stepped. */
static void wait_a_while(sequence *s) {
    int roll = hc_random_int(&s->random, 0, 99);
    pass(s, hc_random_int(&s->random, 0, roll < 4 ? 2 * HC_TICK_RATE : DELIVERY_TICKS));
    if (roll >= 98 && (s->is_decided || s->seed % 50 == 0))
        pass(s, hc_random_int(&s->random, 0, 80 * HC_TICK_RATE));
}

static void check_careers(sequence *s) {
    for (int who = 0; who < s->stage.peer_count; who++) {
        simulated_peer *a = &s->stage.peers[who];
        if (a->cut_off) link_simulator_sever(a);
        bring_back(a);
    }
    for (int tick = 0; s->stage.host->result_count && tick < 15 * HC_TICK_RATE; tick++) {
        for (int who = 0; who < s->stage.peer_count; who++)
            if (view_of(s, who)->stage == HC_CLIENT_DISCONNECTED)
                hc_client_join(s->stage.peers[who].client, "rehearsal");
        pass(s, 1);
    }
    REQUIRE(s, s->stage.host->result_count == 0);
    REQUIRE(s, s->stage.mismatches == 0);
    for (player *p = s->players; p < s->players + s->stage.peer_count; p++) {
        hc_progress career = stored(p);
        REQUIRE(s, career.credits == p->books.credits && career.won == p->books.won);
        for (int gear = 0; gear < HC_GEAR_COUNT; gear++)
            REQUIRE(s, career.pack.counts[gear] == p->books.gear[gear]);
    }
}

static void play(uint64_t seed, const hc_level *level, totals *sum) {
    sequence *s = calloc(1, sizeof *s);
    if (!s) abort();
    s->seed = s->stage.seed = seed;
    s->random = hc_random_stream(seed, HC_STREAM_DRIVER);
    s->sum = sum;
    s->is_decided = true;
    s->stage.host = hc_host_create(
        &(hc_host_desc){level, "maze:1", .campaign = hc_progress_new(seed), .secret = hc_scramble(seed)},
        NULL);
    s->stage.delay = 2;
    s->stage.jitter = 1;
    add_player(s);
    add_player(s);
    pass(s, DELIVERY_TICKS);
    hc_client_choose(s->stage.peers->client, 0);
    pass(s, DELIVERY_TICKS);
    for (int i = 0; i < EVENTS; i++) {
        do_something(s);
        wait_a_while(s);
    }
    check_careers(s);
    link_simulator_close(&s->stage);
    free(s);
}

int main(int count, char **words) {
    if (count != 3) return 2;
    uint64_t first = strtoull(words[1], NULL, 10), sequences = strtoull(words[2], NULL, 10);
    hc_level *level = hc_level_builtin("maze:1", NULL);
    totals sum = {0};
    for (uint64_t seed = first; seed < first + sequences; seed++) play(seed, level, &sum);
    hc_level_destroy(level);
    printf("{\"runs\": %d, \"winsPaid\": %d, \"winsPaidAway\": %d, \"trades\": %d, \"reloads\": %d, "
           "\"cuts\": %d}\n",
           sum.runs, sum.wins_paid, sum.wins_paid_away, sum.trades, sum.reloads, sum.cuts);
    return 0;
}
