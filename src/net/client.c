#include "net/client.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "net/level_transfer.h"
#include "net/secret.h"

enum { COMMANDS_A_MESSAGE = 2, LARGEST_WHOLE = 2 * HC_MAX_LEVEL_BYTES };
static const double REDIAL_GAP = 1; /* seconds */

struct hc_client {
    hc_client_desc desc;
    hc_client_view view;
    hc_outbox outbox;
    char code[HC_CODE_SIZE];
    bool watching, ready_for_any;
    bool has_new_name; /* since its hello */

    uint32_t lines; /* dialled so far */
    bool is_dialled, is_open;
    double silence, until_redial, patience;
    uint32_t ping;                     /* the latest on this link */
    int endings, endings_acknowledged; /* on this link */
    bool has_unsaved_pay;              /* from this link, which the host must therefore keep */

    hc_client_world *client_world;
    bool is_aboard;
    hc_text parts, lobby, level_body;
    uint64_t level_hash; /* of that body */
};

hc_client *hc_client_create(const hc_client_desc *desc, hc_error *error) {
    hc_client *client = hc_allocate(1, sizeof *client, error);
    if (client) *client = (hc_client){*desc, .watching = true};
    return client;
}

static void drop_client_world(hc_client *client) {
    hc_client_world_release(client->client_world);
    client->client_world = client->view.client_world = NULL;
    client->is_aboard = client->view.practice = false;
}

void hc_client_destroy(hc_client *client) {
    if (!client) return;
    drop_client_world(client);
    hc_outbox_clear(&client->outbox);
    free(client->parts.bytes);
    free(client->lobby.bytes);
    free(client->level_body.bytes);
    free(client);
}

const hc_client_view *hc_client_view_of(const hc_client *client) { return &client->view; }
hc_outbox *hc_client_outbox(hc_client *client) { return &client->outbox; }
uint32_t hc_client_line(const hc_client *client) { return client->is_dialled ? client->lines : 0; }

static void dial(hc_client *client) {
    client->lines++;
    client->is_dialled = true;
    client->is_open = false;
    client->silence = 0;
    hc_outbox_clear(&client->outbox);
}

static void hang_up(hc_client *client) {
    client->is_dialled = client->is_open = client->is_aboard = client->view.stalled = false;
}

static void part(hc_client *client, hc_span trouble) {
    hang_up(client);
    client->view.stage = HC_CLIENT_APART;
    client->view.ready = client->ready_for_any = false;
    hc_copy_line(client->view.trouble, sizeof client->view.trouble, trouble);
}

static bool is_seated(const hc_client *client) { return client->view.stage == HC_CLIENT_SEATED; }

/* A message of whole numbers. The host takes none before it has given a seat. */
static void say(hc_client *client, hc_message_type type, int count, const uint64_t *numbers) {
    if (!is_seated(client)) return;
    hc_text *out = hc_outbox_begin(&client->outbox, type);
    for (int i = 0; i < count; i++) hc_put_varint(out, numbers[i]);
    hc_outbox_post(&client->outbox);
}

static void say_number(hc_client *client, hc_message_type type, uint64_t number) {
    say(client, type, 1, &number);
}

static void send_pong(hc_client *client) {
    say(client, HC_SAY_PONG, 2, (uint64_t[]){client->ping, client->watching});
}

static void send_name(hc_client *client) {
    if (!is_seated(client)) return;
    hc_put_span(hc_outbox_begin(&client->outbox, HC_SAY_NAME), hc_span_of(client->view.name));
    hc_outbox_post(&client->outbox);
}

static void send_input(hc_client *client) {
    hc_text *out = hc_outbox_begin(&client->outbox, HC_SAY_INPUT);
    hc_put_varint(out, hc_client_world_facts(client->client_world)->number);
    hc_client_world_write_input(client->client_world, out);
    hc_outbox_post(&client->outbox);
}

static void send_ready(hc_client *client, bool ready) {
    client->view.ready = ready && is_seated(client);
    say(client, HC_SAY_READY, 2, (uint64_t[]){ready, client->view.lobby.offer});
}

/* An ending counts as delivered once it is stored, and its player is there to see it. */
static void acknowledge_endings(hc_client *client) {
    if (!is_seated(client) || !client->watching || client->has_unsaved_pay ||
        client->endings_acknowledged == client->endings)
        return;
    client->endings_acknowledged = client->endings;
    say_number(client, HC_SAY_SETTLED, (uint64_t)client->endings);
}

void hc_client_join(hc_client *client, const char *address) {
    char line[HC_ADDRESS_SIZE];
    hc_copy_line(line, sizeof line, hc_span_of(address));
    if (strcmp(line, client->view.address) != 0) *client->code = '\0';
    memcpy(client->view.address, line, sizeof line);
    hc_identity *identity = &client->desc.identity;
    if (client->desc.save) identity->secret = hc_secret_load(&client->desc.save->storage, identity->secret);
    drop_client_world(client);
    client->view.stage = HC_CLIENT_DIALLING;
    client->view.lobby = (hc_lobby){.awaited = HC_NOBODY};
    client->view.ready = client->view.wants_code = false;
    *client->view.trouble = '\0';
    dial(client);
}

void hc_client_set_code(hc_client *client, const char *code) {
    hc_copy_line(client->code, sizeof client->code, hc_span_of(code));
}

void hc_client_leave(hc_client *client) {
    acknowledge_endings(client);
    say(client, HC_SAY_BYE, 0, NULL);
    part(client, hc_span_of(""));
}

void hc_client_set_name(hc_client *client, const char *name) {
    hc_copy_line(client->view.name, sizeof client->view.name, hc_span_of(name));
    client->has_new_name = !is_seated(client);
    send_name(client);
}

void hc_client_set_ready(hc_client *client, bool ready) {
    client->ready_for_any = false;
    if (ready) *client->view.trouble = '\0';
    send_ready(client, ready);
}

void hc_client_ready_for_any(hc_client *client) {
    client->ready_for_any = true;
    if (!client->view.ready) send_ready(client, true);
}

void hc_client_set_watching(hc_client *client, bool watching) {
    if (watching == client->watching) return;
    client->watching = watching;
    send_pong(client);
}

void hc_client_practise(hc_client *client) {
    if (!client->client_world || client->view.practice) return;
    if (client->view.settled_run == hc_client_world_facts(client->client_world)->id) return;
    client->view.practice = true;
    say_number(client, HC_SAY_PRACTICE, hc_client_world_facts(client->client_world)->number);
}

void hc_client_choose(hc_client *client, int choice) { say_number(client, HC_SAY_CHOOSE, (uint64_t)choice); }
void hc_client_set_pilots(hc_client *client, int count) {
    say_number(client, HC_SAY_PILOTS, (uint64_t)count);
}

void hc_client_opened(hc_client *client, const char *code) {
    if (!client->is_dialled) return;
    client->is_open = true;
    client->has_new_name = client->has_unsaved_pay = false;
    client->parts.size = client->lobby.size = 0;
    client->silence = 0;
    client->ping = 0;
    client->endings = client->endings_acknowledged = 0;
    hc_text *out = hc_outbox_begin(&client->outbox, HC_SAY_HELLO);
    hc_put_varint(out, HC_PROTOCOL_VERSION);
    hc_put_varint(out, HC_RULES_VERSION);
    hc_put_span(out, hc_span_of(*client->code || !code ? client->code : code));
    hc_put_span(out, hc_span_of(client->view.name));
    hc_put_varint(out, client->desc.identity.secret);
    hc_put_varint(out, client->desc.identity.instance);
    hc_put_varint(out, client->watching);
    hc_outbox_post(&client->outbox);
}

void hc_client_closed(hc_client *client, const char *cause) {
    if (!client->is_dialled) return;
    hang_up(client);
    if (client->view.stage == HC_CLIENT_DIALLING) {
        char words[sizeof client->view.trouble];
        hc_format(words, sizeof words, "the host could not be reached%s%s", cause ? ": " : "",
                  cause ? cause : "");
        part(client, hc_span_of(words));
        return;
    }
    client->until_redial = is_seated(client) ? 0 : REDIAL_GAP;
    if (is_seated(client)) client->patience = HC_AWAY_SECONDS;
    client->view.stage = HC_CLIENT_REDIALLING;
}

void hc_client_pass(hc_client *client, double seconds) {
    /* Longer than that, it was this side that slept, and what the host has sent may be unread. */
    if (seconds > HC_STALL_SECONDS) seconds = HC_STALL_SECONDS;
    client->silence += seconds;
    client->view.stalled = is_seated(client) && client->silence > HC_STALL_SECONDS;
    acknowledge_endings(client);
    if (client->silence > HC_SILENCE_SECONDS) hc_client_closed(client, "it did not answer");
    if (client->view.stage != HC_CLIENT_REDIALLING) return;
    if (client->watching) client->patience -= seconds;
    client->until_redial -= seconds;
    if (client->is_dialled) return;
    if (client->patience <= 0) part(client, hc_span_of("the host is gone"));
    else if (client->until_redial <= 0) dial(client);
}

void hc_client_step(hc_client *client, hc_command command) {
    if (!client->client_world) return;
    hc_client_world_step(client->client_world, client->is_aboard ? &command : NULL);
    if (client->is_aboard && hc_client_world_count(client->client_world).unsent >= COMMANDS_A_MESSAGE)
        send_input(client);
}

static bool is_unfinished(const hc_client_world *client_world) {
    return client_world && hc_world_tally(hc_client_world_world(client_world)).outcome == HC_OUTCOME_PLAYING;
}

static bool is_mirroring(const hc_client *client, const hc_run_header *run) {
    return client->client_world && hc_client_world_facts(client->client_world)->id == run->id &&
           hc_client_world_facts(client->client_world)->seat == run->seat;
}

static void publish_client_world(hc_client *client) {
    client->view.client_world_count += client->view.client_world != client->client_world;
    client->view.client_world = client->client_world;
}

static void hear_lobby(hc_client *client, hc_reader *in) {
    hc_client_view *view = &client->view;
    int seat = hc_take_int(in, HC_MAX_PLAYERS - 1);
    bool ready = hc_take_int(in, true);
    hc_take_splice(in, &client->lobby);
    hc_reader whole = {hc_text_span(&client->lobby), in->failed};
    hc_lobby lobby = hc_take_lobby(&whole);
    in->failed = whole.failed;
    if (in->failed) return;
    view->stage = HC_CLIENT_SEATED;
    view->seat = seat;
    view->ready = ready;
    view->lobby = lobby;
    view->most_players =
        hc_maxi(view->most_players, hc_lobby_count(&lobby, HC_CONNECTED | 1u << HC_SEAT_PILOT));
    client->is_aboard &= ready;
    if (is_unfinished(client->client_world) &&
        (!ready || lobby.run != hc_client_world_facts(client->client_world)->id))
        drop_client_world(client);
    if (client->has_new_name) send_name(client);
    client->has_new_name = false;
    if (client->ready_for_any && !ready) send_ready(client, true);
}

static bool open_client_world(hc_client *client, const hc_run_header *run, hc_level_transfer *level_transfer,
                              hc_error *error) {
    hc_run_facts facts = {run->id,
                          run->number,
                          .difficulty = run->difficulty,
                          .seat = run->seat,
                          .seed = run->seed,
                          .spawn_room = run->spawn_room,
                          .has_job = run->choice != HC_OWN_LEVEL};
    if (facts.has_job) facts.job = hc_job_of(run);
    if (level_transfer->body.size) {
        client->level_body.size = 0;
        hc_text_append_bytes(&client->level_body, level_transfer->body.start, level_transfer->body.size);
        client->level_hash = level_transfer->hash;
    }
    if (level_transfer->hash == client->level_hash) level_transfer->body = hc_text_span(&client->level_body);
    memcpy(facts.level_name, level_transfer->name, sizeof facts.level_name);
    drop_client_world(client);
    facts.level = hc_level_transfer_level(level_transfer, client->desc.files, error);
    client->client_world = facts.level ? hc_client_world_create(&facts, error) : NULL;
    return client->client_world != NULL;
}

static hc_pack career_pack(const hc_client *client) {
    if (!client->desc.save) return hc_pack_usual();
    hc_save_follow(client->desc.save);
    return client->desc.save->progress.pack;
}

static void hear_start(hc_client *client, hc_reader *in) {
    hc_run_header run = hc_take_run_header(in);
    bool is_practice = hc_take_int(in, true);
    hc_level_transfer level_transfer = hc_take_level_transfer(in);
    hc_error error;
    if (in->failed) return;
    if (!is_mirroring(client, &run) && !open_client_world(client, &run, &level_transfer, &error)) {
        hc_copy_line(client->view.trouble, sizeof client->view.trouble, hc_span_of(error.message));
        hc_client_set_ready(client, false);
        return;
    }
    hc_client_world_rewind(client->client_world);
    client->is_aboard = true;
    client->view.practice |= is_practice;
    hc_pack pack = career_pack(client);
    hc_text *out = hc_outbox_begin(&client->outbox, HC_SAY_LOADED);
    hc_put_varint(out, run.number);
    hc_put_pack(out, &pack);
    hc_outbox_post(&client->outbox);
    if (client->view.practice) say_number(client, HC_SAY_PRACTICE, run.number);
}

static void hear_snapshot(hc_client *client, hc_reader *in) {
    if (!client->is_aboard) return;
    hc_client_world_take_snapshot(client->client_world, in, client->desc.watcher);
    if (in->failed) return;
    publish_client_world(client);
    client->ready_for_any = false;
}

/* A result comes more than once. The first payslip is kept, since only it lists what became of the gear. */
static void settle(hc_client *client, const hc_run_header *run, const hc_run_result *result) {
    hc_save *save = client->desc.save;
    if (!save || run->choice == HC_OWN_LEVEL) return;
    hc_job job = hc_job_of(run);
    hc_payslip payslip = hc_settle(hc_save_begin(save), &job, result);
    client->has_unsaved_pay |= !hc_save_commit(save);
    if (client->view.settled_run != run->id) client->view.payslip = payslip;
    client->view.settled_run = run->id;
}

/* One that it has no mirror of is shown too, unless that would take its player out of another run. */
static void hear_ending(hc_client *client, const hc_run_header *run, hc_reader *in) {
    hc_level_transfer level_transfer = hc_take_level_transfer(in);
    hc_reader snapshot = {.rest = hc_take_span(in)}, journal = {.rest = hc_take_span(in)};
    client->endings++;
    if (in->failed) return;
    if (!is_mirroring(client, run) &&
        (!client->desc.save || client->is_aboard || !open_client_world(client, run, &level_transfer, NULL)))
        return;
    client->is_aboard = false;
    if (is_unfinished(client->client_world)) {
        hc_client_world_rewind(client->client_world);
        hc_client_world_take_snapshot(client->client_world, &snapshot, (hc_snapshot_watcher){0});
    }
    if (!snapshot.failed && !hc_client_world_journal(client->client_world))
        hc_client_world_take_debrief(client->client_world, &journal);
    in->failed = snapshot.failed || journal.failed;
    if (!in->failed) publish_client_world(client);
}

static void hear_result(hc_client *client, hc_reader *in) {
    hc_run_header run = hc_take_run_header(in);
    hc_run_result result = hc_take_run_result(in);
    if (in->failed) return;
    result.id = run.id;
    /* Word of it may have been lost with the link. */
    result.practice |= is_mirroring(client, &run) && client->view.practice;
    settle(client, &run, &result);
    if (in->rest.size) hear_ending(client, &run, in);
    if (is_mirroring(client, &run)) client->view.practice = result.practice;
}

static void hear(hc_client *client, hc_message_type type, hc_reader *in) {
    switch (type) {
    case HC_TELL_END:
    case HC_TELL_WRONG_CODE:
        part(client, hc_take_span(in));
        client->view.wants_code = type == HC_TELL_WRONG_CODE;
        break;
    case HC_TELL_DROPPED: hc_client_closed(client, NULL); break;
    case HC_TELL_LOBBY: hear_lobby(client, in); break;
    case HC_TELL_RESULT: hear_result(client, in); break;
    case HC_TELL_SNAPSHOT: hear_snapshot(client, in); break;
    case HC_TELL_PING:
        client->ping = (uint32_t)hc_take_varint(in);
        send_pong(client);
        break;
    case HC_TELL_START:
        if (is_seated(client)) hear_start(client, in);
        else in->failed = true;
        break;
    default: in->failed = true;
    }
}

void hc_client_receive(hc_client *client, const void *bytes, size_t size) {
    if (!client->is_open) return;
    client->silence = 0;
    client->view.stalled = false;
    client->view.bytes_down += size;
    hc_reader in = {{bytes, size}, .failed = size > HC_MAX_MESSAGE_BYTES};
    hc_message_type type = (hc_message_type)hc_take_int(&in, INT8_MAX);
    if (type == HC_TELL_PART || type == HC_TELL_LAST_PART) {
        hc_text_append_bytes(&client->parts, in.rest.start, in.rest.size);
        in = (hc_reader){hc_text_span(&client->parts),
                         client->parts.failed || client->parts.size > LARGEST_WHOLE};
        if (type == HC_TELL_PART && !in.failed) return;
        client->parts.size = 0;
        type = (hc_message_type)hc_take_int(&in, INT8_MAX);
    }
    if (!in.failed) hear(client, type, &in);
    if (in.failed) part(client, hc_span_of("the host sent what this version of Hullcast cannot read"));
}
