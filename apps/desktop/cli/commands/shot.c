#include <stdlib.h>

#include "agents/driver.h"
#include "base/maths.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"
#include "files/picture.h"
#include "game/hud/belief_view.h"
#include "game/viewers/screenshot.h"

static bool check_place(const hc_grid *grid, hc_vec2 at, float z, hc_error *error) {
    if (at.x < 0 || at.y < 0 || at.x >= (float)grid->width || at.y >= (float)grid->height)
        return hc_fail(error, HC_ERROR_ARGUMENT, "--at %g,%g is off the grid, which is %d x %d", at.x, at.y,
                       grid->width, grid->height);
    /* A cell owns its low edges, so this way a point on a grid line has open space ahead. */
    if (hc_cast(grid, &(hc_ray){.origin = at, .dir = {1, 1}, .z = z}).distance == 0)
        return hc_fail(error, HC_ERROR_ARGUMENT, "--at %g,%g is inside a wall", at.x, at.y);
    return true;
}

static bool place_camera(const request *asked, const hc_grid *grid, hc_scene *scene, hc_error *error) {
    hc_vec2 gaze = hc_direction((float)asked->pitch);
    scene->camera.pitch = gaze.y / gaze.x;
    scene->camera.z = (float)asked->eye;
    if (!asked->at.given) return true;
    scene->camera.position = asked->at.position;
    scene->camera.angle = hc_wrap_degrees(asked->at.angle);
    /* These were about whatever is in front of the start. */
    scene->hud.prompt = HC_PROMPT_NONE;
    scene->hud.on_target = false;
    return check_place(grid, scene->camera.position, scene->camera.z, error);
}

static bool choose_guard(const request *asked, hc_screenshot_desc *desc, hc_error *error) {
    int count = hc_guard_count(desc->world);
    desc->guard =
        asked->guard ? asked->guard - 1 : hc_guard_nearest(desc->world, desc->scene->camera.position);
    return asked->guard <= count ||
           hc_fail(error, HC_ERROR_ARGUMENT, "there is no guard %d: the level has %d", asked->guard, count);
}

static hc_color *draw_world(const request *asked, const hc_headless_run *headless_run, hc_error *error) {
    const hc_world *world = headless_run->world;
    hc_scene *scene = hc_world_create_scene(world, error);
    if (!scene) return NULL;
    hc_world_scene(world, 0, scene);
    hc_screenshot_desc desc = {
        .grid = hc_world_grid(world),
        .scene = scene,
        .width = asked->size.width,
        .height = asked->size.height,
        .view = asked->view,
        .lens = {.fov = (float)asked->fov, .fisheye = asked->fisheye, .no_fog = asked->no_fog},
        .bare = asked->bare,
        .pilot = hc_driver_pilot(headless_run->driver),
        .world = world,
    };
    bool ready = place_camera(asked, desc.grid, scene, error) && choose_guard(asked, &desc, error);
    hc_color *pixels = ready ? hc_screenshot_draw(&desc, error) : NULL;
    hc_scene_destroy(scene);
    return pixels;
}

static hc_color *play_and_draw(const request *asked, hc_error *error) {
    hc_driver_desc desc = {.kind = asked->driver, .seed = asked->seed, .art = hc_art_create(error)};
    hc_headless_run headless_run;
    hc_color *pixels = NULL;
    if (desc.art && hc_headless_run_open(&headless_run, world_of(asked, error), desc, error)) {
        /* Unlike a run, it goes on past the outcome, as the guards do. */
        for (int left = ticks_of(asked); left > 0; left--) {
            bool playing = hc_world_tally(headless_run.world).outcome == HC_OUTCOME_PLAYING;
            hc_command command = playing ? hc_driver_command(headless_run.driver) : (hc_command){0};
            hc_world_step(headless_run.world, &command);
        }
        pixels = draw_world(asked, &headless_run, error);
        hc_headless_run_close(&headless_run);
    }
    hc_art_destroy(desc.art);
    return pixels;
}

static exit_status shoot(request *asked) {
    hc_error error;
    size_t size = 0;
    hc_color *pixels = play_and_draw(asked, &error);
    void *png = pixels ? picture_encode(pixels, asked->size.width, asked->size.height, &size, &error) : NULL;
    exit_status status =
        png ? save_output(asked->output, HC_FILE_PNG, png, size) : report_failure(asked->level_name, &error);
    free(png);
    free(pixels);
    return status;
}

static const char *view_word(int index) {
    static const char *const WORDS[] = {[HC_SCREENSHOT_FIRST] = "first",
                                        [HC_SCREENSHOT_TOP] = "top",
                                        [HC_SCREENSHOT_DEPTH] = "depth",
                                        [HC_SCREENSHOT_LABELS] = "labels",
                                        [HC_SCREENSHOT_BELIEF] = "belief"};
    return index < HC_COUNT(WORDS) ? WORDS[index] : NULL;
}

static const cli_option OUTPUT = {
    .name = "output",
    .letter = 'o',
    .value = "FILE",
    .help = "the PNG to write, or - for standard output",
    .required = true,
    STORE(parse_text, output),
    .writes = HC_FILE_PNG,
};

static const cli_option AT = {
    .name = "at",
    .value = "X,Y,DEG",
    .help = "where to stand and face; 0 is +x, 90 is +y (default: the start)",
    STORE(parse_viewpoint, at),
};

static const cli_option VIEW = {
    .name = "view",
    .value = "VIEW",
    .help = "what to draw",
    .preset = "first",
    STORE(parse_choice, view),
    .choice = view_word,
};

static const cli_option SECONDS = {
    .name = "seconds",
    .value = "N",
    .help = "game time to let pass first",
    .preset = "0",
    STORE(parse_number, seconds),
    .high = 1e5,
};

static const cli_option DRIVER = {
    .name = "driver",
    .value = "NAME",
    .help = "who plays for those seconds",
    .preset = "idle",
    STORE(parse_choice, driver),
    .choice = offline_driver_word,
};

static const cli_option GUARD = {
    .name = "guard",
    .value = "N",
    .help = "whose belief to draw, from 1 (default: the nearest)",
    STORE(parse_integer, guard),
    .low = 1,
    .high = HC_MAX_ENEMIES,
};

static const cli_option FOV = {
    .name = "fov",
    .value = "DEG",
    .help = "the field of view",
    .preset = "60",
    STORE(parse_number, fov),
    .low = HC_MIN_FOV,
    .high = HC_MAX_FOV,
};

static const cli_option PITCH = {
    .name = "pitch",
    .value = "DEG",
    .help = "how far to look up, or down if negative",
    .preset = "0",
    STORE(parse_number, pitch),
    .low = -45,
    .high = 45,
};

static const cli_option EYE = {
    .name = "eye",
    .value = "HEIGHT",
    .help = "the eye's height, where a wall is 1",
    .preset = "0.5",
    STORE(parse_number, eye),
    .low = 0.05,
    .high = 0.95,
};

static const cli_option BARE = {
    .name = "bare", .help = "leave out the weapon, HUD and minimap", STORE(parse_flag, bare)};
static const cli_option FISHEYE = {
    .name = "fisheye", .help = "size things by true distance, which bows walls", STORE(parse_flag, fisheye)};
static const cli_option NO_FOG = {.name = "no-fog", .help = "leave out the fog", STORE(parse_flag, no_fog)};

const cli_command SHOT_COMMAND = {
    .name = "shot",
    .summary = "save one picture of a level",
    .details = "Saves one picture of a level, as it starts or some seconds in. It needs no display.",
    .level = LEVEL_REQUIRED,
    .options = {&OUTPUT, &AT, &SIZE_OPTION, &VIEW, &SECONDS, &DRIVER, &GUARD, &BARE, &FOV, &FISHEYE, &NO_FOG,
                &PITCH, &EYE, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = shoot,
};
