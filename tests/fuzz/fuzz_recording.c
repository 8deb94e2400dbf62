#include "files/json_parser.h"
#include "fuzz.h"
#include "net/recording/crew_verify.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
    hc_recording *recording = hc_recording_read(&JANSSON_PARSER, (hc_span){bytes, size}, &(hc_error){0});
    hc_level *level = recording ? hc_recording_level(recording, NULL, &(hc_error){0}) : NULL;
    for (int third = 0; level && third <= 3; third++) {
        double seconds = hc_recording_seconds(recording) * third / 3;
        fuzz_draw(hc_level_grid(level), hc_recording_scene_at(recording, seconds));
        hc_recording_step_at(recording, seconds);
    }
    if (level) hc_crew_recording_verify(recording, level, &(hc_error){0});
    hc_level_destroy(level);
    hc_recording_destroy(recording);
    return 0;
}
