/* Pictures and sounds, from the host's loader. It is asked only for files that it listed. */
#include <stdlib.h>

#include "package/state.h"

static const char *listed_name(hc_package *package, const char *path, hc_error *error) {
    const hc_listed_file *file = hc_package_find(package, package->map_path, hc_span_of(path), error);
    if (!file) return NULL;
    if (file->named_as || package->map_path) return file->name;
    hc_fail(error, HC_ERROR_FORMAT, "its name needs an extension, such as .png");
    return NULL;
}

static bool load_picture(void *context, const char *path, hc_bitmap *bitmap, hc_error *error) {
    const hc_texture_loader *host = &((hc_package *)context)->source.loader;
    const char *name = listed_name(context, path, error);
    if (name && !host->load) return hc_fail(error, HC_ERROR_ARGUMENT, "pictures cannot be loaded here");
    return name && host->load(host->context, name, bitmap, error);
}

bool hc_package_open_loader(hc_package *package, hc_error *error) {
    (void)error;
    package->loader = (hc_texture_loader){package, .load = load_picture};
    return true;
}

void hc_package_close_loader(hc_package *package) { (void)package; }

void hc_package_check_screens(hc_package *package) { (void)package; }
