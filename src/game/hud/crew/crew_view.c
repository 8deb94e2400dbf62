/* Draws the crew list, name tags, pings and revival messages of co-op. */
#include "game/hud/crew/crew_view.h"

#include "game/hud/crew/marker_view.h"
#include "game/ui/theme.h"

enum { LIST_TOP = HC_MARGIN + 2 * HC_STRIP_HEIGHT + 4, ROW_HEIGHT = 12, ROW_WIDTH = 52, TAG_WIDTH = 70 };
static const float HEAD_HEIGHT = 0.78f, FALLEN_HEIGHT = 0.3f, NEAREST_TAG = 0.5f;
static const hc_color CREW_BLUE = HC_RGB(0x6FB7FF);

static void draw_row(const hc_canvas *canvas, hc_space *space, const char *name, hc_crewmate mate) {
    bool is_down = mate.health <= 0;
    hc_rect row = hc_space_fit(space, canvas, (hc_rect){HC_MARGIN, LIST_TOP, ROW_WIDTH, ROW_HEIGHT - 1});
    if (!row.height) return;
    hc_draw_panel(canvas, row, 0.5f);
    hc_canvas_text(canvas, row.x + 3, row.y + 1,
                   (hc_pen){is_down ? HC_ALARM : HC_INK, .limit = ROW_WIDTH - 5}, name);
    hc_draw_bar(canvas, (hc_rect){row.x, row.y + ROW_HEIGHT - 2, ROW_WIDTH, 1},
                is_down ? mate.revival : (float)mate.health / 100, is_down ? HC_MINT : CREW_BLUE);
}

/* One who is down is tagged through walls, and over the HUD. */
static void draw_tag(const hc_canvas *canvas, const hc_hud_desc *hud, const hc_sprite *sprite,
                     const char *name, hc_crewmate mate) {
    const hc_camera *eye = &hud->scene->camera;
    bool is_down = mate.health <= 0;
    hc_vec2 offset = hc_sub(sprite->position, eye->position), ahead = hc_direction(eye->angle);
    float depth = hc_dot(offset, ahead), z = sprite->z + (is_down ? FALLEN_HEIGHT : HEAD_HEIGHT);
    if (depth < NEAREST_TAG ||
        !(is_down || hc_grid_sees(hud->grid, eye->position, eye->z, sprite->position, z)))
        return;
    float focal = hc_lens_focal(&hud->lens, canvas->clip.width, canvas->clip.height) / (float)canvas->scale;
    int x = canvas->width / 2 + hc_round(focal * hc_dot(offset, hc_right_of(ahead)) / depth);
    int y = canvas->height / 2 + hc_round(focal * (eye->pitch + (eye->z - z) / depth)) - HC_LINE_HEIGHT;
    if (!is_down && !hc_space_is_free(hud->space, (hc_rect){x, y, 1, HC_LINE_HEIGHT})) return;
    hc_canvas_text(
        canvas, x, y,
        (hc_pen){is_down ? HC_ALARM : CREW_BLUE, HC_ALIGN_CENTER, .limit = TAG_WIDTH, .shadow = true}, name);
}

static void draw_revival(const hc_canvas *canvas, hc_space *space, hc_color color, const char *words,
                         float revival) {
    hc_note note = hc_space_fit_note(space, canvas, canvas->height / 2 + 34, hc_word(canvas->wording, words));
    hc_rect area = note.area;
    hc_note_draw(canvas, &note, color);
    if (revival > 0)
        hc_draw_bar(canvas, (hc_rect){area.x, area.y + area.height - 1, area.width, 2}, revival, HC_MINT);
}

void hc_crew_view_draw(const hc_canvas *canvas, const hc_hud_desc *hud, const hc_client_world *client_world,
                       const hc_client_view *client) {
    const hc_scene *scene = hud->scene;
    const hc_member *members = client->lobby.members;
    int own = hc_client_world_facts(client_world)->seat, helped = HC_NOBODY;
    for (const hc_sprite *sprite = scene->sprites;
         sprite < scene->sprites + scene->sprite_count && sprite->id < HC_MAX_PLAYERS; sprite++)
        draw_tag(canvas, hud, sprite, members[sprite->id].name,
                 hc_client_world_crewmate(client_world, sprite->id));
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        hc_crewmate mate = hc_client_world_crewmate(client_world, seat);
        if (seat == own || !mate.aboard) continue;
        draw_row(canvas, hud->space, members[seat].name, mate);
        if (mate.revival > 0 && hc_distance(mate.view.position, scene->camera.position) < 2) helped = seat;
    }
    if (scene->hud.outcome != HC_OUTCOME_PLAYING) return;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        hc_crewmate mate = hc_client_world_crewmate(client_world, seat);
        if (mate.aboard && mate.marker_ticks)
            hc_marker_view_draw(canvas, hud, &mate.marker, mate.marker_ticks, members[seat].name);
    }
    float revival = hc_client_world_crewmate(client_world, own).revival;
    if (client->stage != HC_CLIENT_SEATED)
        draw_revival(canvas, hud->space, HC_AMBER,
                     "The link is down, and your seat is kept. Calling the host again...", 0);
    else if (client->stalled)
        draw_revival(canvas, hud->space, HC_AMBER,
                     "The link has stalled. You are out of danger until it is back.", 0);
    else if (client->lobby.awaited != HC_NOBODY)
        draw_revival(canvas, hud->space, HC_AMBER,
                     hc_say(canvas->wording, "The run waits %d s more for %s, who can revive you.",
                            client->lobby.wait_seconds, members[client->lobby.awaited].name)
                         .text,
                     0);
    else if (scene->hud.health <= 0)
        draw_revival(canvas, hud->space, revival > 0 ? HC_MINT : HC_INK,
                     revival > 0 ? "Hold on..." : "You are down. A crewmate who stands by you revives you.",
                     revival);
    else if (helped != HC_NOBODY)
        draw_revival(canvas, hud->space, HC_MINT,
                     hc_say(canvas->wording, "Reviving %s: stay close", members[helped].name).text,
                     hc_client_world_crewmate(client_world, helped).revival);
}
