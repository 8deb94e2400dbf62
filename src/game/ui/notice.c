/* Posts and times a notice. */
#include "game/ui/notice.h"

#include <stdarg.h>
#include <string.h>

#include "base/maths.h"

void hc_notice_post(hc_notice *notice, const char *format, ...) {
    va_list values;
    va_start(values, format);
    hc_vformat_worded(notice->wording, notice->message.text, sizeof notice->message.text, format, values);
    va_end(values);
    /* Long enough to find it, and to read it slowly. */
    notice->seconds_left = 1.5f + (float)strlen(notice->message.text) / 10;
}

void hc_notice_dismiss(hc_notice *notice) { notice->seconds_left = 0; }

void hc_notice_age(hc_notice *notice, float seconds) {
    notice->seconds_left = hc_maxf(notice->seconds_left - seconds, 0);
}

bool hc_notice_is_showing(const hc_notice *notice) { return notice->seconds_left > 0; }

void hc_notice_set_fault(hc_notice *notice, const char *file, const hc_error *fault) {
    const char *slash = strrchr(file, '/');
    notice->fault = hc_phrase_of("%s", slash ? slash + 1 : file);
    if (fault->line) hc_phrase_append(&notice->fault, ":%d", fault->line);
    hc_phrase_append(&notice->fault, ": %s", fault->message);
    hc_notice_dismiss(notice);
}
