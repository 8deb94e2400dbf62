/* Finds secrets in text, even in part or escaped, and finds what may be secret in a URL. */
#include "agents/model/redaction.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"

/* Match lengths, in characters. Anything shorter than the first two would be found inside ordinary words. */
enum { SHORTEST_ANYWHERE = 3, SHORTEST_PART = 6, SHORTEST_END = 4, SHORTEST_UNNAMED = 16 };
/* Bounds the work on a text that is nothing but secrets. */
enum { MAX_SCANNED = 8192 };

static bool is_digit(int c) { return c >= '0' && c <= '9'; }
static int lower(int c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }
static bool is_alphanumeric(int c) { return is_digit(c) || (lower(c) >= 'a' && lower(c) <= 'z'); }

static hc_span after(hc_span text, size_t size) { return (hc_span){text.start + size, text.size - size}; }

static bool take_prefix(hc_span *rest, const char *prefix) {
    size_t size = strlen(prefix);
    if (rest->size < size || !hc_span_is((hc_span){rest->start, size}, prefix)) return false;
    *rest = after(*rest, size);
    return true;
}

/* -1 if there are too few digits. */
static int take_number(hc_span *rest, int base, int fewest, int most) {
    int value = 0, count = 0;
    for (; count < most && rest->size; count++, *rest = after(*rest, 1)) {
        int c = lower(*rest->start), digit = is_digit(c) ? c - '0' : c >= 'a' ? c - 'a' + 10 : base;
        if (digit >= base) break;
        value = value * base + digit;
    }
    return count < fewest ? -1 : value;
}

/* What the escape that starts `rest` stands for, or -1. */
static int take_escape(hc_span *rest) {
    static const struct {
        const char *name;
        char letter;
    } ENTITIES[] = {{"&amp;", '&'}, {"&lt;", '<'}, {"&gt;", '>'}, {"&quot;", '"'}, {"&apos;", '\''}};
    for (int i = 0; i < HC_COUNT(ENTITIES); i++)
        if (take_prefix(rest, ENTITIES[i].name)) return ENTITIES[i].letter;
    if (take_prefix(rest, "\\u")) return take_number(rest, 16, 4, 4);
    if (take_prefix(rest, "&#")) {
        int code = take_number(rest, take_prefix(rest, "x") ? 16 : 10, 1, 4);
        return take_prefix(rest, ";") ? code : -1;
    }
    if (!take_prefix(rest, "%")) return -1;
    int code = take_number(rest, 16, 2, 2);
    hc_span beyond = *rest;
    int twice = code == '%' ? take_number(&beyond, 16, 2, 2) : -1;
    if (twice < 0) return code;
    *rest = beyond;
    return twice;
}

static int take_letter(hc_span *rest, bool unescapes) {
    hc_span beyond = *rest;
    int letter = unescapes ? take_escape(&beyond) : -1;
    if (letter >= 0) {
        *rest = beyond;
        return letter;
    }
    letter = (unsigned char)*rest->start;
    *rest = after(*rest, 1);
    return letter;
}

typedef struct secret_match {
    size_t letters, bytes; /* of the secret, and of the text */
} secret_match;

/* The longest common prefix of the text and the secret. */
static secret_match common_start(hc_span text, hc_span secret, bool unescapes) {
    secret_match found = {0};
    for (hc_span rest = text; rest.size && found.letters < secret.size;) {
        int letter = take_letter(&rest, unescapes), wanted = (unsigned char)secret.start[found.letters];
        /* A query's + is read as a space. */
        if (lower(letter) == lower(wanted) || (unescapes && letter == ' ' && wanted == '+'))
            found = (secret_match){found.letters + 1, text.size - rest.size};
        else if (!unescapes || letter != '\\' || !found.letters) break;
    }
    return found;
}

static bool starts_with_ellipsis(hc_span text) {
    return take_prefix(&text, "*") || take_prefix(&text, "..") || take_prefix(&text, "…");
}

static bool follows_ellipsis(hc_span text, size_t at) {
    for (size_t back = 1; back <= 3 && back <= at; back++)
        if (starts_with_ellipsis((hc_span){text.start + at - back, back}) &&
            !is_alphanumeric(text.start[at - 1]) && text.start[at - 1] != ' ')
            return true;
    return false;
}

/* Whether a match at `at`, of the secret's letters from `from` on, is more than chance. */
static bool reveals(hc_span text, size_t at, hc_span secret, size_t from, secret_match found) {
    hc_span rest = after(text, at + found.bytes);
    bool head = from == 0, tail = from + found.letters == secret.size;
    if (found.letters >= (head && tail ? SHORTEST_ANYWHERE : SHORTEST_PART)) return true;
    /* The last digit of an escape, such as %20, does not join a word. */
    bool starts_word = !at || !is_alphanumeric(text.start[at - 1]) || (at >= 3 && text.start[at - 3] == '%');
    if (!found.letters || !starts_word || (rest.size && is_alphanumeric(*rest.start))) return false;
    return (head && tail) || ((head || tail) && found.letters >= SHORTEST_END) ||
           (head && starts_with_ellipsis(rest)) || (tail && follows_ellipsis(text, at));
}

/* The bytes to redact at `at`, or 0. */
static size_t secret_size_at(const hc_secrets *secrets, hc_span text, size_t at) {
    size_t longest = 0;
    hc_span rest = after(text, at), beyond = rest;
    int plain = lower((unsigned char)*rest.start), unescaped = lower(take_letter(&beyond, true));
    for (hc_span list = hc_text_span(&secrets->list); list.size;) {
        hc_span secret = hc_take_line(&list);
        for (size_t from = 0; from < secret.size; from++) {
            int first = lower((unsigned char)secret.start[from]);
            for (int unescapes = 0; unescapes < 2 && (first == plain || first == unescaped); unescapes++) {
                secret_match found = common_start(rest, after(secret, from), unescapes);
                if (found.bytes > longest && reveals(text, at, secret, from, found)) longest = found.bytes;
            }
        }
    }
    return longest;
}

void hc_secrets_copy_line(const hc_secrets *secrets, char *line, size_t capacity, hc_span words) {
    hc_text kept = {0};
    words = hc_span_trim(words);
    size_t hidden_until = 0;
    /* Every place is tried, as matches may overlap. A few bytes past the line complete its last character. */
    for (size_t at = 0; at < words.size && at < MAX_SCANNED && kept.size < capacity + 4; at++) {
        size_t size = secret_size_at(secrets, words, at);
        if (size && at >= hidden_until) hc_text_append(&kept, "***");
        if (size && at + size > hidden_until) hidden_until = at + size;
        if (at >= hidden_until) hc_text_append_bytes(&kept, words.start + at, 1);
    }
    hc_copy_line(line, capacity, kept.size ? hc_text_span(&kept) : hc_span_of(""));
    free(kept.bytes);
}

void hc_secrets_add(hc_secrets *secrets, hc_span secret) {
    if (!secret.size) return;
    hc_text_append_bytes(&secrets->list, secret.start, secret.size);
    hc_text_append(&secrets->list, "\n");
    hc_base64_encode(&secrets->list, secret);
    hc_text_append(&secrets->list, "\n");
}

/* As it was typed, and as the server reads it. */
static void add_url_part(hc_secrets *secrets, hc_span part) {
    hc_text plain = {0};
    for (hc_span rest = part; rest.size;)
        hc_text_append_bytes(&plain, &(char){(char)take_letter(&rest, true)}, 1);
    hc_secrets_add(secrets, part);
    if (plain.size != part.size) hc_secrets_add(secrets, hc_text_span(&plain));
    secrets->list.failed |= plain.failed;
    free(plain.bytes);
}

static hc_span take_part(hc_span *rest, char separator) {
    hc_span part = *rest;
    if (!hc_span_split(*rest, separator, &part, rest)) rest->size = 0;
    return part;
}

static bool names_secret(hc_span name) {
    static const char *const WORDS[] = {"key", "token", "secret", "pass", "auth", "sig", "code"};
    for (; name.size; name = after(name, 1))
        for (int i = 0; i < HC_COUNT(WORDS); i++)
            if (take_prefix(&name, WORDS[i])) return true;
    return false;
}

/* Whether a path segment may be a key, and not a word or a version such as v1beta. */
static bool may_be_key(hc_span segment) {
    if (segment.size < SHORTEST_PART) return false;
    bool has_digit = false, is_version = *segment.start == 'v' && is_digit(segment.start[1]);
    for (size_t i = 0; i < segment.size; i++) has_digit |= is_digit(segment.start[i]);
    return segment.size >= SHORTEST_UNNAMED || (has_digit && !is_version) || take_prefix(&segment, "sk-");
}

void hc_secrets_add_url(hc_secrets *secrets, hc_span url) {
    hc_span scheme, login;
    hc_span_split_at(hc_span_trim(url), "://", &scheme, &url);
    hc_span path = take_part(&url, '?'), host = take_part(&path, '/');
    if (hc_span_split(host, '@', &login, &host)) {
        add_url_part(secrets, login);
        while (login.size) add_url_part(secrets, take_part(&login, ':'));
    }
    while (path.size) {
        hc_span segment = take_part(&path, '/');
        if (may_be_key(segment)) add_url_part(secrets, segment);
    }
    while (url.size) {
        hc_span value = take_part(&url, '&'), name = take_part(&value, '=');
        if (!value.size && name.size >= SHORTEST_PART) add_url_part(secrets, name);
        else if (value.size >= SHORTEST_PART || names_secret(name)) add_url_part(secrets, value);
    }
}
