/* The model's options, and the checks on how they combine. */
#include "cli/model_options.h"

#include <math.h>
#include <stdlib.h>

#include "agents/driver.h"
#include "cli/options.h"
#include "files/png_codec.h"

static double given_or(optional_number number, double usual) { return number.given ? number.value : usual; }

static bool encode_png(const hc_bitmap *frame, hc_text *png) {
    size_t size;
    void *bytes = picture_encode(frame->pixels, frame->width, frame->height, &size, NULL);
    if (!bytes) return false;
    hc_text_append_bytes(png, bytes, size);
    free(bytes);
    return true;
}

bool model_transport_of(const cli_args *args, model_transport **transport, hc_error *error) {
    const model_args *m = &args->model;
    bool posts = args->driver == HC_DRIVER_MODEL, pipes = args->driver == HC_DRIVER_STDIO;
    *transport = NULL;
    if (!posts && (m->endpoint || m->api || m->tokens.given || m->reply_tokens))
        return hc_fail(error, HC_ERROR_ARGUMENT,
                       "--endpoint, --api, --max-tokens and --max-reply-tokens need --driver model");
    if (!posts && !pipes)
        return !(m->name || m->calls.given || m->seconds.given || m->call_seconds.given || m->no_fallback ||
                 m->vision) ||
               hc_fail(error, HC_ERROR_ARGUMENT,
                       "--model, --vision, --no-fallback and the caps need --driver model or stdio");
    if (posts && !(m->endpoint && m->name))
        return hc_fail(error, HC_ERROR_ARGUMENT, "--driver model needs --endpoint BASE_URL and --model NAME");
    hc_model_caps usual =
        posts ? HC_DEFAULT_MODEL_CAPS : (hc_model_caps){INFINITY, INFINITY, INFINITY, INFINITY, 0};
    hc_model_desc desc = {.protocol = posts ? (hc_model_protocol)m->api : HC_MODEL_PROTOCOL_LINES,
                          .endpoint = m->endpoint,
                          .name = m->name,
                          .key = posts ? getenv("HULLCAST_API_KEY") : NULL,
                          .caps = {floor(given_or(m->calls, usual.calls)), given_or(m->tokens, usual.tokens),
                                   given_or(m->seconds, usual.seconds),
                                   given_or(m->call_seconds, usual.call_seconds), m->reply_tokens},
                          .seed = args->seed,
                          .no_fallback = m->no_fallback,
                          .encode_png = m->vision ? encode_png : NULL};
    *transport = model_transport_open(desc, error);
    return *transport != NULL;
}

static const char *api_word(int index) {
    static const char *const WORDS[] = {"auto", "openai", "anthropic", NULL};
    return WORDS[index];
}

const cli_option ENDPOINT_OPTION = {.name = "endpoint",
                                    .value = "URL",
                                    .help = "the model's server; a key comes from HULLCAST_API_KEY",
                                    STORE(parse_text, model.endpoint)};
const cli_option MODEL_OPTION = {
    .name = "model", .value = "NAME", .help = "the model to ask for", STORE(parse_text, model.name)};
const cli_option API_OPTION = {.name = "api",
                               .value = "KIND",
                               .help = "what the server speaks",
                               .default_value = "auto",
                               STORE(parse_choice, model.api),
                               .choice = api_word};
const cli_option VISION_OPTION = {
    .name = "vision", .help = "show the model the frame too", STORE(parse_flag, model.vision)};
const cli_option MAX_CALLS_OPTION = {.name = "max-calls",
                                     .value = "N",
                                     .help = "the most calls, retries included (default: 200)",
                                     STORE(parse_optional, model.calls),
                                     .high = 1e9};
const cli_option MAX_TOKENS_OPTION = {.name = "max-tokens",
                                      .value = "N",
                                      .help = "the most tokens in all (default: 500000)",
                                      STORE(parse_optional, model.tokens),
                                      .high = 1e12};
const cli_option MAX_REPLY_TOKENS_OPTION = {
    .name = "max-reply-tokens",
    .value = "N",
    .help = "the most tokens in one reply (default: as needed, up to 25600)",
    STORE(parse_integer, model.reply_tokens),
    .low = 1,
    .high = 1e6};
const cli_option MAX_TIME_OPTION = {.name = "max-time",
                                    .value = "SECONDS",
                                    .help = "the most real time that it may drive for (default: 1800)",
                                    STORE(parse_optional, model.seconds),
                                    .high = 1e9};
const cli_option CALL_TIMEOUT_OPTION = {
    .name = "call-timeout",
    .value = "SECONDS",
    .help = "the longest wait for one reply (default: 60; more for long ones)",
    STORE(parse_optional, model.call_seconds),
    .low = 0.001,
    .high = 1e9};
