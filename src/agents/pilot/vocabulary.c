/* The phrases of orders, and a parser that ignores case, spacing and punctuation. */
#include "agents/pilot/vocabulary.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { PLAIN_ORDERS = 3, GOAL_ORDERS = 2 * HC_GOAL_COUNT, SHOWN_BYTES = 20 };

static const struct {
    char name[9], doing[40];
} GOALS[HC_GOAL_COUNT] = {
    {"heal", "fetch or use a medkit"},      {"dodge", "sidestep shots"},
    {"retreat", "fall back to cover"},      {"attack", "fight an enemy in view"},
    {"search", "look for a lost enemy"},    {"resupply", "fetch supplies or weapons"},
    {"explore", "head on toward the exit"},
};

static int phrase_count(const hc_pilot_game *game) { return PLAIN_ORDERS + game->weapon_count + GOAL_ORDERS; }

static hc_order order_at(const hc_pilot_game *game, int index) {
    static const hc_order_kind PLAIN[PLAIN_ORDERS] = {HC_DONT_FIRE, HC_HOLD_POSITION, HC_AS_YOU_WERE};
    if (index < PLAIN_ORDERS) return (hc_order){PLAIN[index], 0};
    index -= PLAIN_ORDERS;
    if (index < game->weapon_count) return (hc_order){HC_WEAPON_ONLY, index};
    index -= game->weapon_count;
    return (hc_order){index < HC_GOAL_COUNT ? HC_JUST_GOAL : HC_DONT_GOAL, index % HC_GOAL_COUNT};
}

hc_order_phrase hc_order_spell(const hc_pilot_game *game, hc_order order) {
    hc_order_phrase phrase = {0};
    switch (order.kind) {
    case HC_AS_YOU_WERE: return (hc_order_phrase){"as you were", "no orders stand"};
    case HC_DONT_FIRE: return (hc_order_phrase){"don't fire", "will not fire, or look for a fight"};
    case HC_HOLD_POSITION: return (hc_order_phrase){"hold position", "will turn and fight, but not walk"};
    case HC_DONT_GOAL:
        snprintf(phrase.words, sizeof phrase.words, "don't %s", GOALS[order.object].name);
        snprintf(phrase.meaning, sizeof phrase.meaning, "will not %s", GOALS[order.object].doing);
        break;
    case HC_JUST_GOAL:
        snprintf(phrase.words, sizeof phrase.words, "just %s", GOALS[order.object].name);
        snprintf(phrase.meaning, sizeof phrase.meaning, "will only %s", GOALS[order.object].doing);
        break;
    case HC_WEAPON_ONLY:
        snprintf(phrase.words, sizeof phrase.words, "%s only", game->weapons[order.object].name);
        snprintf(phrase.meaning, sizeof phrase.meaning, "will use no weapon but the %s",
                 game->weapons[order.object].name);
        break;
    }
    return phrase;
}

bool hc_order_phrase_at(const hc_pilot_game *game, int index, hc_order_phrase *phrase) {
    if (index < 0 || index >= phrase_count(game)) return false;
    *phrase = hc_order_spell(game, order_at(game, index));
    return true;
}

/* Reading. */

static bool is_among(uint32_t letter, const char *letters) {
    for (hc_span rest = hc_span_of(letters); rest.size;)
        if (hc_take_codepoint(&rest) == letter) return true;
    return false;
}

/* Ignored characters: spaces of every width, hyphens, and the marks that keyboards give for an apostrophe. */
static bool is_silent(uint32_t letter) {
    return (letter >= 0x2000 && letter <= 0x200B) ||
           is_among(letter, " \t\r\n\u00A0\u202F\u3000\uFEFF-'`\u00B4\u02BC\u2018\u2019\u2032");
}

static bool is_stop(uint32_t letter) { return is_among(letter, ".!?,;:\u2026\u3002\uFF01"); }

/* The next letter that counts, in lower case, or 0 at the end. */
static uint32_t take_letter(hc_span *rest) {
    while (rest->size) {
        uint32_t letter = hc_take_codepoint(rest);
        if (!is_silent(letter)) return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    }
    return 0;
}

/* Takes the words and the punctuation after them, if they are a whole clause at the front of `rest`. */
static bool take_clause(hc_span *rest, const char *words) {
    hc_span typed = *rest, wanted = hc_span_of(words);
    for (uint32_t letter = take_letter(&wanted); letter; letter = take_letter(&wanted))
        if (take_letter(&typed) != letter) return false;
    hc_span after = typed;
    uint32_t next = take_letter(&typed);
    if (next && !is_stop(next)) return false;
    for (; is_stop(next); next = take_letter(&typed)) after = typed;
    *rest = next ? after : typed;
    return true;
}

static bool take_order(const hc_pilot_game *game, hc_span *rest, hc_order *order) {
    for (int index = 0; index < phrase_count(game); index++) {
        *order = order_at(game, index);
        if (take_clause(rest, hc_order_spell(game, *order).words)) return true;
    }
    return false;
}

/* Fails with the vocabulary, listing as many weapons as the message has room for. */
static void reject(const hc_pilot_game *game, hc_span text, hc_error *error) {
    char message[sizeof error->message];
    hc_span line = hc_span_trim(hc_take_line(&text)), shown = hc_span_clip(line, SHOWN_BYTES);
    int size = snprintf(message, sizeof message,
                        "\"%.*s%s\" is no order. Say: don't fire; hold position; as you were; don't or just "
                        "heal, dodge, retreat, attack, search, resupply, explore; WEAPON only (",
                        (int)shown.size, shown.start, shown.size < line.size ? "..." : "");
    int listed = 0;
    for (; listed < game->weapon_count; listed++) {
        const char *name = game->weapons[listed].name;
        size_t room = sizeof message - (size_t)size;
        if (strlen(name) + (listed + 1 < game->weapon_count ? sizeof ", ...)" : sizeof ", )") > room) break;
        size += snprintf(message + size, room, "%s%s", listed ? ", " : "", name);
    }
    hc_fail(error, HC_ERROR_ARGUMENT, "%s%s)", message, listed < game->weapon_count ? "..." : "");
}

int hc_order_parse(const hc_pilot_game *game, const char *text, hc_order orders[HC_MAX_ORDERS],
                   hc_error *error) {
    hc_span rest = hc_span_of(text ? text : "");
    for (int count = 0; count < HC_MAX_ORDERS; count++) {
        if (!take_order(game, &rest, &orders[count])) {
            reject(game, rest, error);
            return 0;
        }
        if (rest.size == 0) return count + 1;
    }
    hc_fail(error, HC_ERROR_LIMIT, "give at most %d orders at once", HC_MAX_ORDERS);
    return 0;
}

bool hc_order_check(const hc_pilot_game *game, const char *text, hc_error *error) {
    hc_order orders[HC_MAX_ORDERS];
    return hc_order_parse(game, text, orders, error) > 0;
}
