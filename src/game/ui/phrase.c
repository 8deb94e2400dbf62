/* Formatting into an hc_phrase. */
#include "game/ui/phrase.h"

#include <stdarg.h>
#include <string.h>

hc_phrase hc_phrase_of(const char *format, ...) {
    hc_phrase phrase;
    va_list values;
    va_start(values, format);
    hc_vformat(phrase.text, sizeof phrase.text, format, values);
    va_end(values);
    return phrase;
}

hc_phrase hc_say(const hc_wording *wording, const char *format, ...) {
    hc_phrase phrase;
    va_list values;
    va_start(values, format);
    hc_vformat_worded(wording, phrase.text, sizeof phrase.text, format, values);
    va_end(values);
    return phrase;
}

void hc_phrase_append(hc_phrase *phrase, const char *format, ...) {
    size_t used = strlen(phrase->text);
    va_list values;
    va_start(values, format);
    hc_vformat(phrase->text + used, sizeof phrase->text - used, format, values);
    va_end(values);
}

hc_phrase hc_clock_phrase(int seconds) { return hc_phrase_of("%d:%02d", seconds / 60, seconds % 60); }
