/* The binary coding of a run's start, inputs and spawns, and the words for its outcome. */
#include "replay/format.h"

#include <string.h>

#include "base/json/json_out.h"

enum { PACK_WORDS = 1 + HC_WEAPON_COUNT + HC_GEAR_END };

/* Floats keep their bits. */
typedef struct start_words {
    hc_carry carry;
    hc_camera view;
    int32_t placed;
    int32_t pack[PACK_WORDS];
} start_words;

enum { START_WORDS = sizeof(start_words) / sizeof(int32_t) };

hc_start_state hc_start_state_of(const hc_world_desc *desc) {
    return (hc_start_state){.pack = desc->pack ? *desc->pack : hc_pack_usual(),
                            .carry = desc->carry ? *desc->carry : (hc_carry){0}};
}

void hc_put_start_state(hc_text *out, const hc_start_state *start) {
    start_words fields = {start->carry, start->view, start->placed, {start->pack.cells}};
    for (int i = 0; i < HC_WEAPON_COUNT; i++) fields.pack[1 + i] = start->pack.loaded[i];
    for (int i = 0; i < HC_GEAR_END; i++) fields.pack[1 + HC_WEAPON_COUNT + i] = start->pack.counts[i];
    int32_t words[START_WORDS], zeros[START_WORDS] = {0};
    memcpy(words, &fields, sizeof words);
    hc_put_changes(out, zeros, words, START_WORDS);
}

bool hc_take_start_state(hc_reader *in, hc_start_state *start) {
    int32_t words[START_WORDS] = {0};
    start_words fields;
    hc_take_changes(in, words, START_WORDS);
    memcpy(&fields, words, sizeof words);
    *start =
        (hc_start_state){{.cells = (uint16_t)fields.pack[0]}, fields.carry, fields.placed != 0, fields.view};
    for (int i = 0; i < HC_WEAPON_COUNT; i++) start->pack.loaded[i] = (uint16_t)fields.pack[1 + i];
    for (int i = 0; i < HC_GEAR_END; i++)
        start->pack.counts[i] = (uint16_t)fields.pack[1 + HC_WEAPON_COUNT + i];
    return !in->failed;
}

void hc_command_to_words(hc_command command, int32_t *words) {
    const int32_t fields[] = {command.forward, command.strafe,   command.turn, command.look,
                              command.buttons, command.handling, command.gear};
    memcpy(words, fields, sizeof fields);
}

hc_command hc_command_of_words(const int32_t *words) {
    return (hc_command){(int8_t)words[0],   (int8_t)words[1],  (int16_t)words[2], (int16_t)words[3],
                        (uint16_t)words[4], (uint8_t)words[5], (uint8_t)words[6]};
}

void hc_put_input(hc_text *out, int32_t held[HC_INPUT_WORDS], hc_tick_input input) {
    int32_t words[HC_INPUT_WORDS] = {[HC_COMMAND_WORDS] = input.enemies_held};
    hc_command_to_words(input.command, words);
    hc_put_changes(out, held, words, HC_INPUT_WORDS);
}

hc_tick_input hc_take_input(hc_reader *in, int32_t held[HC_INPUT_WORDS]) {
    hc_take_changes(in, held, HC_INPUT_WORDS);
    return (hc_tick_input){hc_command_of_words(held), held[HC_COMMAND_WORDS] != 0};
}

void hc_put_spawn_room(hc_text *out, hc_spawn_room room) {
    hc_put_varint(out, (uint64_t)room.guards);
    hc_put_varint(out, (uint64_t)room.chasers);
    hc_put_varint(out, (uint64_t)room.items);
}

hc_spawn_room hc_take_spawn_room(hc_reader *in) {
    hc_spawn_room room = {.guards = hc_take_int(in, HC_MAX_ENEMIES)};
    room.chasers = hc_take_int(in, HC_MAX_ENEMIES);
    room.items = hc_take_int(in, HC_MAX_THINGS);
    return room;
}

static void put_float_bits(hc_text *out, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    hc_put_varint(out, bits);
}

static float take_float_bits(hc_reader *in) {
    uint32_t bits = (uint32_t)hc_take_varint(in);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

void hc_put_spawn(hc_text *out, uint32_t tick, const hc_spawn_desc *desc) {
    hc_put_varint(out, tick);
    hc_put_span(out, hc_span_of(desc->kind));
    put_float_bits(out, desc->position.x);
    put_float_bits(out, desc->position.y);
    put_float_bits(out, desc->facing);
    hc_put_varint(out, desc->duty);
}

bool hc_take_spawn(hc_reader *in, hc_recorded_spawn *spawn) {
    spawn->tick = hc_take_int(in, INT32_MAX);
    hc_copy_line(spawn->kind, sizeof spawn->kind, hc_take_span(in));
    spawn->desc.kind = spawn->kind;
    spawn->desc.position.x = take_float_bits(in);
    spawn->desc.position.y = take_float_bits(in);
    spawn->desc.facing = take_float_bits(in);
    spawn->desc.duty = (hc_duty)hc_take_int(in, HC_DUTY_BEAT);
    return !in->failed;
}

const char *hc_outcome_word(hc_outcome outcome) {
    static const char *const WORDS[] = {[HC_OUTCOME_PLAYING] = "timeout",
                                        [HC_OUTCOME_WON] = "won",
                                        [HC_OUTCOME_DIED] = "died",
                                        [HC_OUTCOME_FAILED] = "failed"};
    return WORDS[outcome];
}

const char *hc_run_word(hc_run_state state) {
    if (state.fell_back) return "fallback";
    return state.outcome || state.out_of_time ? hc_outcome_word(state.outcome) : "unfinished";
}

void hc_run_write_outcome(hc_run_state state, hc_text *out) {
    hc_json_put_text(out, "outcome", hc_run_word(state));
    if (!state.fell_back) return;
    state.fell_back = false;
    hc_json_put_text(out, "fallbackOutcome", hc_run_word(state));
}
