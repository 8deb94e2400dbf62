/* `hullcast shot`: saves one picture of a level. */
#include <stdlib.h>

#include "agents/driver.h"
#include "base/maths.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/operand.h"
#include "cli/options.h"
#include "cli/output.h"
#include "files/png_codec.h"
#include "game/hud/belief_view.h"
#include "game/viewers/screenshot.h"
#include "games/game_faults.h"
#include "games/screen_shot.h"

/* The views of a game's screens follow those of a level. */
enum { VIEW_TITLE = HC_SCREENSHOT_BELIEF + 1, VIEW_STORY, VIEW_ENDING };

static bool check_place(const hc_grid *grid, hc_vec2 at, float z, hc_error *error) {
    if (at.x < 0 || at.y < 0 || at.x >= (float)grid->width || at.y >= (float)grid->height)
        return hc_fail(error, HC_ERROR_ARGUMENT, "--at %g,%g is off the grid, which is %d x %d", at.x, at.y,
                       grid->width, grid->height);
    /* A cell includes its low edges, so a ray toward +x, +y from a grid line starts in the right cell. */
    if (hc_cast(grid, &(hc_ray){.origin = at, .dir = {1, 1}, .z = z}).distance == 0)
        return hc_fail(error, HC_ERROR_ARGUMENT, "--at %g,%g is inside a wall", at.x, at.y);
    return true;
}

static bool place_camera(const cli_args *args, const hc_grid *grid, hc_scene *scene, hc_error *error) {
    hc_vec2 gaze = hc_direction((float)args->pitch);
    scene->camera.pitch = gaze.y / gaze.x;
    scene->camera.z = (float)args->eye;
    if (!args->at.given) return true;
    scene->camera.position = args->at.position;
    scene->camera.angle = hc_wrap_degrees(args->at.angle);
    /* These were computed for the player's position, not the camera's. */
    scene->hud.prompt = HC_PROMPT_NONE;
    scene->hud.on_target = false;
    return check_place(grid, scene->camera.position, scene->camera.z, error);
}

static bool choose_guard(const cli_args *args, hc_screenshot_desc *desc, hc_error *error) {
    int count = hc_guard_count(desc->world);
    desc->guard = args->guard ? args->guard - 1 : hc_guard_nearest(desc->world, desc->scene->camera.position);
    return args->guard <= count ||
           hc_fail(error, HC_ERROR_ARGUMENT, "there is no guard %d: the level has %d", args->guard, count);
}

static hc_color *draw_world(const cli_args *args, const hc_headless_run *headless, hc_error *error) {
    const hc_world *world = headless->world;
    hc_scene *scene = hc_world_create_scene(world, error);
    if (!scene) return NULL;
    hc_world_scene(world, 0, scene);
    hc_screenshot_desc desc = {
        .grid = hc_world_grid(world),
        .scene = scene,
        .width = args->size.width,
        .height = args->size.height,
        .view = args->view,
        .lens = {.fov = (float)args->fov, .fisheye = args->fisheye, .no_fog = args->no_fog},
        .bare = args->bare,
        .pilot = hc_driver_pilot(headless->driver),
        .world = world,
        .package = args->game ? game_package(args->game) : NULL,
    };
    bool ready = place_camera(args, desc.grid, scene, error) && choose_guard(args, &desc, error);
    hc_color *pixels = ready ? hc_screenshot_draw(&desc, error) : NULL;
    hc_scene_destroy(scene);
    return pixels;
}

static hc_color *play_and_draw(const cli_args *args, hc_error *error) {
    hc_driver_desc desc = {.kind = args->driver, .seed = args->seed, .art = hc_art_create(error)};
    hc_headless_run headless;
    hc_color *pixels = NULL;
    if (desc.art && hc_headless_run_open(&headless, world_of(args, error), desc, error)) {
        /* Unlike `run`, it continues after the outcome, since the guards do. */
        for (int left = ticks_of(args); left > 0; left--) {
            bool playing = hc_world_tally(headless.world).outcome == HC_OUTCOME_PLAYING;
            hc_command command = playing ? hc_driver_command(headless.driver) : (hc_command){0};
            hc_world_step(headless.world, &command);
        }
        pixels = draw_world(args, &headless, error);
        hc_headless_run_close(&headless);
    }
    hc_art_destroy(desc.art);
    return pixels;
}

static hc_color *draw_screen(cli_args *args, hc_error *error) {
    hc_game_desc desc = {
        .package = game_package(args->game), .difficulty = args->difficulty, .seed = args->seed};
    if (args->view == VIEW_ENDING) desc.package_level = hc_package_level_count(desc.package) + 1;
    if (args->view == VIEW_STORY) desc.package_level = hc_maxi(args->game_level, 1);
    desc.package_story = args->view == VIEW_STORY;
    if (desc.package_story && !*hc_package_story_at(desc.package, desc.package_level - 1)->text) {
        hc_fail(error, HC_ERROR_ARGUMENT, "level %d has no story", desc.package_level);
        return NULL;
    }
    args->game = NULL;
    return screen_shot_draw(desc, args->size.width, args->size.height, args->seconds, error);
}

static exit_status prepare(cli_args *args) {
    bool is_screen = args->view >= VIEW_TITLE;
    if (is_screen && !args->game) return report_misuse(&SHOT_COMMAND, "that --view needs a game");
    if (is_screen && (args->at.given || args->driver || args->guard || args->bare || args->fisheye ||
                      args->no_fog || args->pitch != 0 || args->eye != 0.5 || args->fov != 60 ||
                      (args->game_level && args->view != VIEW_STORY)))
        return report_misuse(&SHOT_COMMAND,
                             "a screen takes only --size, --seconds and, for a story, --level");
    if (!args->game) return EXIT_DONE;
    if (!game_check_aloud(args->game, false)) return EXIT_FAILED;
    return is_screen ? EXIT_DONE : operand_choose_level(args, hc_maxi(args->game_level, 1), NULL);
}

static exit_status shoot(cli_args *args) {
    exit_status readiness = prepare(args);
    if (readiness != EXIT_DONE) return readiness;
    hc_error error;
    size_t size = 0;
    hc_color *pixels = args->level ? play_and_draw(args, &error) : draw_screen(args, &error);
    void *png = pixels ? picture_encode(pixels, args->size.width, args->size.height, &size, &error) : NULL;
    exit_status status =
        png ? save_output(args->output, HC_FILE_PNG, png, size) : report_failure(args->level_name, &error);
    free(png);
    free(pixels);
    return status;
}

static const char *view_word(int index) {
    static const char *const WORDS[] = {[HC_SCREENSHOT_FIRST] = "first",
                                        [HC_SCREENSHOT_TOP] = "top",
                                        [HC_SCREENSHOT_DEPTH] = "depth",
                                        [HC_SCREENSHOT_LABELS] = "labels",
                                        [HC_SCREENSHOT_BELIEF] = "belief",
                                        [VIEW_TITLE] = "title",
                                        [VIEW_STORY] = "story",
                                        [VIEW_ENDING] = "ending"};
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
    .default_value = "first",
    STORE(parse_choice, view),
    .choice = view_word,
};

static const cli_option SECONDS = {
    .name = "seconds",
    .value = "N",
    .help = "game time to let pass first",
    .default_value = "0",
    STORE(parse_number, seconds),
    .high = 1e5,
};

static const cli_option DRIVER = {
    .name = "driver",
    .value = "NAME",
    .help = "who plays for those seconds",
    .default_value = "idle",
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
    .default_value = "60",
    STORE(parse_number, fov),
    .low = HC_MIN_FOV,
    .high = HC_MAX_FOV,
};

static const cli_option PITCH = {
    .name = "pitch",
    .value = "DEG",
    .help = "how far to look up, or down if negative",
    .default_value = "0",
    STORE(parse_number, pitch),
    .low = -45,
    .high = 45,
};

static const cli_option EYE = {
    .name = "eye",
    .value = "HEIGHT",
    .help = "the eye's height, where a wall is 1",
    .default_value = "0.5",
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
    .details = "Saves one picture of a level, as it starts or some seconds in. It needs no display.\n"
               "Of a game it draws the first level, the one that --level names, or its title, a story or its "
               "ending.",
    .level = LEVEL_REQUIRED,
    .game = GAME_WHOLE,
    .options = {&OUTPUT, &AT, &SIZE_OPTION, &VIEW, &SECONDS, &DRIVER, &GUARD, &BARE, &FOV, &FISHEYE, &NO_FOG,
                &PITCH, &EYE, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = shoot,
};
