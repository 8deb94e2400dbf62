/* Keeps the feed's lines, and draws them. */
#include "game/hud/messages.h"

#include <stdarg.h>
#include <string.h>

#include "game/hud/hud.h"
#include "game/ui/theme.h"

void hc_messages_add(hc_messages *messages, hc_color color, const char *format, ...) {
    hc_message *lines = messages->lines, message = {.color = color, .ticks_left = HC_MESSAGE_TICKS};
    va_list values;
    va_start(values, format);
    hc_vformat_worded(messages->wording, message.text, sizeof message.text, format, values);
    va_end(values);
    if (strcmp(message.text, lines[0].text) != 0)
        memmove(lines + 1, lines, sizeof messages->lines - sizeof message);
    lines[0] = message;
}

void hc_messages_draw(const hc_messages *messages, const hc_canvas *canvas, hc_space *space) {
    for (int i = 0; i < HC_COUNT(messages->lines) && messages->lines[i].ticks_left; i++) {
        const hc_message *message = &messages->lines[i];
        hc_space_draw_note(space, canvas, HC_NOTES_TOP,
                           hc_faded(message->color, (float)message->ticks_left / HC_FADE_TICKS),
                           message->text);
    }
}
