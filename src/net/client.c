#include "net/client.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "net/charter.h"

enum { COMMANDS_A_MESSAGE = 2, LARGEST_WHOLE = 2 * HC_MAX_LEVEL_BYTES };
/* Seconds. A link that was closed is most likely a host that has gone, and one that fell silent a network
 * that will be back. */
static const double REDIAL_GAP = 1, PATIENCE_AFTER_CLOSE = 3;

struct hc_client {
    hc_client_view view;
    const hc_wolf3d *files;
    hc_snapshot_watcher watcher;
    hc_mail mail;
    hc_pack pack;
    uint64_t token;

    uint32_t lines; /* dialled so far */
    bool is_dialled, is_open;
    double silence, until_redial, patience;

    hc_mirror *mirror;
    bool is_aboard;
    hc_text parts, level_body;
    uint64_t level_hash; /* of that body */
};

hc_client *hc_client_create(const hc_wolf3d *files, hc_snapshot_watcher watcher, hc_error *error) {
    hc_client *client = hc_allocate(1, sizeof *client, error);
    if (client) *client = (hc_client){.files = files, .watcher = watcher, .pack = hc_pack_usual()};
    return client;
}

static void drop_mirror(hc_client *client) {
    hc_mirror_release(client->mirror);
    client->mirror = client->view.mirror = NULL;
    client->is_aboard = false;
}

void hc_client_destroy(hc_client *client) {
    if (!client) return;
    drop_mirror(client);
    hc_mail_clear(&client->mail);
    free(client->parts.bytes);
    free(client->level_body.bytes);
    free(client);
}

const hc_client_view *hc_client_view_of(const hc_client *client) { return &client->view; }
hc_mail *hc_client_mail(hc_client *client) { return &client->mail; }
uint32_t hc_client_line(const hc_client *client) { return client->is_dialled ? client->lines : 0; }

static void dial(hc_client *client) {
    client->lines++;
    client->is_dialled = true;
    client->is_open = false;
    client->silence = 0;
    hc_mail_clear(&client->mail);
}

static void hang_up(hc_client *client) { client->is_dialled = client->is_open = client->is_aboard = false; }

static void part(hc_client *client, hc_span trouble) {
    hang_up(client);
    client->view.stage = HC_CLIENT_APART;
    client->view.ready = false;
    hc_copy_line(client->view.trouble, sizeof client->view.trouble, trouble);
}

/* One with a single number, or with a negative one, none. */
static void say(hc_client *client, hc_message_type type, int number) {
    if (!client->is_open) return;
    hc_text *out = hc_mail_begin(&client->mail, type);
    if (number >= 0) hc_put_varint(out, (uint64_t)number);
    if (type == HC_SAY_READY) hc_put_pack(out, &client->pack);
    if (type == HC_SAY_NAME) hc_put_span(out, hc_span_of(client->view.name));
    if (type == HC_SAY_INPUT && client->is_aboard) hc_mirror_write_input(client->mirror, out);
    hc_mail_post(&client->mail);
}

static void send_input(hc_client *client) {
    say(client, HC_SAY_INPUT, client->is_aboard ? (int)hc_mirror_facts(client->mirror)->number : 0);
}

void hc_client_join(hc_client *client, const char *address) {
    char line[HC_ADDRESS_SIZE];
    hc_copy_line(line, sizeof line, hc_span_of(address));
    if (strcmp(line, client->view.address) != 0) client->token = 0;
    memcpy(client->view.address, line, sizeof line);
    drop_mirror(client);
    client->view.stage = HC_CLIENT_DIALLING;
    client->view.lobby = (hc_lobby){0};
    *client->view.trouble = '\0';
    dial(client);
}

void hc_client_leave(hc_client *client) {
    say(client, HC_SAY_BYE, -1);
    part(client, hc_span_of(""));
}

void hc_client_set_name(hc_client *client, const char *name) {
    hc_copy_line(client->view.name, sizeof client->view.name, hc_span_of(name));
    say(client, HC_SAY_NAME, -1);
}

void hc_client_set_ready(hc_client *client, bool ready, const hc_pack *pack) {
    client->view.ready = ready;
    if (ready) *client->view.trouble = '\0';
    else client->is_aboard = false;
    if (pack) client->pack = *pack;
    say(client, HC_SAY_READY, ready);
}

void hc_client_choose(hc_client *client, int choice) { say(client, HC_SAY_CHOOSE, choice); }
void hc_client_set_pilots(hc_client *client, int count) { say(client, HC_SAY_PILOTS, count); }

void hc_client_opened(hc_client *client, const char *code) {
    if (!client->is_dialled) return;
    client->is_open = true;
    client->parts.size = 0;
    hc_text *out = hc_mail_begin(&client->mail, HC_SAY_HELLO);
    hc_put_varint(out, HC_PROTOCOL_VERSION);
    hc_put_varint(out, HC_RULES_VERSION);
    hc_put_span(out, hc_span_of(code ? code : ""));
    hc_put_span(out, hc_span_of(client->view.name));
    hc_put_varint(out, client->token);
    hc_mail_post(&client->mail);
    if (client->view.ready) say(client, HC_SAY_READY, true);
}

static void lose_link(hc_client *client, double patience, const char *cause) {
    if (!client->is_dialled) return;
    hang_up(client);
    if (client->view.stage == HC_CLIENT_DIALLING) {
        char words[sizeof client->view.trouble];
        snprintf(words, sizeof words, "the host could not be reached%s%s", cause ? ": " : "",
                 cause ? cause : "");
        part(client, hc_span_of(words));
        return;
    }
    client->until_redial = client->view.stage == HC_CLIENT_SEATED ? 0 : REDIAL_GAP;
    if (client->view.stage == HC_CLIENT_SEATED) client->patience = patience;
    client->view.stage = HC_CLIENT_REDIALLING;
}

void hc_client_closed(hc_client *client, const char *cause) {
    lose_link(client, PATIENCE_AFTER_CLOSE, cause);
}

void hc_client_pass(hc_client *client, double seconds) {
    client->silence += seconds;
    if (client->silence > HC_SILENCE_SECONDS) lose_link(client, HC_AWAY_SECONDS, "it did not answer");
    if (client->view.stage != HC_CLIENT_REDIALLING) return;
    client->patience -= seconds;
    client->until_redial -= seconds;
    if (client->is_dialled) return;
    if (client->patience <= 0) part(client, hc_span_of("the host is gone"));
    else if (client->until_redial <= 0) dial(client);
}

void hc_client_step(hc_client *client, hc_command command) {
    if (!client->mirror) return;
    hc_mirror_step(client->mirror, client->is_aboard ? &command : NULL);
    if (client->is_aboard && hc_mirror_count(client->mirror).unsent >= COMMANDS_A_MESSAGE) send_input(client);
}

static void hear_lobby(hc_client *client, hc_reader *in) {
    hc_client_view *view = &client->view;
    int seat = hc_take_int(in, HC_MAX_PLAYERS - 1);
    uint64_t token = hc_take_varint(in);
    hc_lobby lobby = hc_take_lobby(in);
    if (in->failed) return;
    /* The run that it dropped out of may be over, and its seat may be gone. */
    if (view->stage == HC_CLIENT_REDIALLING && (token != client->token || !lobby.running))
        drop_mirror(client);
    if (view->lobby.running && !lobby.running && client->is_aboard) client->is_aboard = view->ready = false;
    client->token = token;
    view->stage = HC_CLIENT_SEATED;
    view->seat = seat;
    view->lobby = lobby;
    view->most_players =
        hc_maxi(view->most_players, hc_lobby_count(&lobby, HC_CONNECTED | 1u << HC_SEAT_PILOT));
}

static hc_mirror *mirror_of(hc_client *client, hc_run_facts *facts, hc_charter *charter, hc_error *error) {
    if (charter->body.size) {
        client->level_body.size = 0;
        hc_text_append_bytes(&client->level_body, charter->body.start, charter->body.size);
        client->level_hash = charter->hash;
    }
    if (charter->hash == client->level_hash) charter->body = hc_text_span(&client->level_body);
    memcpy(facts->level_name, charter->name, sizeof facts->level_name);
    facts->level = hc_charter_level(charter, client->files, error);
    return facts->level ? hc_mirror_create(facts, error) : NULL;
}

static void hear_start(hc_client *client, hc_reader *in) {
    hc_run_facts facts = {(uint32_t)hc_take_int(in, INT32_MAX), .seat = client->view.seat};
    int choice = hc_take_int(in, HC_OWN_LEVEL);
    facts.difficulty = hc_take_int(in, HC_MAX_DIFFICULTY);
    facts.seed = hc_take_varint(in);
    hc_charter charter = hc_take_charter(in);
    if (in->failed || !client->view.ready) return;
    facts.has_job = choice != HC_OWN_LEVEL;
    if (facts.has_job) facts.job = hc_board_of(&client->view.lobby.campaign).jobs[choice];
    hc_error error;
    if (!client->mirror || hc_mirror_facts(client->mirror)->number != facts.number) {
        drop_mirror(client);
        client->mirror = mirror_of(client, &facts, &charter, &error);
        if (!client->mirror) {
            hc_copy_line(client->view.trouble, sizeof client->view.trouble, hc_span_of(error.message));
            hc_client_set_ready(client, false, NULL);
            return;
        }
    }
    hc_mirror_rewind(client->mirror);
    client->is_aboard = true;
    say(client, HC_SAY_LOADED, (int)facts.number);
}

static void hear(hc_client *client, hc_message_type type, hc_reader *in) {
    bool is_seated = client->view.stage == HC_CLIENT_SEATED;
    if (type == HC_TELL_END) part(client, hc_take_span(in));
    else if (type == HC_TELL_DROPPED) lose_link(client, HC_AWAY_SECONDS, NULL);
    else if (type == HC_TELL_LOBBY) hear_lobby(client, in);
    else if (type == HC_TELL_PULSE) send_input(client);
    else if (is_seated && type == HC_TELL_START) hear_start(client, in);
    else if (!is_seated || (type != HC_TELL_SNAPSHOT && type != HC_TELL_DEBRIEF)) in->failed = true;
    if (!client->is_aboard || in->failed) return;
    if (type == HC_TELL_SNAPSHOT) hc_mirror_take_snapshot(client->mirror, in, client->watcher);
    if (type == HC_TELL_SNAPSHOT && !in->failed) client->view.mirror = client->mirror;
    if (type == HC_TELL_DEBRIEF) hc_mirror_take_debrief(client->mirror, in);
}

void hc_client_receive(hc_client *client, const void *bytes, size_t size) {
    if (!client->is_open) return;
    client->silence = 0;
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
