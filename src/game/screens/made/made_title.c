/* A made game's title screen, and the two lists that start it: of difficulties, and of levels. */
#include "game/screens/made/lettering.h"

enum { WIDTH = 104, NAME_TOP = 14, NAME_HEIGHT = 56, LEVELS_A_PAGE = 10, WIDE_CANVAS = 280 };

static int count_reached(const hc_made_game *made) {
    int count = 0;
    for (int i = 0; i < hc_package_level_count(made->package); i++) count += made->progress.reached[i];
    return count;
}

static bool has_picture(const hc_screen_context *context) {
    return *hc_package_about_of(hc_made_package(context))->picture && !context->session->made.is_broken;
}

static void fill(const hc_screen_context *context, hc_page *page) {
    const hc_made_game *made = &context->session->made;
    page->width = WIDTH;
    page->place = has_picture(context) ? HC_PAGE_LOWER_LEFT : made->is_broken ? HC_PAGE_MIDDLE : HC_PAGE_LOW;
    if (!made->is_broken && !context->session->is_visiting) {
        const hc_autosave *saves = &context->session->saves;
        if (saves->offer_count)
            hc_add_row(page, HC_ROW_BUTTON, "Continue", HC_DO_RESUME, saves->offers->slot);
        else if (made->progress.current >= 0)
            hc_add_row(page, HC_ROW_BUTTON, "Continue", HC_DO_PLAY_MADE_LEVEL, made->progress.current);
        hc_add_link(page, "New game", HC_SCREEN_DIFFICULTY);
        if (count_reached(made) > 1) hc_add_link(page, "Levels", HC_SCREEN_LEVELS);
    }
    if (!made->is_broken) hc_add_coop(page, context);
    hc_add_link(page, "Settings", HC_SCREEN_SETTINGS);
    hc_add_link(page, "Controls", HC_SCREEN_CONTROLS);
    if (*hc_package_about_of(made->package)->credits) hc_add_link(page, "Credits", HC_SCREEN_CREDITS);
    if (context->can_quit) hc_add_button(page, "Quit", HC_DO_QUIT);
}

/* Returns where it ends. */
static int draw_name(const hc_screen_context *context, const hc_canvas *canvas, int height) {
    hc_package *package = hc_made_package(context);
    hc_bitmap logo = hc_package_picture(package, hc_package_about_of(package)->logo);
    hc_rect room = {2 * HC_MARGIN, NAME_TOP, canvas->width - 4 * HC_MARGIN, height};
    if (logo.pixels) {
        hc_rect area = hc_fit_picture(logo, hc_rect_inset(room, 0, -HC_MARGIN));
        hc_canvas_picture(canvas, logo.pixels, logo.width, logo.height, area);
        return area.y + area.height - HC_MARGIN;
    }
    hc_lettering name = hc_lettering_of(hc_package_name(package), room.width, room.height, 4);
    int top = room.y + (room.height - name.height) / 3;
    hc_lettering_draw(canvas, &name, top, HC_AMBER);
    return top + name.height + 2 * name.size;
}

/* In the corner that the menu leaves free, or else under the tagline. */
static void draw_author(const hc_canvas *canvas, int top, const char *author) {
    hc_phrase words = hc_say(canvas->wording, "by %s", author);
    int width = hc_text_width(words.text) + 8;
    if (canvas->width < WIDE_CANVAS || width > (canvas->width - WIDTH) / 2 - 2 * HC_MARGIN) {
        hc_draw_outlined_line(canvas, top, HC_CYAN, hc_span_of(words.text));
        return;
    }
    hc_rect area = {canvas->width - HC_MARGIN - width, canvas->height - HC_MARGIN - 13, width, 13};
    hc_draw_panel(canvas, area, 0.6f);
    hc_draw_banner_line(canvas, area, 3, 1, HC_CYAN, words.text);
}

static bool draw_picture(const hc_screen_context *context, const hc_canvas *canvas) {
    hc_package *package = hc_made_package(context);
    if (context->session->made.is_broken) hc_canvas_wash(canvas, HC_NIGHT);
    hc_bitmap picture = hc_package_picture(package, hc_package_about_of(package)->picture);
    if (picture.pixels) hc_draw_backdrop_picture(canvas, picture);
    return picture.pixels || context->session->made.is_broken;
}

static void draw_title(const hc_screen_context *context, const hc_canvas *canvas, const hc_layout *layout) {
    const hc_package_about *about = hc_package_about_of(hc_made_package(context));
    int room = layout->panel.y - NAME_TOP - (*about->tagline ? 2 * HC_LINE_HEIGHT : HC_LINE_HEIGHT);
    if (!has_picture(context)) hc_canvas_wash(canvas, hc_faded(HC_NIGHT, 0.35f));
    int top = draw_name(context, canvas, hc_clampi(room, HC_CAP_HEIGHT, NAME_HEIGHT)) + HC_MARGIN;
    hc_span rest = hc_span_of(about->tagline);
    for (int line = 0; rest.size && line < 2; line++, top += HC_LINE_HEIGHT)
        hc_draw_outlined_line(canvas, top, HC_INK,
                              line ? rest : hc_take_wrapped(&rest, canvas->width - 4 * HC_MARGIN));
    if (*about->author) draw_author(canvas, top, about->author);
}

static hc_phrase describe(const hc_screen_context *context) {
    return hc_phrase_of("%s", hc_package_about_of(hc_made_package(context))->tagline);
}

const hc_screen_spec HC_MADE_TITLE_SCREEN = {"Title",
                                             fill,
                                             .describe = describe,
                                             .draw_backdrop = draw_picture,
                                             .draw_around = draw_title,
                                             .back = HC_SCREEN_TITLE,
                                             .outside_run = true};

static void fill_difficulties(const hc_screen_context *context, hc_page *page) {
    const hc_setting_spec *spec = hc_setting_spec_of(HC_SETTING_DIFFICULTY);
    (void)context;
    page->heading = "DIFFICULTY";
    page->width = HC_NARROW_PAGE;
    for (int i = spec->least; i <= spec->most; i++)
        hc_add_row(page, HC_ROW_BUTTON, spec->names[i - spec->least], HC_DO_NEW_MADE_GAME, i);
}

static int usual_difficulty(const hc_screen_context *context) {
    return context->settings->value[HC_SETTING_DIFFICULTY] - HC_MIN_DIFFICULTY;
}

const hc_screen_spec HC_DIFFICULTY_SCREEN = {
    "Difficulty",           fill_difficulties, .first_row = usual_difficulty,
    .back = HC_SCREEN_HOME, .nested = true,    .shade = 0.45f};

static int count_pages(const hc_screen_context *context) {
    return (count_reached(&context->session->made) - 1) / LEVELS_A_PAGE + 1;
}

static hc_screen_action turn_page(const hc_screen_context *context, hc_choice choice) {
    int count = count_pages(context), *page = &context->state->made.listed_page;
    *page = (*page + choice.pick.steps + count) % count;
    return hc_do(HC_DO_SOUND, HC_UI_SOUND_ADJUST);
}

static void fill_levels(const hc_screen_context *context, hc_page *page) {
    const hc_made_game *made = &context->session->made;
    const hc_wording *wording = context->scheme.wording;
    int pages = count_pages(context), listed = context->state->made.listed_page % pages;
    page->heading = "LEVELS";
    page->remark = hc_say(wording, "%d of %d", count_reached(made), hc_package_level_count(made->package));
    page->width = HC_WIDE_PAGE;
    if (pages > 1)
        hc_set_value(hc_add_row(page, HC_ROW_CHOICE, "Page", HC_DO_PICK, 0),
                     hc_say(wording, "%d of %d", listed + 1, pages).text);
    for (int i = 0, reached = 0; i < hc_package_level_count(made->package); i++) {
        if (!made->progress.reached[i] || reached++ / LEVELS_A_PAGE != listed) continue;
        const char *title = hc_package_level_title(made->package, i);
        hc_row *row = hc_add_row(page, HC_ROW_BUTTON, title, HC_DO_PLAY_MADE_LEVEL, i);
        hc_set_value(row, hc_say(wording, "Level %d", i + 1).text);
        row->featured = i == made->progress.current;
        if (*title) continue;
        hc_phrase *label = &context->state->made.labels[(reached - 1) % LEVELS_A_PAGE];
        *label = hc_made_level_title(made->package, i);
        row->label = label->text;
        hc_set_value(row, "");
    }
    hc_add_back(page, "Back");
}

_Static_assert(LEVELS_A_PAGE <= HC_COUNT(((hc_screen_state *)0)->made.labels), "each row may need a label");

const hc_screen_spec HC_LEVELS_SCREEN = {
    "Levels", fill_levels, .pick = turn_page, .back = HC_SCREEN_HOME, .nested = true, .shade = 0.45f};
