#include "support_package.h"

#include "base/text.h"

static size_t size_of(const memory_file *file) { return file->size ? file->size : strlen(file->bytes); }

/* The package may ask only for a name that was listed, letter for letter. */
static const memory_file *file_named(const memory_folder *folder, const char *name) {
    const memory_file *file = folder->files;
    while (file->name && strcmp(file->name, name) != 0) file++;
    if (!file->name) abort();
    return file;
}

static bool read_bytes(void *context, const char *name, char **bytes, size_t *size, hc_error *error) {
    const memory_file *file = file_named(context, name);
    ((memory_folder *)context)->reads++;
    if (!file->bytes) return hc_fail(error, HC_ERROR_SYSTEM, "it is not here yet");
    *size = size_of(file);
    *bytes = memcpy(hc_allocate(*size, 1, NULL), file->bytes, *size);
    return true;
}

static bool decode_picture(const void *bytes, size_t size, hc_bitmap *bitmap, hc_error *error) {
    char *rest, words[32];
    hc_copy_line(words, sizeof words, (hc_span){bytes, size});
    long width = strtol(words, &rest, 10), height = *rest == 'x' ? strtol(rest + 1, &rest, 10) : 0;
    hc_color color = HC_RGB((uint32_t)strtoul(rest, NULL, 16));
    if (width < 1 || height < 1 || width > 1024 || height > 1024)
        return hc_fail(error, HC_ERROR_FORMAT, "not a picture");
    *bitmap = (hc_bitmap){(int)width, (int)height, hc_allocate((size_t)(width * height), sizeof color, NULL)};
    for (long i = 0; i < width * height; i++) bitmap->pixels[i] = color;
    return true;
}

static bool load_picture(void *context, const char *name, hc_bitmap *bitmap, hc_error *error) {
    const memory_file *file = file_named(context, name);
    ((memory_folder *)context)->decodes++;
    return decode_picture(file->bytes, size_of(file), bitmap, error);
}

static bool decode_sound(const void *bytes, size_t size, hc_pcm *pcm, hc_error *error) {
    (void)bytes, (void)size, (void)pcm;
    return hc_fail(error, HC_ERROR_FORMAT, "not a sound");
}

static bool check_music(const void *bytes, size_t size, hc_error *error) {
    (void)bytes, (void)size, (void)error;
    return true;
}

const hc_decoders MEMORY_DECODERS = {decode_picture, decode_sound, check_music};

char *read_memory_file(void *context, const hc_package_file *file, size_t *size, hc_error *error) {
    char *bytes = NULL;
    read_bytes(context, file->name, &bytes, size, error);
    return bytes;
}

static void count_close(void *context) { ((memory_folder *)context)->closes++; }

static hc_package *open_with(memory_folder *folder, void (*close)(void *), hc_error *error) {
    int count = 0;
    while (folder->files[count].name) count++;
    hc_package_entry *entries = hc_allocate((size_t)count, sizeof *entries, NULL);
    for (int i = 0; i < count; i++)
        entries[i] = (hc_package_entry){folder->files[i].name, size_of(&folder->files[i])};
    hc_package *package =
        hc_package_open(&(hc_package_source){entries, count, folder, read_bytes,
                                             .loader = {folder, .load = load_picture}, close},
                        error);
    free(entries);
    return package;
}

hc_package *package_in(memory_folder *folder, hc_error *error) {
    return open_with(folder, count_close, error);
}

static void free_copy(void *context) {
    memory_folder *folder = context;
    for (const memory_file *file = folder->files; file->name; file++) {
        free((void *)file->name);
        free((void *)file->bytes);
    }
    free((void *)folder->files);
    free(folder);
}

static char *copy_of(const char *bytes, size_t size) {
    return memcpy(hc_allocate(size + 1, 1, NULL), bytes, size);
}

hc_package *package_of(const memory_file *files) {
    size_t count = 0;
    while (files[count].name) count++;
    memory_file *copies = hc_allocate(count + 1, sizeof *copies, NULL);
    for (size_t i = 0; i < count; i++)
        copies[i] = (memory_file){copy_of(files[i].name, strlen(files[i].name)),
                                  copy_of(files[i].bytes, size_of(&files[i])), files[i].size};
    memory_folder *folder = hc_allocate(1, sizeof *folder, NULL);
    folder->files = copies;
    hc_error error;
    hc_package *package = open_with(folder, free_copy, &error);
    if (!package) fail_msg("%s", error.message);
    return package;
}

char *faults_of(hc_package *package) {
    hc_text text = {0};
    const hc_package_fault *fault;
    hc_package_check(package);
    for (int i = 0; (fault = hc_package_fault_at(package, i)); i++)
        hc_text_append(&text, "%s:%d: %s%s\n", fault->file, fault->error.line,
                       fault->is_warning ? "warning: " : "", fault->error.message);
    return hc_text_finish(&text, NULL);
}
