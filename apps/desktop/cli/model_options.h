/* The options of the drivers that a model or another program steers. */
#ifndef DESKTOP_CLI_MODEL_OPTIONS_H
#define DESKTOP_CLI_MODEL_OPTIONS_H

#include "cli/command.h"
#include "net/model_transport.h"

extern const cli_option ENDPOINT_OPTION, MODEL_OPTION, API_OPTION, MAX_CALLS_OPTION, MAX_TOKENS_OPTION,
    MAX_REPLY_TOKENS_OPTION, MAX_TIME_OPTION, CALL_TIMEOUT_OPTION, VISION_OPTION;

#define MODEL_OPTIONS \
    &ENDPOINT_OPTION, &MODEL_OPTION, &API_OPTION, &MAX_CALLS_OPTION, &MAX_TOKENS_OPTION, \
        &MAX_REPLY_TOKENS_OPTION, &MAX_TIME_OPTION, &CALL_TIMEOUT_OPTION, &VISION_OPTION

/* Gives NULL for a driver that needs no model. An error means wrong usage. */
bool model_transport_of(const cli_args *args, model_transport **transport, hc_error *error);

#endif
