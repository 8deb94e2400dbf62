/* A client's connection, and its handling of each message from the host. */
#include "net/client.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "net/download.h"
#include "net/level_transfer.h"
#include "net/secret.h"

enum { COMMANDS_A_MESSAGE = 2, MAX_REASSEMBLED_BYTES = 2 * HC_MAX_LEVEL_BYTES };
static const double RECONNECT_DELAY = 1, REPORT_INTERVAL = 1.0 / 40; /* seconds */

struct hc_client {
    hc_client_desc desc;
    hc_client_view view;
    hc_outbox outbox;
    char code[HC_CODE_SIZE];
    bool watching, ready_for_any;
    bool has_new_name; /* since its hello */

    uint32_t links_requested; /* so far */
    bool wants_link, is_open;
    double silence, until_reconnect, until_giving_up;
    uint32_t ping;                     /* the latest on this link */
    int endings, endings_acknowledged; /* on this link */
    bool has_unsaved_pay;              /* from this link, which the host must therefore keep */

    hc_client_world *client_world;
    bool is_aboard;
    hc_text parts, lobby, level_body;
    uint64_t level_hash; /* of that body */

    hc_download download;
    double since_report;
    bool is_opening; /* the platform has a bundle, with this hash */
    uint64_t opening_hash;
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
    hc_download_clear(&client->download);
    free(client->parts.bytes);
    free(client->lobby.bytes);
    free(client->level_body.bytes);
    free(client);
}

const hc_client_view *hc_client_view_of(const hc_client *client) { return &client->view; }
hc_outbox *hc_client_outbox(hc_client *client) { return &client->outbox; }
uint32_t hc_client_link_id(const hc_client *client) {
    return client->wants_link ? client->links_requested : 0;
}

static void request_link(hc_client *client) {
    client->links_requested++;
    client->wants_link = true;
    client->is_open = false;
    client->silence = 0;
    hc_outbox_clear(&client->outbox);
}

static void drop_link(hc_client *client) {
    client->wants_link = client->is_open = client->is_aboard = client->view.stalled = false;
}

static void disconnect(hc_client *client, hc_span trouble) {
    drop_link(client);
    client->view.stage = HC_CLIENT_DISCONNECTED;
    client->view.ready = client->ready_for_any = false;
    hc_copy_line(client->view.trouble, sizeof client->view.trouble, trouble);
}

static bool is_seated(const hc_client *client) { return client->view.stage == HC_CLIENT_SEATED; }

/* A message of whole numbers. The host takes none before it has given a seat. */
static void send_numbers(hc_client *client, hc_message_type type, int count, const uint64_t *numbers) {
    if (!is_seated(client)) return;
    hc_text *out = hc_outbox_begin(&client->outbox, type);
    for (int i = 0; i < count; i++) hc_put_varint(out, numbers[i]);
    hc_outbox_post(&client->outbox);
}

static void send_number(hc_client *client, hc_message_type type, uint64_t number) {
    send_numbers(client, type, 1, &number);
}

static void send_pong(hc_client *client) {
    send_numbers(client, HC_TO_HOST_PONG, 2, (uint64_t[]){client->ping, client->watching});
}

static void report_download(hc_client *client) {
    client->since_report = 0;
    if (is_seated(client)) hc_download_report(&client->download, &client->outbox);
}

static void send_name(hc_client *client) {
    if (!is_seated(client)) return;
    hc_put_span(hc_outbox_begin(&client->outbox, HC_TO_HOST_NAME), hc_span_of(client->view.name));
    hc_outbox_post(&client->outbox);
}

static void send_input(hc_client *client) {
    hc_text *out = hc_outbox_begin(&client->outbox, HC_TO_HOST_INPUT);
    hc_put_varint(out, hc_client_world_facts(client->client_world)->number);
    hc_client_world_write_input(client->client_world, out);
    hc_outbox_post(&client->outbox);
}

static void send_ready(hc_client *client, bool ready) {
    client->view.ready = ready && is_seated(client);
    send_numbers(client, HC_TO_HOST_READY, 2, (uint64_t[]){ready, client->view.lobby.offer});
}

/* An ending counts as delivered once it is stored, and its player is there to see it. */
static void acknowledge_endings(hc_client *client) {
    if (!is_seated(client) || !client->watching || client->has_unsaved_pay ||
        client->endings_acknowledged == client->endings)
        return;
    client->endings_acknowledged = client->endings;
    send_number(client, HC_TO_HOST_SETTLED, (uint64_t)client->endings);
}

void hc_client_join(hc_client *client, const char *address) {
    char line[HC_ADDRESS_SIZE];
    hc_copy_line(line, sizeof line, hc_span_of(address));
    if (strcmp(line, client->view.address) != 0) *client->code = '\0';
    memcpy(client->view.address, line, sizeof line);
    hc_identity *identity = &client->desc.identity;
    const hc_storage *storage = client->desc.seat_storage;
    if (!storage && client->desc.save) storage = &client->desc.save->storage;
    if (storage) identity->secret = hc_secret_load(storage, identity->secret);
    drop_client_world(client);
    client->view.stage = HC_CLIENT_CONNECTING;
    client->view.lobby = (hc_lobby){.awaited = HC_NOBODY};
    client->view.ready = client->view.wants_code = false;
    *client->view.trouble = '\0';
    request_link(client);
}

void hc_client_set_code(hc_client *client, const char *code) {
    hc_copy_line(client->code, sizeof client->code, hc_span_of(code));
}

static void leave(hc_client *client, const char *trouble) {
    acknowledge_endings(client);
    send_numbers(client, HC_TO_HOST_BYE, 0, NULL);
    disconnect(client, hc_span_of(trouble));
}

void hc_client_leave(hc_client *client) { leave(client, ""); }

static void refuse_game(hc_client *client, const char *cause) {
    char words[sizeof client->view.trouble];
    hc_format(words, sizeof words, "the host's game cannot be played: %s", cause);
    hc_download_clear(&client->download);
    client->view.game = NULL;
    leave(client, words);
}

hc_bundle *hc_client_take_bundle(hc_client *client) {
    if (client->is_opening || !hc_download_is_whole(&client->download)) return NULL;
    hc_error error;
    hc_bundle *bundle = hc_download_take(&client->download, &error);
    if (!bundle) refuse_game(client, error.message);
    client->is_opening = bundle != NULL;
    client->opening_hash = client->download.hash;
    return bundle;
}

void hc_client_give_game(hc_client *client, hc_package *package, const char *cause) {
    hc_download *download = &client->download;
    hc_error error;
    /* The host may have changed its game meanwhile. */
    bool is_wanted = client->is_opening && client->opening_hash == download->hash && download->size;
    client->is_opening = false;
    if (is_wanted && package && hc_bundle_check_game(package, &error)) {
        hc_package_destroy(download->package);
        client->view.game = download->package = package;
        report_download(client);
        return;
    }
    if (is_wanted) refuse_game(client, package ? error.message : cause);
    hc_package_destroy(package);
}

void hc_client_open_game(hc_client *client, const hc_decoders *decoders) {
    hc_error error = {0};
    hc_bundle *bundle = hc_client_take_bundle(client);
    if (bundle) hc_client_give_game(client, hc_bundle_open(bundle, decoders, &error), error.message);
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
    send_number(client, HC_TO_HOST_PRACTICE, hc_client_world_facts(client->client_world)->number);
}

void hc_client_choose(hc_client *client, int choice) {
    send_number(client, HC_TO_HOST_CHOOSE, (uint64_t)choice);
}

void hc_client_choose_level(hc_client *client, int level, int difficulty) {
    send_numbers(client, HC_TO_HOST_CHOOSE_LEVEL, 2, (uint64_t[]){(uint64_t)level, (uint64_t)difficulty - 1});
}

void hc_client_set_pilots(hc_client *client, int count) {
    send_number(client, HC_TO_HOST_PILOTS, (uint64_t)count);
}

void hc_client_opened(hc_client *client, const char *code) {
    if (!client->wants_link) return;
    client->is_open = true;
    client->has_new_name = client->has_unsaved_pay = false;
    client->parts.size = client->lobby.size = 0;
    client->silence = 0;
    client->ping = 0;
    client->download.has_asked = client->download.has_told_open = false;
    client->endings = client->endings_acknowledged = 0;
    hc_text *out = hc_outbox_begin(&client->outbox, HC_TO_HOST_HELLO);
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
    if (!client->wants_link) return;
    drop_link(client);
    if (client->view.stage == HC_CLIENT_CONNECTING) {
        char words[sizeof client->view.trouble];
        hc_format(words, sizeof words, "the host could not be reached%s%s", cause ? ": " : "",
                  cause ? cause : "");
        disconnect(client, hc_span_of(words));
        return;
    }
    client->until_reconnect = is_seated(client) ? 0 : RECONNECT_DELAY;
    if (is_seated(client)) client->until_giving_up = HC_AWAY_SECONDS;
    client->view.stage = HC_CLIENT_RECONNECTING;
}

void hc_client_update(hc_client *client, double seconds) {
    /* Longer than that, it was this side that slept, and what the host has sent may be unread. */
    if (seconds > HC_STALL_SECONDS) seconds = HC_STALL_SECONDS;
    client->silence += seconds;
    client->view.stalled = is_seated(client) && client->silence > HC_STALL_SECONDS;
    acknowledge_endings(client);
    client->since_report += seconds;
    if (client->since_report >= REPORT_INTERVAL) report_download(client);
    if (client->silence > HC_SILENCE_SECONDS) hc_client_closed(client, "it did not answer");
    if (client->view.stage != HC_CLIENT_RECONNECTING) return;
    if (client->watching) client->until_giving_up -= seconds;
    client->until_reconnect -= seconds;
    if (client->wants_link) return;
    if (client->until_giving_up <= 0) disconnect(client, hc_span_of("the host is gone"));
    else if (client->until_reconnect <= 0) request_link(client);
}

void hc_client_step(hc_client *client, hc_command command) {
    if (!client->client_world) return;
    hc_client_world_step(client->client_world, client->is_aboard ? &command : NULL);
    if (client->is_aboard && hc_client_world_count(client->client_world).unsent >= COMMANDS_A_MESSAGE)
        send_input(client);
}

void hc_client_mark(hc_client *client) {
    if (!client->is_aboard) return;
    send_input(client);
    send_number(client, HC_TO_HOST_MARK, hc_client_world_facts(client->client_world)->number);
}

static bool is_unfinished(const hc_client_world *client_world) {
    return client_world && hc_world_tally(hc_client_world_world(client_world)).outcome == HC_OUTCOME_PLAYING;
}

static bool has_world_of(const hc_client *client, const hc_run_header *run) {
    return client->client_world && hc_client_world_facts(client->client_world)->id == run->id &&
           hc_client_world_facts(client->client_world)->seat == run->seat;
}

static void publish_client_world(hc_client *client) {
    client->view.client_world_count += client->view.client_world != client->client_world;
    client->view.client_world = client->client_world;
}

static void follow_game(hc_client *client) {
    if (hc_download_follow(&client->download, &client->view.lobby.game)) drop_client_world(client);
    client->view.game = client->download.package;
    client->view.game_bytes = client->download.received;
    if (!client->download.has_asked) report_download(client);
}

static void handle_lobby(hc_client *client, hc_reader *in) {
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
    follow_game(client);
    if (client->desc.needs_game && !lobby.game.size)
        leave(client, "that host is playing no made game. Open its link in a browser");
}

static void load_game_level(const hc_client *client, const hc_level_transfer *transfer, hc_run_facts *facts,
                            hc_error *error) {
    hc_text checkpoint = {0};
    hc_text_append_bytes(&checkpoint, transfer->body.start, transfer->body.size);
    facts->checkpoint = hc_text_finish(&checkpoint, error);
    if (facts->checkpoint)
        facts->level =
            hc_level_transfer_load_in(transfer, client->download.package, facts->checkpoint, error);
    if (facts->level) facts->package = hc_package_retain(client->download.package);
    else free(facts->checkpoint);
    facts->game_level = transfer->game_level - 1;
}

static hc_level *load_level(hc_client *client, hc_level_transfer *transfer, hc_error *error) {
    if (transfer->body.size) {
        client->level_body.size = 0;
        hc_text_append_bytes(&client->level_body, transfer->body.start, transfer->body.size);
        client->level_hash = transfer->hash;
    }
    if (transfer->hash == client->level_hash) transfer->body = hc_text_span(&client->level_body);
    return hc_level_transfer_load(transfer, &client->desc.archive, error);
}

static bool open_client_world(hc_client *client, const hc_run_header *run, hc_level_transfer *transfer,
                              hc_error *error) {
    hc_run_facts facts = {run->id,
                          run->number,
                          .difficulty = run->difficulty,
                          .seat = run->seat,
                          .seed = run->seed,
                          .spawn_room = run->spawn_room,
                          .has_job = run->choice != HC_OWN_LEVEL && !client->download.size};
    if (facts.has_job) facts.job = hc_job_of(run);
    memcpy(facts.level_name, transfer->name, sizeof facts.level_name);
    drop_client_world(client);
    if (client->download.size) load_game_level(client, transfer, &facts, error);
    else facts.level = load_level(client, transfer, error);
    client->client_world = facts.level ? hc_client_world_create(&facts, error) : NULL;
    return client->client_world != NULL;
}

static hc_pack career_pack(const hc_client *client) {
    if (!client->desc.save || client->download.size) return hc_pack_usual();
    hc_save_follow(client->desc.save);
    return client->desc.save->progress.pack;
}

static void handle_start(hc_client *client, hc_reader *in) {
    hc_run_header run = hc_take_run_header(in);
    bool is_practice = hc_take_int(in, true);
    hc_level_transfer transfer = hc_take_level_transfer(in);
    hc_error error;
    if (in->failed) return;
    if (!has_world_of(client, &run) && !open_client_world(client, &run, &transfer, &error)) {
        hc_copy_line(client->view.trouble, sizeof client->view.trouble, hc_span_of(error.message));
        hc_client_set_ready(client, false);
        return;
    }
    hc_client_world_rewind(client->client_world);
    client->is_aboard = true;
    client->view.practice |= is_practice;
    hc_pack pack = career_pack(client);
    hc_text *out = hc_outbox_begin(&client->outbox, HC_TO_HOST_LOADED);
    hc_put_varint(out, run.number);
    hc_put_pack(out, &pack);
    hc_outbox_post(&client->outbox);
    if (client->view.practice) send_number(client, HC_TO_HOST_PRACTICE, run.number);
}

static void handle_snapshot(hc_client *client, hc_reader *in) {
    if (!client->is_aboard) return;
    hc_client_world_take_snapshot(client->client_world, in, client->desc.watcher);
    if (in->failed) return;
    publish_client_world(client);
    client->ready_for_any = false;
}

/* A result comes more than once. The first payslip is kept, since only it lists what became of the gear. */
static void settle(hc_client *client, const hc_run_header *run, const hc_run_result *result) {
    hc_save *save = client->desc.save;
    if (!save || run->choice == HC_OWN_LEVEL || client->download.size) return;
    hc_job job = hc_job_of(run);
    hc_payslip payslip = hc_settle(hc_save_begin(save), &job, result);
    client->has_unsaved_pay |= !hc_save_commit(save);
    if (client->view.settled_run != run->id) client->view.payslip = payslip;
    client->view.settled_run = run->id;
}

/* The ending of a run that it has no world for is shown too, unless its player is in another run. */
static void handle_ending(hc_client *client, const hc_run_header *run, hc_reader *in) {
    hc_level_transfer transfer = hc_take_level_transfer(in);
    hc_reader snapshot = {.rest = hc_take_span(in)}, journal = {.rest = hc_take_span(in)};
    client->endings++;
    if (in->failed) return;
    if (!has_world_of(client, run) &&
        (!client->desc.save || client->is_aboard || !open_client_world(client, run, &transfer, NULL)))
        return;
    client->is_aboard = false;
    if (is_unfinished(client->client_world)) {
        hc_client_world_rewind(client->client_world);
        hc_client_world_take_snapshot(client->client_world, &snapshot, (hc_snapshot_watcher){0});
    }
    if (!snapshot.failed && !hc_client_world_journal(client->client_world))
        hc_client_world_take_debrief(client->client_world, &journal, &client->view.lobby);
    in->failed = snapshot.failed || journal.failed;
    if (!in->failed) publish_client_world(client);
}

static void handle_result(hc_client *client, hc_reader *in) {
    hc_run_header run = hc_take_run_header(in);
    hc_run_result result = hc_take_run_result(in);
    if (in->failed) return;
    result.id = run.id;
    /* The message that said so may have been lost with the link. */
    result.practice |= has_world_of(client, &run) && client->view.practice;
    settle(client, &run, &result);
    if (in->rest.size) handle_ending(client, &run, in);
    if (has_world_of(client, &run)) client->view.practice = result.practice;
}

static void handle_message(hc_client *client, hc_message_type type, hc_reader *in) {
    switch (type) {
    case HC_TO_CLIENT_END:
    case HC_TO_CLIENT_WRONG_CODE:
        disconnect(client, hc_take_span(in));
        client->view.wants_code = type == HC_TO_CLIENT_WRONG_CODE;
        break;
    case HC_TO_CLIENT_DROPPED: hc_client_closed(client, NULL); break;
    case HC_TO_CLIENT_LOBBY: handle_lobby(client, in); break;
    case HC_TO_CLIENT_RESULT: handle_result(client, in); break;
    case HC_TO_CLIENT_SNAPSHOT: handle_snapshot(client, in); break;
    case HC_TO_CLIENT_MARKER:
        if (client->is_aboard) hc_client_world_take_marker(client->client_world, in);
        break;
    case HC_TO_CLIENT_PING:
        client->ping = (uint32_t)hc_take_varint(in);
        send_pong(client);
        report_download(client); /* a hidden tab has no frames to do it in */
        break;
    case HC_TO_CLIENT_GAME:
        hc_download_take_part(&client->download, in);
        client->view.game_bytes = client->download.received;
        break;
    case HC_TO_CLIENT_START:
        if (is_seated(client)) handle_start(client, in);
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
    if (type == HC_TO_CLIENT_PART || type == HC_TO_CLIENT_LAST_PART) {
        hc_text_append_bytes(&client->parts, in.rest.start, in.rest.size);
        in = (hc_reader){hc_text_span(&client->parts),
                         client->parts.failed || client->parts.size > MAX_REASSEMBLED_BYTES};
        if (type == HC_TO_CLIENT_PART && !in.failed) return;
        client->parts.size = 0;
        type = (hc_message_type)hc_take_int(&in, INT8_MAX);
    }
    if (!in.failed) handle_message(client, type, &in);
    if (in.failed) disconnect(client, hc_span_of("the host sent what this version of Hullcast cannot read"));
}
