/* The headers of pictures and sounds: what they would decode to, and what is refused unread. */
#include "base/text.h"
#include "engine/assets/probe.h"
#include "support.h"

static void put(hc_text *file, uint64_t number, int bytes) {
    for (int i = 0; i < bytes; i++)
        hc_text_append_bytes(file, &(uint8_t){i < 8 ? (uint8_t)(number >> 8 * i) : 0}, 1);
}

static void put_png_chunk(hc_text *file, const char *type, uint32_t length) {
    put(file, __builtin_bswap32(length), 4);
    hc_text_append(file, "%s", type);
}

static hc_text png_of(uint32_t width, uint32_t height) {
    hc_text file = {0};
    hc_text_append(&file, "\x89PNG\r\n\x1A\n");
    put_png_chunk(&file, "IHDR", 13);
    put(&file, __builtin_bswap32(width), 4);
    put(&file, __builtin_bswap32(height), 4);
    put(&file, 0, 5 + 4);
    put_png_chunk(&file, "IDAT", 20);
    put(&file, 0, 20 + 4);
    put_png_chunk(&file, "IEND", 0);
    return file;
}

/* 100 frames of 16-bit stereo, after a chunk of odd length. */
static hc_text wav_of(int encoding, uint32_t stated_bytes) {
    hc_text file = {0};
    hc_text_append(&file, "RIFF....WAVELIST");
    put(&file, 3, 4 + 4);
    hc_text_append(&file, "fmt ");
    const int fields[][2] = {{16, 4}, {encoding, 2}, {2, 2}, {22050, 4}, {88200, 4}, {4, 2}, {16, 2}};
    for (int i = 0; i < HC_COUNT(fields); i++) put(&file, (uint64_t)fields[i][0], fields[i][1]);
    hc_text_append(&file, "data");
    put(&file, stated_bytes, 4);
    put(&file, 0, 400);
    return file;
}

static void put_ogg_page(hc_text *file, int flags, uint64_t granule, int packets, int packet_bytes) {
    hc_text_append(file, "OggS");
    put(file, (uint64_t)flags << 8, 2);
    put(file, granule, 8 + 12);
    put(file, (uint64_t)packets, 1);
    for (int i = 0; i < packets; i++) put(file, (uint64_t)packet_bytes, 1);
}

/* Mono, with blocks of 256 and 2,048 samples, so its 200 packets give up to 204,800 frames. */
static hc_text ogg_of(uint64_t stated_frames) {
    hc_text file = {0};
    put_ogg_page(&file, 2, 0, 1, 30);
    hc_text_append(&file, "\1vorbis");
    put(&file, 0, 4);
    put(&file, 1, 1);
    put(&file, 44100, 4 + 12);
    put(&file, 0x01B8, 2);
    put_ogg_page(&file, 4, stated_frames, 202, 1);
    put(&file, 0, 202);
    return file;
}

typedef bool (*prober)(const void *, size_t, hc_media_info *, hc_error *);

static void assert_gives(prober probe, hc_text file, hc_media_info expected) {
    hc_media_info info;
    hc_error error;
    if (!probe(file.bytes, file.size, &info, &error)) fail_msg("%s", error.message);
    assert_memory_equal(&info, &expected, sizeof info);
    free(file.bytes);
}

static void assert_refused(prober probe, hc_text file, const char *cause) {
    hc_error error;
    assert_false(probe(file.bytes, file.size, &(hc_media_info){0}, &error));
    if (!strstr(error.message, cause)) fail_msg("'%s' is not in '%s'", cause, error.message);
    free(file.bytes);
}

TEST(headers_give_the_decoded_size) {
    assert_gives(hc_probe_picture, png_of(300, 70000), (hc_media_info){.width = 300, .height = 70000});
    hc_media_info wav = {.rate = 22050, .channels = 2, .frames = 100};
    assert_gives(hc_probe_sound, wav_of(1, 400), wav);
    assert_gives(hc_probe_sound, wav_of(1, UINT32_MAX), wav);
    assert_gives(hc_probe_sound, ogg_of(150000),
                 (hc_media_info){.rate = 44100, .channels = 1, .frames = 150000});
}

TEST(a_file_cut_anywhere_is_refused) {
    hc_text files[] = {png_of(1, 1), wav_of(1, 400), ogg_of(150000)};
    for (int i = 0; i < HC_COUNT(files); i++) {
        for (size_t size = 1; size < files[i].size; size++) {
            hc_text part = {0};
            hc_text_append_bytes(&part, files[i].bytes, size);
            assert_refused(i ? hc_probe_sound : hc_probe_picture, part, "");
        }
        free(files[i].bytes);
    }
}

TEST(the_cause_is_named) {
    hc_text jpeg = {0}, chained = ogg_of(150000);
    hc_text_append(&jpeg, "\xFF\xD8\xFF\xE0");
    put_ogg_page(&chained, 2, 0, 0, 0);
    assert_refused(hc_probe_picture, jpeg, "JPEG data: save it as PNG");
    assert_refused(hc_probe_picture, png_of(0, 1), "damaged");
    assert_refused(hc_probe_picture, (hc_text){0}, "empty");
    assert_refused(hc_probe_sound, png_of(1, 1), "PNG data: save it as WAV");
    assert_refused(hc_probe_sound, wav_of(2, 400), "compressed");
    assert_refused(hc_probe_sound, wav_of(1, 0), "empty");
    assert_refused(hc_probe_sound, chained, "several streams");
    assert_refused(hc_probe_sound, ogg_of(10), "damaged");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headers_give_the_decoded_size),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(the_cause_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
