/* The floors that Wolfenstein 3D's files hold, an episode at a time. */
#include "game/screens/widgets.h"

static int episode_at(const hc_wolf3d *data, int index) { return hc_wolf3d_floor_at(data, index)->episode; }

static bool open_floors(const hc_screen_context *context, hc_phrase *refusal) {
    (void)refusal;
    context->state->listed_episode = context->session->episode.start.floor->episode;
    return true;
}

/* To the next that has a floor, wrapping round. */
static hc_screen_action change_episode(const hc_screen_context *context, hc_choice choice) {
    const hc_wolf3d *data = context->session->episode.data;
    int count = hc_wolf3d_floor_count(data), listed = context->state->listed_episode, index = 0;
    while (episode_at(data, index) != listed) index++;
    for (int tried = 0; tried < count && episode_at(data, index) == listed; tried++)
        index = (index + (choice.pick.steps < 0 ? count - 1 : 1)) % count;
    context->state->listed_episode = episode_at(data, index);
    return hc_do(HC_DO_SOUND, HC_UI_SOUND_ADJUST);
}

static void add_floor(hc_page *page, const hc_wolf3d_floor *floor) {
    static const char *const LABELS[HC_WOLF3D_EPISODE_FLOORS] = {
        "Floor 1", "Floor 2", "Floor 3", "Floor 4",    "Floor 5",
        "Floor 6", "Floor 7", "Floor 8", "Boss floor", "Secret floor"};
    hc_set_value(hc_add_row(page, HC_ROW_BUTTON, LABELS[floor->floor - 1], HC_DO_PLAY_FLOOR, floor->number),
                 floor->name);
}

static void fill(const hc_screen_context *context, hc_page *page) {
    const hc_wolf3d *data = context->session->episode.data;
    int count = hc_wolf3d_floor_count(data), listed = context->state->listed_episode;
    page->heading = "FLOORS";
    page->remark = hc_phrase_of("%d in %s", count, hc_wolf3d_edition(data));
    page->width = HC_WIDE_PAGE;
    if (episode_at(data, 0) != episode_at(data, count - 1))
        hc_set_value(hc_add_row(page, HC_ROW_CHOICE, "Episode", HC_DO_PICK, 0),
                     hc_phrase_of("%d", listed).text);
    for (int i = 0; i < count; i++)
        if (episode_at(data, i) == listed) add_floor(page, hc_wolf3d_floor_at(data, i));
    hc_add_back(page, "Back");
}

const hc_screen_spec HC_FLOORS_SCREEN = {
    "Floors",       fill,          .open = open_floors, .pick = change_episode, .back = HC_SCREEN_HOME,
    .nested = true, .shade = 0.45f};
