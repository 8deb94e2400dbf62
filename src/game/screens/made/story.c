/* Pages of text: the story before a level, the ending with the game's totals, and the credits. */
#include <string.h>

#include "game/screens/made/lettering.h"

enum {
    TEXT_WIDTH = 272,
    PITCH = HC_LINE_HEIGHT + 1,
    PARAGRAPH_GAP = 5,
    HEADING_HEIGHT = 22,
    FOOT_HEIGHT = 46, /* for the button, at a finger's size */
    PICTURE_GAP = 7,
    PILOT_SECONDS = 2,
};

/* What a screen tells, and the room that it has. */
typedef struct tale {
    hc_phrase heading;
    hc_span text;
    hc_bitmap picture;
    hc_rect picture_area, text_area;
    bool is_credits;
} tale;

static tale tale_of(const hc_screen_context *context) {
    hc_package *package = hc_made_package(context);
    const hc_canvas *canvas = context->canvas;
    const hc_session *session = context->session;
    int level = context->screen != HC_SCREEN_STORY ? hc_package_level_count(package)
                : session->coop.joined             ? session->coop.told_level - 1
                                                   : session->made.level;
    const hc_package_story *story = hc_package_story_at(package, level);
    tale told = {.is_credits = context->screen == HC_SCREEN_CREDITS};
    if (context->screen == HC_SCREEN_STORY) told.heading = hc_made_level_title(package, level);
    else told.heading = hc_phrase_of("%s", hc_package_name(package));
    told.text = hc_span_of(told.is_credits ? hc_package_about_of(package)->credits : story->text);
    if (!told.is_credits) told.picture = hc_package_picture(package, story->picture);

    int width = hc_clampi(canvas->width - 4 * HC_MARGIN, 1, TEXT_WIDTH);
    told.text_area = (hc_rect){(canvas->width - width) / 2, 0, width,
                               hc_maxi(canvas->height - HEADING_HEIGHT - FOOT_HEIGHT + HC_MARGIN, PITCH)};
    if (told.picture.pixels) {
        hc_rect room = told.text_area;
        if (told.text.size)
            room.height = hc_maxi(hc_mini(room.height * 2 / 3, room.height - PICTURE_GAP - 3 * PITCH), 1);
        told.picture_area = hc_fit_picture(told.picture, room);
        told.text_area.height =
            hc_maxi(told.text_area.height - told.picture_area.height - PICTURE_GAP, PITCH);
    }
    return told;
}

static void skip(hc_span *text, size_t size) { *text = (hc_span){text->start + size, text->size - size}; }

static void skip_breaks(hc_span *text) {
    while (text->size && (*text->start == '\f' || *text->start == '\n')) skip(text, 1);
}

/* Counted no further than past a limit. */
static int wrapped_height(hc_span text, int width, int limit) {
    int height = 0;
    for (; text.size && height <= limit; height += PITCH) hc_take_wrapped(&text, width);
    return height;
}

/* Narrowed as far as adds no line, so that no word is left alone on the last. */
static int even_width(hc_span text, int width, int height) {
    for (int step = width / 4; step >= 4 && height > PITCH; step /= 2)
        if (wrapped_height(text, width - step, height) == height) width -= step;
    return width;
}

/* Takes a page off the front, and draws it unless `canvas` is NULL. Returns its height. A paragraph that does
 * not fit goes to the next page, unless it is too long for that as well. */
static int take_page(const tale *told, hc_span *rest, const hc_canvas *canvas) {
    hc_rect area = told->text_area;
    int y = 0, end = 0;
    for (; rest->size && *rest->start != '\f'; y += told->is_credits ? 0 : PARAGRAPH_GAP) {
        hc_span paragraph = {rest->start, strcspn(rest->start, "\n")};
        int height = wrapped_height(paragraph, area.width, area.height);
        int width = canvas && height <= area.height ? even_width(paragraph, area.width, height) : area.width;
        if (y && y + height > area.height && height <= area.height) break;
        if (!paragraph.size) y += PITCH / 2;
        for (; paragraph.size && y + PITCH <= area.height; end = y += PITCH) {
            hc_span line = hc_take_wrapped(&paragraph, width);
            if (canvas)
                hc_canvas_span(canvas, area.x + area.width / 2, area.y + y,
                               (hc_pen){HC_INK, .align = HC_ALIGN_CENTER}, line);
        }
        skip(rest, paragraph.size ? (size_t)(paragraph.start - rest->start) : strcspn(rest->start, "\n") + 1);
        if (paragraph.size) break;
    }
    skip_breaks(rest);
    return end;
}

static bool has_totals(const hc_screen_context *context) { return context->screen == HC_SCREEN_ENDING; }

/* Counts the pages for this canvas, and finds where one starts. The ending has one more, for the totals. */
static void turn_to(const hc_screen_context *context, int page) {
    struct hc_story_pages *pages = &context->state->made.pages;
    tale told = tale_of(context);
    hc_span rest = told.text;
    *pages = (struct hc_story_pages){.width = context->canvas->width, .height = context->canvas->height};
    skip_breaks(&rest);
    for (; rest.size || (!pages->count && told.picture.pixels); pages->count++) {
        if (pages->count <= page) pages->start = told.text.size - rest.size;
        take_page(&told, &rest, NULL);
    }
    pages->count = hc_maxi(pages->count + has_totals(context), 1);
    pages->page = hc_clampi(page, 0, pages->count - 1);
}

static const struct hc_story_pages *pages_of(const hc_screen_context *context) {
    const struct hc_story_pages *pages = &context->state->made.pages;
    if (pages->width != context->canvas->width || pages->height != context->canvas->height)
        turn_to(context, pages->page);
    return pages;
}

static bool is_last_page(const hc_screen_context *context) {
    return pages_of(context)->page == pages_of(context)->count - 1;
}

static bool open_tale(const hc_screen_context *context, hc_phrase *refusal) {
    (void)refusal;
    context->state->made.pages = (struct hc_story_pages){0};
    return true;
}

static hc_screen_action leave(const hc_screen_context *context) {
    bool has_credits = *hc_package_about_of(hc_made_package(context))->credits;
    if (context->screen == HC_SCREEN_STORY)
        return context->session->coop.joined ? hc_do(HC_DO_GO_ON, 0) : hc_do(HC_DO_GO_TO, HC_SCREEN_PLAY);
    return hc_do(HC_DO_GO_TO, has_totals(context) && has_credits ? HC_SCREEN_CREDITS : HC_SCREEN_TITLE);
}

static hc_screen_action turn(const hc_screen_context *context, int step) {
    int page = pages_of(context)->page;
    turn_to(context, page + step);
    return pages_of(context)->page == page ? hc_do(HC_DO_NOTHING, 0) : hc_do(HC_DO_SOUND, HC_UI_SOUND_MOVE);
}

static hc_screen_action go_on(const hc_screen_context *context) {
    return is_last_page(context) ? leave(context) : turn(context, 1);
}

static hc_screen_action pick(const hc_screen_context *context, hc_choice choice) {
    (void)choice;
    return go_on(context);
}

static hc_screen_action take_nav(const hc_screen_context *context, hc_nav nav) {
    if (nav == HC_NAV_LEFT || nav == HC_NAV_UP || nav == HC_NAV_FIRST) return turn(context, -1);
    if (nav == HC_NAV_RIGHT || nav == HC_NAV_DOWN || nav == HC_NAV_LAST) return turn(context, 1);
    return nav == HC_NAV_BACK ? leave(context) : hc_do(HC_DO_PASS, 0);
}

/* A tap anywhere goes on, and one at the left edge goes back. */
static hc_screen_action take_pointer(const hc_screen_context *context, hc_touch_phase phase, hc_vec2 at) {
    struct hc_made_screens *state = &context->state->made;
    bool taps = phase == HC_TOUCH_UP && state->pages.is_pressed;
    if (phase != HC_TOUCH_MOVE) state->pages.is_pressed = phase == HC_TOUCH_DOWN;
    if (!taps) return hc_do(HC_DO_NOTHING, 0);
    return at.x < (float)context->canvas->width / 6 ? turn(context, -1) : go_on(context);
}

/* The pilot reads on by itself, as far as the totals. */
static hc_screen_action wait_for_pilot(const hc_screen_context *context, float seconds) {
    bool waits = !context->session->piloted || (has_totals(context) && is_last_page(context));
    return !waits && seconds > (float)(PILOT_SECONDS * (pages_of(context)->page + 1))
               ? go_on(context)
               : hc_do(HC_DO_NOTHING, 0);
}

static void fill(const hc_screen_context *context, hc_page *page) {
    const struct hc_story_pages *pages = pages_of(context);
    hc_screen_action end = leave(context);
    const char *label = !is_last_page(context)               ? "Next"
                        : context->screen == HC_SCREEN_STORY ? "Begin"
                        : end.argument == HC_SCREEN_CREDITS  ? "Credits"
                        : context->session->coop.joined      ? "Lobby"
                                                             : "Main menu";
    page->width = 96;
    page->place = HC_PAGE_LOW;
    hc_row *row = hc_add_button(page, label, HC_DO_PICK);
    if (pages->count > 1) hc_set_value(row, hc_phrase_of("%d/%d", pages->page + 1, pages->count).text);
}

static void draw_the_end(const hc_screen_context *context, const hc_canvas *canvas) {
    const hc_made_game *made = &context->session->made;
    hc_lettering words =
        hc_lettering_of(hc_word(canvas->wording, "THE END"), canvas->width - 4 * HC_MARGIN, 56, 4);
    int top = (canvas->height - FOOT_HEIGHT - words.height - HC_TOTALS_HEIGHT) / 2 - HC_MARGIN;
    hc_lettering_draw(canvas, &words, top, HC_AMBER);
    hc_draw_rule(canvas, top + words.height + 12, 160);
    hc_draw_totals(canvas, top + words.height + 24,
                   hc_checkpoint_totals(made->next ? made->next : made->entry));
}

/* The title's picture or level shows faintly through the credits. A level in play does not show. */
static void draw_tale(const hc_screen_context *context, const hc_canvas *canvas, const hc_layout *layout) {
    (void)layout;
    bool shows_title = context->session->phase == HC_RUN_PHASE_ATTRACT && context->screen != HC_SCREEN_STORY;
    hc_canvas_wash(canvas, hc_faded(HC_NIGHT, shows_title ? 0.85f : 1));
    if (has_totals(context) && is_last_page(context)) {
        draw_the_end(context, canvas);
        return;
    }
    tale told = tale_of(context);
    hc_span page = told.text, measured;
    skip(&page, pages_of(context)->start);
    measured = page;
    /* One page sits in the middle. Several all start at one height, so that nothing jumps. */
    int spare = told.text_area.height - take_page(&told, &measured, NULL);
    int top = HC_MARGIN + 3 +
              (pages_of(context)->count > 1 + has_totals(context) && told.picture.pixels ? 0 : spare * 2 / 5);
    hc_draw_outlined_line(canvas, top, HC_AMBER, hc_span_of(told.heading.text));
    if (!told.picture.pixels) hc_draw_rule(canvas, top + 13, 160);
    top += told.picture.pixels ? HEADING_HEIGHT - 9 : HEADING_HEIGHT + 2;
    if (told.picture.pixels) {
        told.picture_area.y = top;
        hc_canvas_picture(canvas, told.picture.pixels, told.picture.width, told.picture.height,
                          told.picture_area);
        hc_canvas_outline(canvas, hc_rect_inset(told.picture_area, -1, -1), hc_faded(HC_AMBER, 0.45f));
        top += told.picture_area.height + PICTURE_GAP;
    }
    told.text_area.y = top;
    take_page(&told, &page, canvas);
}

static hc_phrase describe(const hc_screen_context *context) {
    if (has_totals(context) && is_last_page(context)) return hc_say(context->scheme.wording, "THE END");
    tale told = tale_of(context);
    hc_span page = told.text, rest;
    hc_phrase words;
    skip(&page, pages_of(context)->start);
    rest = page;
    take_page(&told, &rest, NULL);
    page.size -= rest.size;
    while (page.size && page.start[page.size - 1] == '\f') page.size--;
    hc_copy_line(words.text, sizeof words.text, page);
    return words;
}

#define TALE_SCREEN(name) \
    { \
        name, fill, .describe = describe, .draw_around = draw_tale, .open = open_tale, \
                    .after = wait_for_pilot, .pick = pick, .take_nav = take_nav, \
                    .take_pointer = take_pointer, .back = HC_SCREEN_HOME, .nested = true \
    }

const hc_screen_spec HC_STORY_SCREEN = TALE_SCREEN("Story"), HC_ENDING_SCREEN = TALE_SCREEN("Ending"),
                     HC_CREDITS_SCREEN = TALE_SCREEN("Credits");
