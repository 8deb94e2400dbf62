#include "bench/link_simulator.h"
#include "fuzz.h"

static const char LEVEL[] = "#########\n#>..D..g#\n#.c.#..X#\n#########\n";

static void draw_client_world(hc_client_world *client_world) {
    hc_scene *scene = hc_world_create_scene(hc_client_world_world(client_world), NULL);
    hc_client_world_scene(client_world, scene);
    fuzz_draw(hc_world_grid(hc_client_world_world(client_world)), scene);
    hc_scene_destroy(scene);
}

/* The first byte says who gets the messages that follow, each after its size, and whether a run has begun. */
int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    enum { TO_HOST = 1, IN_RUN = 2, MOST_MESSAGES = 12 };
    static link_simulator stage;
    hc_reader in = {.rest = {bytes, size}};
    uint64_t how = hc_take_varint(&in);
    hc_level *level = hc_level_parse(LEVEL, strlen(LEVEL), NULL);
    stage = (link_simulator){
        .host = hc_host_create(&(hc_host_desc){level, "cargo.level", .difficulty = 2}, NULL)};
    hc_save save = hc_save_open((hc_storage){0}, 1);
    simulated_peer *guest = link_simulator_add(&stage, "Guest", &save);
    for (int tick = 0; tick < 12; tick++) {
        if (tick == 2 && (how & IN_RUN)) hc_client_ready_for_any(guest->client);
        link_simulator_tick(&stage);
    }
    REQUIRE(!(how & IN_RUN) || guest->client_world);
    for (int i = 0; i < MOST_MESSAGES && in.rest.size && !in.failed; i++) {
        hc_span message = hc_take_span(&in);
        if (how & TO_HOST) hc_host_receive(stage.host, guest->link, message.start, message.size);
        else hc_client_receive(guest->client, message.start, message.size);
        link_simulator_tick(&stage);
        if (guest->client_world) draw_client_world(guest->client_world);
    }
    link_simulator_close(&stage);
    hc_level_destroy(level);
    return 0;
}
