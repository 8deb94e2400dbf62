/* The title screen. */
#include <string.h>

#include "game/screens/widgets.h"
#include "game/session/contract.h"
#include "game/ui/logo.h"
#include "game/ui/theme.h"

enum { WIDTH = 176, BANNER_HEIGHT = 68, ROOM_FOR_EVERY_ROW = 212 };

static void add_play(hc_page *page, const hc_session *session) {
    hc_row *row = hc_add_button(page, "Play", HC_DO_PLAY);
    hc_job job;
    if (hc_contract_find(session, &job))
        hc_set_value(row, hc_phrase_of("Contract, %s", hc_credits(job.pay).text).text);
    else if (session->mode != HC_GAME_MODE_EPISODE) hc_set_value(row, "For no pay");
}

static void add_resume(hc_page *page, const hc_autosave *saves) {
    if (saves->offer_count > 1)
        hc_set_value(hc_add_link(page, "Resume", HC_SCREEN_SAVED_RUNS),
                     hc_phrase_of("%d saved runs", saves->offer_count).text);
    else if (saves->offer_count)
        hc_set_value(hc_add_row(page, HC_ROW_BUTTON, "Resume", HC_DO_RESUME, saves->offers->slot),
                     saves->offers->title);
}

/* Links to the floors if the level is one of Wolfenstein's, and otherwise to the contracts. */
static void add_campaign(hc_page *page, const hc_session *session) {
    const hc_progress *progress = &session->career.progress;
    bool floors = session->mode == HC_GAME_MODE_EPISODE;
    hc_row *row =
        hc_add_link(page, floors ? "Floors" : "Contracts", floors ? HC_SCREEN_FLOORS : HC_SCREEN_BOARD);
    row->featured = true;
    if (floors)
        hc_set_value(row, hc_phrase_of("%d found", hc_wolf3d_floor_count(session->episode.data)).text);
    else
        hc_set_value(row, progress->trained || progress->won ? hc_credits(progress->credits).text
                                                             : "Start a career");
}

static void fill(const hc_screen_context *context, hc_page *page) {
    const hc_session *session = context->session;
    const hc_level_entry *level = hc_session_level(session);
    /* A desktop's extra row closes the gap under the tagline. */
    bool is_tight = session->coop.network.start_hosting && context->canvas->height < ROOM_FOR_EVERY_ROW;
    page->banner_height = BANNER_HEIGHT - (is_tight ? 2 * HC_MARGIN : 0);
    page->width = WIDTH;
    if (session->saves.offer_leads) add_resume(page, &session->saves);
    add_play(page, session);
    add_campaign(page, session);
    const char *title = hc_level_entry_title(level);
    /* Of a path there is room only for the file's name. */
    const char *slash = title == level->name ? strrchr(title, '/') : NULL;
    hc_set_value(hc_add_row(page, HC_ROW_CHOICE, "Level", HC_DO_STEP_LEVEL, 0), slash ? slash + 1 : title);
    hc_add_setting(page, context, HC_SETTING_DIFFICULTY);
    hc_set_value(hc_add_link(page, "Any ship", HC_SCREEN_SEED),
                 hc_session_seed_name(session) ? level->name : "By seed");
    hc_add_link(page, "Settings", HC_SCREEN_SETTINGS);
    hc_add_link(page, "Controls", HC_SCREEN_CONTROLS);
    if (!session->saves.offer_leads) add_resume(page, &session->saves);
    hc_add_coop(page, context);
    if (context->can_quit) hc_add_button(page, "Quit", HC_DO_QUIT);
}

/* A band of shadow across the whole canvas, soft at its upper and lower edges. */
static void draw_shadow(const hc_canvas *canvas, hc_rect area) {
    enum { EDGE = 28 };
    for (int y = -EDGE; y < area.height + EDGE; y++) {
        float inside = (float)(hc_mini(y, area.height - y) + EDGE) / (1.5f * EDGE);
        hc_canvas_fill(canvas, (hc_rect){0, area.y + y, canvas->width + 1, 1},
                       hc_faded(HC_NIGHT, 0.6f * hc_minf(inside, 1)));
    }
}

static void draw_banner(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    int width = hc_mini(area.width - 4, 264), height = hc_mini(39, width / 6);
    hc_rect logo = {area.x + (area.width - width) / 2, area.y + 43 - height, width, height};
    draw_shadow(canvas, area);
    hc_logo_draw(canvas, logo, context->title_seconds);

    static const char TAGLINE[] = "GET THEM OUT ALIVE";
    int rule = (width - hc_text_width(TAGLINE)) / 2 - 7;
    hc_draw_banner_line(canvas, area, 50, 1, HC_AMBER, TAGLINE);
    hc_canvas_fill(canvas, (hc_rect){logo.x, area.y + 53, rule, 1}, hc_faded(HC_AMBER, 0.7f));
    hc_canvas_fill(canvas, (hc_rect){logo.x + width - rule, area.y + 53, rule, 1}, hc_faded(HC_AMBER, 0.7f));
}

const hc_screen_spec HC_TITLE_SCREEN = {
    "Title", fill, draw_banner, .back = HC_SCREEN_TITLE, .outside_run = true, .shade = 0.1f};
