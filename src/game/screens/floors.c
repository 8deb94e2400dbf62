/* The floors that Wolfenstein 3D's files hold, an episode at a time. */
#include "game/state.h"

static int episode_at(const hc_wolf3d *data, int index) { return hc_wolf3d_floor_at(data, index)->episode; }

static bool open_floors(hc_game *game) {
    game->episode.listed = game->episode.arrival.floor->episode;
    return true;
}

static void play_floor(hc_game *game, hc_choice choice) {
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_PICK, 0.5f);
    hc_game_start_floor(game, hc_wolf3d_find(game->episode.data, choice.argument));
}

/* To the next that has a floor, wrapping round. */
static void change_episode(hc_game *game, hc_choice choice) {
    hc_episode *episode = &game->episode;
    int count = hc_wolf3d_floor_count(episode->data), index = 0;
    while (episode_at(episode->data, index) != episode->listed) index++;
    for (int tried = 0; tried < count && episode_at(episode->data, index) == episode->listed; tried++)
        index = (index + (choice.pick.steps < 0 ? count - 1 : 1)) % count;
    episode->listed = episode_at(episode->data, index);
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_MOVE, 0.6f);
}

static void add_floor(hc_page *page, const hc_wolf3d_floor *floor) {
    static const char *const LABELS[HC_WOLF3D_EPISODE_FLOORS] = {
        "Floor 1", "Floor 2", "Floor 3", "Floor 4",    "Floor 5",
        "Floor 6", "Floor 7", "Floor 8", "Boss floor", "Secret floor"};
    hc_set_value(hc_add_row(page, HC_ROW_BUTTON, LABELS[floor->floor - 1], play_floor, floor->number),
                 floor->name);
}

static void fill(const hc_game *game, hc_page *page) {
    const hc_wolf3d *data = game->episode.data;
    int count = hc_wolf3d_floor_count(data), listed = game->episode.listed;
    page->heading = "FLOORS";
    page->remark = hc_phrase_of("%d in %s", count, hc_wolf3d_edition(data));
    page->width = HC_WIDE_PAGE;
    if (episode_at(data, 0) != episode_at(data, count - 1))
        hc_set_value(hc_add_row(page, HC_ROW_CHOICE, "Episode", change_episode, 0),
                     hc_phrase_of("%d", listed).text);
    for (int i = 0; i < count; i++)
        if (episode_at(data, i) == listed) add_floor(page, hc_wolf3d_floor_at(data, i));
    hc_add_back(page, "Back");
}

const hc_screen_spec HC_FLOORS_SCREEN = {
    "Floors", fill, .open = open_floors, .back = HC_SCREEN_HOME, .nested = true, .shade = 0.45f};
