/* A package's errors and warnings: game.txt's first, then each level's in its order, and all by line. */
#include <string.h>

#include "package/state.h"

static int rank_of(const hc_package *package, const char *file) {
    for (int i = 0; i < package->level_count; i++)
        if (strcmp(package->levels[i].path, file) == 0) return i;
    return -1;
}

static bool is_at(const hc_package_fault *fault, hc_package_place place) {
    return fault->error.line == place.line && strcmp(fault->file, place.file) == 0;
}

void hc_package_add_fault(hc_package *package, hc_package_place place, const hc_error *error,
                          bool is_warning) {
    hc_package_fault *faults = package->faults.items;
    int at = package->faults.count, rank = rank_of(package, place.file);
    if ((is_warning ? at - package->error_count : package->error_count) >= HC_MAX_PACKAGE_FAULTS) return;
    for (int i = 0; i < at; i++)
        if (is_at(&faults[i], place) && strcmp(faults[i].error.message, error->message) == 0) return;
    if (!hc_package_append(package, &package->faults, sizeof *faults)) return;
    for (faults = package->faults.items; at > 0; at--) {
        int before = rank_of(package, faults[at - 1].file);
        if (before < rank || (before == rank && faults[at - 1].error.line <= place.line)) break;
        faults[at] = faults[at - 1];
    }
    faults[at] = (hc_package_fault){.error = *error, .is_warning = is_warning};
    faults[at].error.line = place.line;
    hc_format(faults[at].file, sizeof faults[at].file, "%s", place.file);
    package->error_count += !is_warning;
}

void hc_package_refuse(hc_package *package, hc_package_place place, const char *format, ...) {
    hc_error error = {.status = HC_ERROR_FORMAT};
    va_list values;
    va_start(values, format);
    hc_vformat(error.message, sizeof error.message, format, values);
    va_end(values);
    hc_package_add_fault(package, place, &error, false);
}

const hc_package_fault *hc_package_fault_at(const hc_package *package, int index) {
    const hc_package_fault *faults = package->faults.items;
    return index >= 0 && index < package->faults.count ? &faults[index] : NULL;
}

/* The level reader puts its own words before the loader's. */
bool hc_package_has_file_error(const hc_package *package, hc_package_place place, const hc_error *error) {
    const hc_package_fault *fault;
    for (int i = 0; (fault = hc_package_fault_at(package, i)); i++)
        if (!fault->is_warning && is_at(fault, place) &&
            (fault->error.status == error->status || strstr(error->message, fault->error.message)))
            return true;
    return false;
}

const hc_package_fault *hc_package_first_error(const hc_package *package) {
    const hc_package_fault *fault;
    for (int i = 0; (fault = hc_package_fault_at(package, i)) && fault->is_warning;) i++;
    return fault;
}
