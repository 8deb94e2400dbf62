/* The game's main loop on the desktop. */
#include "window/window.h"

#include "files/command_files.h"
#include "hullcast/gpu.h"
#include "net/coop_socket.h"
#include "os/clock.h"
#include "window/audio.h"
#include "window/coop.h"
#include "window/dropped_game.h"
#include "window/input.h"
#include "window/recordings.h"
#include "window/screen.h"
#include "window/storage.h"

enum { MAX_RENDER_THREADS = 4 }; /* more would only wait for memory */

typedef struct desktop {
    hc_game_desc desc;
    hc_game *game;
    game_source *dropped;       /* to play next, or NULL */
    level_watch *watch;         /* or NULL */
    model_transport *transport; /* or NULL */
    coop_socket link;
    hc_gpu *gpu; /* created on first use */
    window_recordings *recordings;
    window_screen screen;
    window_input input;
    window_audio audio;
    uint32_t granted; /* the HC_WANT_ bits that are in effect */
    bool closed;
} desktop;

bool window_has_display(void) {
#if defined(__APPLE__) || defined(_WIN32)
    return true;
#else
    static const char *const variables[] = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"};
    for (size_t i = 0; i < SDL_arraysize(variables); i++) {
        const char *value = SDL_getenv(variables[i]);
        if (value && *value) return true;
    }
    return false;
#endif
}

static bool follow_window_size(desktop *host, hc_error *error) {
    window_screen *screen = &host->screen;
    if (!window_screen_measure(screen)) return true;
    host->input.pixels = (hc_vec2){(float)screen->width, (float)screen->height};
    host->input.pixels_per_point = screen->pixels_per_point;
    return hc_game_resize(host->game, screen->width, screen->height, error);
}

static void follow_focus(desktop *host, int change) {
    bool lost = change == SDL_WINDOWEVENT_FOCUS_LOST;
    if (lost) hc_game_interrupt(host->game);
    Uint32 flags = SDL_GetWindowFlags(host->screen.window);
    bool is_shown = !(flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
    hc_client_set_watching(host->link.client, is_shown);
    hc_game_time_frames(host->game, is_shown);
    if (host->watch && (lost || change == SDL_WINDOWEVENT_FOCUS_GAINED)) hc_game_preview(host->game, lost);
}

static bool open_game(desktop *host, const char *code, hc_error *error) {
    hc_game *game = host->game = host->input.game = hc_game_create(&host->desc, error);
    if (!game) return false;
    hc_game_time_frames(game, true);
    /* A made game's faults have been printed, and its notice may be its tagline. */
    if (!hc_game_package(game) && *hc_game_notice(game))
        fprintf(stderr, "hullcast: %s\n", hc_game_notice(game));
    host->link = (coop_socket){hc_game_client(game), .code = code};
    return true;
}

static void close_game(desktop *host) {
    if (host->game) coop_socket_close(&host->link);
    hc_game_destroy(host->game);
}

/* The window stays as it is. Of the command line, only --watch and --record go on to the new game. */
static bool play_dropped_game(desktop *host, hc_error *error) {
    const hc_game_desc *old = &host->desc;
    game_source *dropped = host->dropped;
    host->dropped = NULL;
    close_game(host);
    host->desc = (hc_game_desc){.package = game_package(dropped),
                                .entropy = SDL_GetPerformanceCounter(),
                                .sample_rate = old->sample_rate,
                                .can_quit = true,
                                .storage = old->storage,
                                .saves_runs = !host->watch,
                                .archive = old->archive,
                                .network = old->network,
                                .workers = old->workers,
                                .identity = old->identity};
    window_screen_set_icon(&host->screen, window_icon_of(dropped));
    if (host->watch) watch_follow_game(host->watch, dropped);
    if (host->watch) game_close(watch_load_game(host->watch, NULL));
    if (!open_game(host, NULL, error)) return false;
    window_input_name_keys(&host->input);
    hc_game_full_screen_changed(host->game, window_screen_is_full(&host->screen));
    return hc_game_resize(host->game, host->screen.width, host->screen.height, error);
}

static bool follow_dropped_game(desktop *host, hc_error *error) {
    if (hc_game_wants(host->game) & HC_WANT_QUIT) return play_dropped_game(host, error);
    if (!dropped_game_is_declined(host->game)) return true;
    game_close(host->dropped);
    host->dropped = NULL;
    return true;
}

static void import_career(desktop *host, const char *path) {
    size_t size = 0;
    hc_error error;
    char *text = file_read(path, HC_MAX_CAREER_BYTES, &size, &error);
    hc_game_import_career(host->game, text, size, text ? NULL : &error);
    free(text);
}

static void take_drop(desktop *host, char *path) {
    game_source *dropped = NULL;
    if (hc_tree_is_path(path)) dropped = dropped_game_offer(path, host->game);
    else import_career(host, path);
    if (dropped) {
        game_close(host->dropped);
        host->dropped = dropped;
    }
    SDL_free(path);
}

static void request_close(desktop *host) {
    game_close(host->dropped);
    host->dropped = NULL;
    hc_game_request_close(host->game, false);
}

static void take_events(desktop *host) {
    SDL_Event event;
    /* SDL follows the close button with a quit. Any other quit is from a signal, and asks for no
     * confirmation. */
    bool by_button = false;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT && by_button) request_close(host);
        else if (event.type == SDL_QUIT) host->closed = true;
        else if (event.type == SDL_DROPFILE) take_drop(host, event.drop.file);
        else if (event.type != SDL_WINDOWEVENT) window_input_handle(&host->input, &event);
        else if (event.window.event == SDL_WINDOWEVENT_CLOSE) by_button = true;
        else follow_focus(host, event.window.event);
    }
}

static void grant_wants(desktop *host) {
    uint32_t wants = hc_game_wants(host->game);
    uint32_t changed = wants ^ host->granted;
    if (changed & HC_WANT_POINTER) SDL_SetRelativeMouseMode(wants & HC_WANT_POINTER ? SDL_TRUE : SDL_FALSE);
    if (changed & HC_WANT_FULL_SCREEN) window_screen_set_full(&host->screen, wants & HC_WANT_FULL_SCREEN);
    if (changed & HC_WANT_TEXT) (wants & HC_WANT_TEXT ? SDL_StartTextInput : SDL_StopTextInput)();
    if (wants & HC_WANT_QUIT) host->closed = true;

    /* The request may have failed, or the window manager may have acted by itself. */
    bool full_screen = window_screen_is_full(&host->screen);
    if (full_screen != ((wants & HC_WANT_FULL_SCREEN) != 0))
        hc_game_full_screen_changed(host->game, full_screen);
    host->granted = (wants & ~(uint32_t)HC_WANT_FULL_SCREEN) | (full_screen ? HC_WANT_FULL_SCREEN : 0);
}

static void cast_on_gpu(desktop *host) {
    hc_error error;
    if (!host->gpu) host->gpu = hc_gpu_create(NULL, &error);
    const hc_cast_order *order = hc_game_order_cast(host->game);
    if (!order) return;
    if (host->gpu && order->is_new_grid) hc_gpu_load(host->gpu, &order->grid);
    if (host->gpu && hc_gpu_cast(host->gpu, &order->grid, &order->cameras, &order->hits, &error)) {
        hc_game_fill_cast(host->game);
        return;
    }
    hc_game_lose_gpu(host->game, error.message);
    hc_gpu_destroy(host->gpu);
    host->gpu = NULL;
}

static bool show_frame(desktop *host, hc_error *error) {
    if (hc_game_wants(host->game) & HC_WANT_GPU) cast_on_gpu(host);
    if (!window_screen_show(&host->screen, hc_game_draw(host->game), error)) return false;
    window_screen_set_caption(&host->screen, hc_game_caption(host->game),
                              hc_game_package(host->game) || hc_game_is_visiting(host->game));
    return true;
}

static bool run(desktop *host, hc_error *error) {
    /* Sound and pads can be slow to open, so the picture comes first. */
    if (!follow_window_size(host, error) || !show_frame(host, error)) return false;
    host->audio = window_audio_open();
    window_input_open_pads();
    window_input_name_keys(&host->input);

    for (double last = clock_seconds(); !host->closed;) {
        double now = clock_seconds();
        take_events(host);
        if (host->watch) watch_poll(host->watch, host->game, now);
        if (!follow_window_size(host, error)) return false;
        coop_socket_poll(&host->link);
        hc_game_advance(host->game, now - last);
        coop_socket_poll(&host->link);
        if (host->dropped && !follow_dropped_game(host, error)) return false;
        window_audio_feed(&host->audio, host->game, now - last);
        grant_wants(host);
        if (host->transport) model_transport_poll(host->transport, host->granted & HC_WANT_PLANS, 0);
        if (!show_frame(host, error)) return false;
        window_recordings_update(host->recordings, host->game);
        window_screen_pace(&host->screen, clock_seconds() - now);
        last = now;
    }
    /* Pausing saves the run, where a signal has closed the window. */
    hc_game_interrupt(host->game);
    return true;
}

hc_bitmap window_icon_of(game_source *game) {
    hc_bitmap icon = {0};
    const char *name = hc_package_about_of(game_package(game))->icon;
    if (*name) game_load_picture(game, name, &icon, NULL);
    return icon;
}

bool window_play(hc_game_desc desc, const window_extras *extras, hc_error *error) {
    desc.sample_rate = WINDOW_SAMPLE_RATE;
    desc.can_quit = true;
    desc.entropy = SDL_GetPerformanceCounter();
    desc.storage = window_storage_open();
    desc.saves_runs = !extras->watch;

    window_recordings recordings = {window_storage_path(desc.storage), .names.first = extras->record};
    desc.archive = window_recordings_archive(&recordings);
    desc.workers = hc_pool_create(SDL_clamp(SDL_GetCPUCount(), 1, MAX_RENDER_THREADS), NULL);
    server *hosted = NULL;
    desc.network = window_coop_network(&hosted);
    desktop host = {
        .desc = desc, .watch = extras->watch, .transport = extras->transport, .recordings = &recordings};
    bool played = coop_socket_new_identity(&host.desc.identity, error) &&
                  open_game(&host, extras->code, error) &&
                  window_screen_open(&host.screen, extras->width, extras->height,
                                     hc_game_wants(host.game) & HC_WANT_FULL_SCREEN, error);
    window_screen_set_icon(&host.screen, extras->icon);
    played = played && run(&host, error);

    window_screen_close(&host.screen);
    close_game(&host);
    game_close(host.dropped);
    hc_gpu_destroy(host.gpu);
    hc_pool_destroy(desc.workers);
    window_storage_close(desc.storage);
    music_player_stop(&host.audio.music);
    SDL_Quit();
    return played &&
           (!recordings.failed || hc_fail(error, HC_ERROR_SYSTEM, "a recording could not be saved"));
}
