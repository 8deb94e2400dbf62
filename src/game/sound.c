/* What the host plays: the effects, with a file's music or else Hullcast's own. */
#include <string.h>

#include "engine/level/art/level_art.h"
#include "engine/level/level.h"
#include "game/session/coop.h"
#include "game/state.h"

static hc_music music_of(const hc_game *game) {
    const hc_package *package = game->session.made.package;
    const hc_level *level = hc_session_level(&game->session)->level;
    bool is_ending = game->screen == HC_SCREEN_ENDING || game->screen == HC_SCREEN_CREDITS;
    if (!package || (game->home != HC_SCREEN_TITLE && !is_ending))
        return level ? hc_level_music(level) : (hc_music){0};
    const hc_package_about *about = hc_package_about_of(package);
    bool has_own = game->home != HC_SCREEN_TITLE && *about->ending_music;
    return hc_package_music(package, has_own ? about->ending_music : about->title_music);
}

static float music_gain(const hc_game *game) {
    float loudness = game->mixer.volume * (float)game->settings.value[HC_SETTING_MUSIC] / 100;
    return loudness * loudness * (game->screen == HC_SCREEN_PAUSED ? 0.5f : 1);
}

/* It leaves the end of a run to the sound of the outcome. */
static bool plays_soundtrack(const hc_game *game) {
    const hc_session *session = &game->session;
    const hc_level *level = hc_session_level(session)->level;
    const hc_level_art *art = level ? level->blueprint.art : NULL;
    return !session->made.package && !hc_coop_awaited_game(session) && !hc_session_is_wolfenstein(session) &&
           !(art && art->says_music) && session->phase != HC_RUN_PHASE_ENDED &&
           !hc_run_is_over(&session->run);
}

void hc_game_follow_tension(hc_game *game, float seconds) {
    const hc_session *session = &game->session;
    if (session->phase == HC_RUN_PHASE_PLAYING &&
        (hc_game_is_live(game) || session->mode == HC_GAME_MODE_COOP))
        game->tension =
            hc_tension_after(game->tension, seconds, &session->run.current->hud, game->mixer.heard);
    memset(game->mixer.heard, 0, sizeof game->mixer.heard);
}

void hc_game_mix(hc_game *game, float *samples, int frames) {
    game->mixer.own_hum_only = game->session.made.package || music_of(game).size;
    hc_mixer_mix(&game->mixer, samples, frames);
    hc_soundtrack_mix(&game->soundtrack, hc_mood_of(game->tension),
                      plays_soundtrack(game) ? music_gain(game) : 0, samples, frames);
}

hc_music hc_game_music(const hc_game *game, float *gain) {
    *gain = music_gain(game);
    return music_of(game);
}
