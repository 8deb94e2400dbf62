/* A briefing of the arc: a picture of the new thing, its story, and what to do about it. */
#include "base/random.h"
#include "game/campaign/arc.h"
#include "game/screens/widgets.h"
#include "game/ui/theme.h"
#include "hullcast/guard_state.h"

enum { WIDTH = 304, PADDING = 7, TITLE_HEIGHT = 36, PICTURE_SIDE = 84, BREAK = 4, BESIDE_FROM = 240 };
enum { CONTINUE_CHIP, EARLIER_CHIP, LATER_CHIP };

static const hc_progress *career_of(const hc_screen_context *context) {
    return &context->session->career.progress;
}

static int latest_of(const hc_screen_context *context) {
    const hc_progress *career = career_of(context);
    return hc_maxi(hc_mini(career->briefed, hc_briefings_due(career)) - 1, 0);
}

static bool open_briefing(const hc_screen_context *context, hc_phrase *refusal) {
    (void)refusal;
    struct hc_briefing_screen *shown = &context->state->briefing;
    shown->index = latest_of(context);
    shown->seconds = context->reduce_motion || shown->index == HC_BRIEFINGS - 1 ? INFINITY : 0;
    if (hc_briefings_due(career_of(context)) && career_of(context)->step >= HC_LAST_STEP)
        shown->last_ship = hc_hull_outline_of(HC_LAST_SHIP);
    return true;
}

/* All that is shown, in words. */
typedef struct card {
    hc_briefing briefing;
    hc_phrase kicker, story, advice;
    hc_color color;
} card;

static card card_of(const hc_screen_context *context) {
    const hc_conduct *conduct = &career_of(context)->conduct;
    hc_briefing briefing = hc_briefing_at(context->state->briefing.index, conduct);
    card shown = {briefing, hc_phrase_of("THE END"), hc_phrase_of("%s", briefing.story),
                  hc_expand_key_names(&context->scheme, briefing.advice), HC_MINT};
    if (briefing.type == HC_BRIEFING_CHAPTER) {
        shown.kicker = hc_phrase_of("CHAPTER %d OF %d", hc_chapter_at(briefing.step).number, HC_CHAPTERS);
        shown.color = HC_CYAN;
    } else if (briefing.type == HC_BRIEFING_GEAR) {
        shown.kicker =
            hc_phrase_of("NEW IN THE SHOP · %s", hc_credits(hc_shop_offer_of(briefing.gear).price).text);
        shown.color = HC_AMBER;
    } else if (briefing.type == HC_BRIEFING_RECORD) {
        shown.story = hc_phrase_of("You came back from %d ships, %d of them without being seen. Guards "
                                   "fooled: %d. Guards wrecked: %d. Alarms raised: %d.",
                                   conduct->contracts, conduct->unseen, conduct->fooled, conduct->wrecked,
                                   conduct->alarms);
    }
    return shown;
}

typedef struct card_layout {
    hc_rect picture, story, advice; /* from the card's corner */
    int width, height;
} card_layout;

/* The picture goes beside the words, or on a narrow canvas above them. It gives way to them if it must. */
static card_layout lay_out(const hc_canvas *canvas, const card *shown) {
    enum { FOOT = 2 * HC_MARGIN + 2 * HC_MENU_PADDING + 22 };
    int width = hc_mini(WIDTH, canvas->width - 2 * HC_MARGIN), room = canvas->height - FOOT;
    bool is_beside = width >= BESIDE_FROM;
    card_layout layout = {.width = width};
    for (int side = PICTURE_SIDE; side >= 0; side -= PICTURE_SIDE / 4) {
        int left = PADDING + (is_beside && side ? side + PADDING : 0), across = width - left - PADDING;
        int top = TITLE_HEIGHT + (is_beside || !side ? 0 : side + BREAK);
        layout.picture = (hc_rect){PADDING, TITLE_HEIGHT, is_beside ? side : across, side};
        layout.story = (hc_rect){left, top, across, hc_paragraph_height(shown->story.text, across)};
        layout.advice = (hc_rect){left, top + layout.story.height + BREAK, across,
                                  hc_paragraph_height(shown->advice.text, across)};
        layout.height = hc_maxi(layout.advice.y + layout.advice.height + 2, TITLE_HEIGHT + side + PADDING);
        if (layout.height <= room) break;
    }
    layout.height = hc_mini(layout.height, room);
    return layout;
}

static void fill(const hc_screen_context *context, hc_page *page) {
    card shown = card_of(context);
    int index = context->state->briefing.index;
    page->width = WIDTH;
    page->banner_height = lay_out(context->canvas, &shown).height;
    hc_row *row = hc_add_row(page, HC_ROW_STRIP, NULL, HC_DO_PICK, 0);
    row->height = HC_TALL_ROW;
    hc_add_chip(row, "Continue", true);
    if (!latest_of(context)) return;
    hc_add_chip(row, "Earlier", index > 0);
    hc_add_chip(row, "Later", index < latest_of(context));
}

static hc_screen_action pick(const hc_screen_context *context, hc_choice choice) {
    int *index = &context->state->briefing.index, wanted = *index + (choice.chip == EARLIER_CHIP ? -1 : 1);
    if (choice.chip == CONTINUE_CHIP) return hc_do(HC_DO_GO_BACK, 0);
    if (wanted < 0 || wanted > latest_of(context)) return hc_do(HC_DO_SOUND, HC_UI_SOUND_REFUSAL);
    *index = wanted;
    return hc_do(HC_DO_SOUND, HC_UI_SOUND_PICK);
}

/* From the front and a little to one side, as large as fits. */
static void draw_look(const hc_canvas *canvas, hc_rect area, hc_art *art, hc_look look) {
    const hc_picture *picture = hc_art_picture(art, NULL, (int)look, HC_POSE_STAND, 0, 1);
    int lowest = 0;
    for (int x = picture->left; x < picture->right; x++) lowest = hc_maxi(lowest, picture->bottom[x]);
    hc_vec2 size = {(float)(picture->right - picture->left), (float)(lowest - picture->highest)};
    float zoom = 0.8f * hc_minf((float)area.width / size.x, (float)area.height / size.y);
    hc_vec2 corner = hc_along(hc_rect_center(area), size, -zoom / 2);
    for (int x = picture->left; x < picture->right; x++) {
        for (int y = picture->top[x]; y < picture->bottom[x]; y++) {
            hc_color texel = picture->texture.texels[x * picture->texture.side + y];
            hc_vec2 at = {(float)(x - picture->left), (float)(y - picture->highest)};
            if (hc_alpha(texel) == HC_TEXEL_CLEAR) continue;
            if (hc_alpha(texel) == HC_TEXEL_SIGNAL)
                texel = hc_color_multiply(texel, hc_guard_state_color(HC_GUARD_PATROL));
            hc_canvas_box(canvas, hc_along(corner, at, zoom),
                          hc_along(corner, hc_add(at, (hc_vec2){1, 1}), zoom), texel | HC_OPAQUE);
        }
    }
}

static void draw_picture(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area,
                         const card *shown) {
    hc_canvas inside = hc_canvas_within(canvas, area);
    hc_canvas_fill(canvas, area, hc_faded(shown->color, 0.07f));
    for (int ring = 1; ring <= 6; ring++)
        hc_canvas_disc(&inside, hc_rect_center(area), (float)(area.height * (ring + 1)) / 13,
                       hc_faded(shown->color, 0.045f));
    hc_canvas_outline(canvas, area, hc_faded(shown->color, 0.35f));
    if (shown->briefing.look != HC_LOOK_COUNT) draw_look(&inside, area, context->art, shown->briefing.look);
    else hc_hull_outline_draw(&inside, area, &context->state->briefing.last_ship, shown->color);
}

static hc_rect within(hc_rect whole, hc_rect part) {
    return (hc_rect){whole.x + part.x, whole.y + part.y, part.width,
                     hc_mini(part.height, whole.height - part.y)};
}

static void draw_briefing(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    card shown = card_of(context);
    card_layout layout = lay_out(canvas, &shown);
    hc_rect whole = {area.x + (area.width - layout.width) / 2, area.y, layout.width, area.height};
    hc_draw_panel(canvas, whole, 0.94f);
    hc_canvas_fill(canvas, (hc_rect){whole.x + 1, whole.y, whole.width - 2, 1}, shown.color);
    hc_pen pen = {shown.color, .limit = whole.width - 2 * PADDING};
    hc_canvas_text(canvas, whole.x + PADDING, whole.y + 5, pen, shown.kicker.text);
    pen.color = HC_WHITE;
    pen.size = 2 * hc_text_width(shown.briefing.title) <= pen.limit ? 2 : 1;
    hc_canvas_text(canvas, whole.x + PADDING, whole.y + 15, pen, shown.briefing.title);
    if (layout.picture.height) draw_picture(context, canvas, within(whole, layout.picture), &shown);
    hc_draw_paragraph(canvas, within(whole, layout.story), HC_INK, shown.story.text);
    hc_draw_paragraph(canvas, within(whole, layout.advice), shown.color, shown.advice.text);
}

static void advance(const hc_screen_context *context, double seconds) {
    context->state->briefing.seconds += (float)seconds;
}

/* Behind the ending: stars, and the fleet, whose lamps turn from red to green as the word spreads. */
static void draw_fleet(const hc_screen_context *context, const hc_canvas *canvas, const hc_layout *layout) {
    enum { STARS = 260, SHIPS = 70, SPREAD_SECONDS = 8 };
    (void)layout;
    if (card_of(context).briefing.type < HC_BRIEFING_ENDING) return;
    hc_random random = hc_random_stream(career_of(context)->seed, HC_STREAM_PLAY);
    hc_canvas_wash(canvas, HC_NIGHT);
    for (int i = 0; i < STARS + SHIPS; i++) {
        int x = hc_random_int(&random, 0, canvas->width), y = hc_random_int(&random, 0, canvas->height);
        int size = hc_random_int(&random, 2, 6);
        if (i < STARS) {
            hc_canvas_fill(canvas, (hc_rect){x, y, 1, 1}, hc_faded(HC_INK, (float)size / 10));
            continue;
        }
        bool has_heard =
            context->state->briefing.seconds * (float)canvas->width > (float)(SPREAD_SECONDS * x);
        hc_color lamp = has_heard ? HC_MINT : HC_ALARM;
        hc_vec2 at = {(float)x, (float)y};
        float length = (float)size;
        hc_vec2 hull[] = {{at.x - 2 * length, at.y - length * 0.6f},
                          {at.x + 2 * length, at.y},
                          {at.x - 2 * length, at.y + length * 0.6f},
                          {at.x - 1.4f * length, at.y}};
        hc_canvas_polygon(canvas, hull, HC_COUNT(hull), hc_color_mix(HC_NIGHT, HC_MUTED, 20 * size));
        hc_canvas_disc(canvas, at, length * 0.7f, hc_faded(lamp, 0.25f));
        hc_canvas_disc(canvas, at, 1, lamp);
    }
}

static hc_phrase describe(const hc_screen_context *context) {
    card shown = card_of(context);
    return hc_phrase_of("%s. %s %s", shown.briefing.title, shown.story.text, shown.advice.text);
}

const hc_screen_spec HC_BRIEFING_SCREEN = {"Briefing",
                                           fill,
                                           draw_briefing,
                                           describe,
                                           open_briefing,
                                           .advance = advance,
                                           .pick = pick,
                                           .draw_around = draw_fleet,
                                           .back = HC_SCREEN_BOARD,
                                           .nested = true,
                                           .outside_run = true,
                                           .shade = 0.6f};
