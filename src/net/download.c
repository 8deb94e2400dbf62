/* Collects a bundle's parts, and acknowledges them. */
#include "net/download.h"

#include <stdlib.h>

#include "base/random.h"

void hc_download_clear(hc_download *download) {
    free(download->bytes.bytes);
    hc_package_destroy(download->package);
    *download = (hc_download){0};
}

bool hc_download_follow(hc_download *download, const hc_game_offer *offer) {
    if (offer->size == download->size && offer->hash == download->hash) return false;
    hc_download_clear(download);
    download->size = offer->size;
    download->hash = offer->hash;
    return true;
}

void hc_download_take_part(hc_download *download, hc_reader *in) {
    in->failed |= !download->has_asked || !in->rest.size ||
                  in->rest.size > (size_t)(download->size - download->received);
    if (in->failed) return;
    hc_text_append_bytes(&download->bytes, in->rest.start, in->rest.size);
    download->received += (int)in->rest.size;
}

void hc_download_report(hc_download *download, hc_outbox *outbox) {
    if (download->received < download->size &&
        (!download->has_asked || download->received > download->acknowledged)) {
        download->has_asked = true;
        download->acknowledged = download->received;
        hc_put_varint(hc_outbox_begin(outbox, HC_TO_HOST_FETCH), (uint64_t)download->received);
        hc_outbox_post(outbox);
    } else if (download->package && !download->has_told_open) {
        download->has_told_open = true;
        hc_outbox_begin(outbox, HC_TO_HOST_HAS_GAME);
        hc_outbox_post(outbox);
    }
}

bool hc_download_is_whole(const hc_download *download) {
    return download->received == download->size && (download->bytes.size || download->bytes.failed);
}

hc_bundle *hc_download_take(hc_download *download, hc_error *error) {
    hc_text *bytes = &download->bytes;
    if (bytes->failed || hc_hash_bytes(0, bytes->bytes, bytes->size) == download->hash)
        return hc_bundle_take(bytes, error);
    hc_fail(error, HC_ERROR_FORMAT, "it was damaged on the way");
    return NULL;
}
