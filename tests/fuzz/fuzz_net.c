#include "bench/rehearsal.h"
#include "fuzz.h"

static const char LEVEL[] = "#########\n#>..D..g#\n#.c.#..X#\n#########\n";

static void draw_mirror(hc_mirror *mirror) {
    hc_scene *scene = hc_world_create_scene(hc_mirror_world(mirror), NULL);
    hc_mirror_scene(mirror, scene);
    fuzz_draw(hc_world_grid(hc_mirror_world(mirror)), scene);
    hc_scene_destroy(scene);
}

/* The first byte says who gets the messages that follow, each after its size, and whether a run has begun. */
int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    enum { TO_HOST = 1, IN_RUN = 2, MOST_MESSAGES = 12 };
    static rehearsal stage;
    hc_reader in = {.rest = {bytes, size}};
    uint64_t how = hc_take_varint(&in);
    hc_level *level = hc_level_parse(LEVEL, strlen(LEVEL), NULL);
    stage = (rehearsal){.host = hc_host_create(&(hc_host_desc){level, "cargo.level", .difficulty = 2}, NULL)};
    hc_save save = hc_save_open((hc_storage){0}, 1);
    actor *guest = rehearsal_add(&stage, "Guest", &save);
    for (int tick = 0; tick < 12; tick++) {
        if (tick == 2 && (how & IN_RUN)) hc_client_ready_for_any(guest->client);
        rehearsal_tick(&stage);
    }
    REQUIRE(!(how & IN_RUN) || guest->mirror);
    for (int i = 0; i < MOST_MESSAGES && in.rest.size && !in.failed; i++) {
        hc_span message = hc_take_span(&in);
        if (how & TO_HOST) hc_host_receive(stage.host, guest->link, message.start, message.size);
        else hc_client_receive(guest->client, message.start, message.size);
        rehearsal_tick(&stage);
        if (guest->mirror) draw_mirror(guest->mirror);
    }
    rehearsal_close(&stage);
    hc_level_destroy(level);
    return 0;
}
