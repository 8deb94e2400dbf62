/* The stored settings, which every open window and tab shares. A change is a read, a merge and a write
 * under the storage's lock. Problems are posted to a notice. */
#ifndef HC_GAME_SETTINGS_SETTINGS_FILE_H
#define HC_GAME_SETTINGS_SETTINGS_FILE_H

#include "base/storage.h"
#include "game/settings/settings.h"
#include "game/ui/notice.h"

typedef struct hc_settings_file {
    hc_storage storage;
    hc_notice *notice;
    /* As last read or written. Those in effect can differ, as when the host gives a difficulty. */
    hc_settings stored;
} hc_settings_file;

/* Whatever cannot be read keeps its default. */
hc_settings_file hc_settings_file_open(hc_storage storage, hc_notice *notice);

/* What is stored now. False if there is no file, or it has any fault. */
bool hc_settings_file_read(const hc_settings_file *file, hc_settings *settings);

void hc_settings_file_store(hc_settings_file *file, hc_setting setting, int value);

/* Stores the keys that differ from `before`. If that succeeds, `keymap` gains what other windows bound. */
void hc_settings_file_store_keys(hc_settings_file *file, const hc_keymap *before, hc_keymap *keymap);

#endif
