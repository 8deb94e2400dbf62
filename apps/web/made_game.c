/* A package's source, over the page's files. */
#include "made_game.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static bool read_text(void *context, const char *name, char **bytes, size_t *size, hc_error *error) {
    web_file file;
    if (!page_file(context, WEB_TEXT, name, &file, error)) return false;
    *bytes = file.bytes;
    *size = file.size;
    return true;
}

/* By content, because `export` leaves a converted map under its old name. The page terminates the text. */
static const char *desktop_format(const char *text) {
    hc_span start = hc_span_trim(hc_span_skip_bom(hc_span_of(text)));
    if (start.size && ((*start.start == '<' && strstr(text, "<map")) ||
                       (*start.start == '{' && strstr(text, "\"layers\""))))
        return "Tiled";
    return strstr(text, "image:") && strstr(text, "resolution:") && strstr(text, "_thresh:") ? "ROS" : NULL;
}

static bool read_level(void *context, const char *name, const char *shared, char **text, size_t *size,
                       hc_error *error) {
    (void)shared;
    if (!read_text(context, name, text, size, error)) return false;
    const char *format = desktop_format(*text);
    if (!format) return true;
    free(*text);
    *text = NULL;
    return hc_fail(
        error, HC_ERROR_FORMAT,
        "this page cannot read a %s map. Run hullcast export FOLDER -o site.zip, and open that zip here",
        format);
}

hc_package *web_package_open(const hc_package_entry *entries, int count, void *context, hc_error *error) {
    hc_package_source source = {
        .entries = entries,
        .entry_count = count,
        .context = context,
        .read = read_text,
        .read_level = read_level,
        .loader = web_loader(context),
        .close = page_close_files,
    };
    return hc_package_open(&source, error);
}

const char *web_package_given_id(const hc_package *package) { return hc_package_about_of(package)->id; }
const char *web_package_language(const hc_package *package) { return hc_package_about_of(package)->language; }
const char *web_package_icon(const hc_package *package) { return hc_package_about_of(package)->icon; }

const hc_error *web_fault_error(const hc_package_fault *fault) { return &fault->error; }
