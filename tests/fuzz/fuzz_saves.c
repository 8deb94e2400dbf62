#include "engine/kinds/belongings.h"
#include "fuzz.h"
#include "game/campaign/save.h"
#include "game/settings/settings.h"

static long load(void *context, const char *name, char *text, size_t capacity) {
    const hc_span *input = context;
    if (strcmp(name, "progress") != 0) return HC_STORAGE_MISSING;
    if (capacity) memcpy(text, input->start, input->size < capacity ? input->size : capacity);
    return (long)input->size;
}

static bool save(void *context, const char *name, const char *text, size_t size) {
    (void)context, (void)name, (void)text, (void)size;
    return true;
}

/* Whatever is read is written as text that reads back the same. */
static void read_carried(hc_span input) {
    hc_belongings first, second;
    char text[HC_CARRIED_SIZE], again[HC_CARRIED_SIZE];
    if (!hc_carried_read(&HC_DEFAULT_KINDS, input, &first, &(hc_error){0})) return;
    hc_carried_write(&HC_DEFAULT_KINDS, &first, input, text);
    REQUIRE(hc_carried_read(&HC_DEFAULT_KINDS, hc_span_of(text), &second, NULL));
    hc_carried_write(&HC_DEFAULT_KINDS, &second, hc_span_of(text), again);
    REQUIRE(strcmp(text, again) == 0);
}

/* Settings, progress, carried gear and the pilot's memory. */
int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    hc_span input = {bytes, size};
    hc_settings settings = hc_settings_default(), again = settings;
    hc_settings_read(&settings, input, &(hc_error){0});
    char *text = hc_settings_text(&settings, NULL);
    REQUIRE(hc_settings_read(&again, hc_span_of(text), NULL));
    REQUIRE(memcmp(again.value, settings.value, sizeof again.value) == 0);
    free(text);

    hc_save slot = hc_save_open((hc_storage){&input, load, save, NULL}, 1);
    hc_progress *progress = hc_save_begin(&slot);
    hc_board_of(progress);
    for (int i = 0; i < HC_OFFER_COUNT; i++) hc_shop_buy(progress, i);
    hc_save_commit(&slot);

    read_carried(input);

    hc_evidence *evidence = hc_evidence_read(bytes, size, &(hc_error){0});
    if (evidence) hc_evidence_rows(evidence, &(hc_evidence_row){0}, 1);
    hc_evidence_destroy(evidence);
    return 0;
}
