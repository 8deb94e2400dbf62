/* An hc_json_parser whose functions are imported from the page. */
#include "page_json.h"

#include "common.h"

void *WEB_IMPORT(json_parse)(const char *text, size_t size, char *cause, size_t capacity);
void WEB_IMPORT(json_release)(void *root);
hc_json_type WEB_IMPORT(json_type)(void *node);
void *WEB_IMPORT(json_member)(void *object, const char *key);
void *WEB_IMPORT(json_item)(void *array, size_t index);
size_t WEB_IMPORT(json_count)(void *array);
double WEB_IMPORT(json_number)(void *number);
const char *WEB_IMPORT(json_text)(void *text);

static void *parse(const char *text, size_t size, hc_error *error) {
    char cause[160] = {0};
    void *root = json_parse(text, size, cause, sizeof cause - 1);
    if (!root) hc_fail(error, HC_ERROR_FORMAT, "not JSON: %s", cause);
    return root;
}

const hc_json_parser PAGE_PARSER = {parse,     json_release, json_type,   json_member,
                                    json_item, json_count,   json_number, json_text};
