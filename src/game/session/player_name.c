/* The player's name in co-op, and the file that keeps it. */
#include <stdlib.h>

#include "game/session/coop.h"

enum { VERSION = 1 };

static const char FILE_NAME[] = "crew";

const char *hc_coop_name(const hc_session *session) { return hc_client_view_of(session->coop.client)->name; }

void hc_coop_load_name(hc_session *session) {
    char name[HC_NAME_SIZE];
    hc_stored_file file = hc_storage_read(&session->coop.storage, FILE_NAME);
    hc_copy_line(name, sizeof name, hc_stored_value(hc_stored_span(file), "name"));
    hc_client_set_name(session->coop.client, name);
    free(file.bytes);
}

/* A file from a newer version is left as it is, and one that gives no version is copied first. */
static bool may_replace(const hc_storage *storage, hc_stored_file file) {
    char copy[HC_STORAGE_NAME_SIZE];
    hc_span text = hc_stored_span(file);
    if (file.unreadable || hc_stored_version(text) > VERSION) return false;
    return !file.size || hc_stored_version(text) || hc_storage_keep_copy(storage, "crew-damaged", text, copy);
}

void hc_coop_set_name(hc_session *session, const char *name) {
    hc_client_set_name(session->coop.client, name);
    hc_phrase text = hc_phrase_of("version: %d\nname: %s\n", VERSION, hc_coop_name(session));
    hc_storage_lock(&session->coop.storage, true);
    hc_stored_file file = hc_storage_read(&session->coop.storage, FILE_NAME);
    if (!may_replace(&session->coop.storage, file) ||
        !hc_storage_write(&session->coop.storage, FILE_NAME, hc_span_of(text.text)))
        hc_notice_post(session->context.notice,
                       "Your name could not be saved, and lasts for this game only.");
    hc_storage_lock(&session->coop.storage, false);
    free(file.bytes);
}
