/* What a player carries, along the HUD's lower edge: keys and items on the left, and on the right the
 * ammunition, the weapons' number keys and the supplies. */
#include "engine/grid/surfaces.h"
#include "game/hud/hud.h"
#include "game/hud/titles.h"
#include "game/ui/theme.h"

enum {
    AMMO_WIDTH = 64,
    RESERVE_WIDTH = 27,
    SUPPLY_HEIGHT = 15,
    KEY_HEIGHT = 11,
    SLOT_SIDE = 11,
    LOW_WOLF_AMMO = 4,
    FEW_SHOTS = 3
};

static hc_image icon_of(const hc_hud_desc *desc, int look) {
    return hc_art_skin_icon(desc->art, hc_grid_skin(desc->grid), look);
}

static void draw_number(const hc_canvas *canvas, int x, int y, hc_pen pen, int number) {
    hc_canvas_text(canvas, x, y, pen, hc_phrase_of("%d", number).text);
}

/* At the right end of the lowest row. */
static hc_rect draw_ammo_panel(const hc_canvas *canvas, int width) {
    hc_rect box = {canvas->width - HC_MARGIN - width, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT, width,
                   HC_GAUGE_HEIGHT};
    hc_draw_panel(canvas, box, HC_HUD_OPACITY);
    return box;
}

static void draw_in_place_of_ammo(const hc_canvas *canvas, int least_width, hc_color color,
                                  const char *text) {
    text = hc_word(canvas->wording, text);
    hc_rect box = draw_ammo_panel(canvas, hc_maxi(least_width, hc_text_width(text) + 10));
    hc_canvas_text(canvas, box.x + box.width / 2, box.y + 5,
                   (hc_pen){.color = color, .align = HC_ALIGN_CENTER}, text);
}

static void draw_rounds_sign(const hc_canvas *canvas, const hc_hud_desc *desc, hc_rect box, int look,
                             hc_color color) {
    if (look != HC_LOOK_AMMO) {
        hc_draw_icon(canvas, (hc_rect){box.x + 2, box.y + 2, 14, box.height - 4}, icon_of(desc, look));
        return;
    }
    for (int x = box.x + 4; x < box.x + 16; x += 4) {
        hc_canvas_fill(canvas, (hc_rect){x + 1, box.y + 4, 1, 1}, color);
        hc_canvas_fill(canvas, (hc_rect){x, box.y + 5, 3, 6}, color);
        hc_canvas_fill(canvas, (hc_rect){x, box.y + 12, 3, 1}, color);
    }
}

/* What is ready to fire, and then what can be loaded. A weapon that uses nothing shows its name. */
static void draw_ammo(const hc_canvas *canvas, const hc_hud_desc *desc, const hc_inventory *inventory) {
    const hc_hud *hud = &desc->scene->hud;
    int gun = hc_hud_gun(desc->kinds, hud), reserve = hc_inventory_reserve(desc->kinds, inventory, gun);
    const hc_kind *kind = hc_gear_kind(desc->kinds, gun);
    int magazine = kind->weapon.magazine;
    if (hud->unarmed || hud->reloading) {
        draw_in_place_of_ammo(canvas, AMMO_WIDTH, hud->unarmed ? HC_MUTED : HC_AMBER,
                              hud->unarmed ? "Unarmed" : "Reloading");
        return;
    }
    if (!hud->wolfenstein && !magazine && !kind->ammo) {
        draw_in_place_of_ammo(canvas, AMMO_WIDTH - RESERVE_WIDTH, HC_INK, kind->title);
        return;
    }
    bool has_reserve = !hud->wolfenstein && magazine && kind->ammo;
    int ready = hud->wolfenstein ? hud->ammo : magazine ? inventory->loaded[gun] : reserve;
    bool low = hud->wolfenstein ? ready <= LOW_WOLF_AMMO
               : magazine       ? 4 * ready <= magazine
                                : ready <= FEW_SHOTS * kind->weapon.rounds_per_shot;
    hc_rect box = draw_ammo_panel(canvas, has_reserve ? AMMO_WIDTH : AMMO_WIDTH - RESERVE_WIDTH);
    int look =
        hud->wolfenstein ? HC_LOOK_AMMO : (int)desc->kinds->gear[kind->ammo ? kind->ammo_gear : gun].look;
    draw_rounds_sign(canvas, desc, box, look, low ? HC_ALARM : HC_AMBER);
    draw_number(canvas, box.x + 32, box.y + 5,
                (hc_pen){.color = low ? HC_ALARM : HC_INK, .align = HC_ALIGN_RIGHT}, ready);
    if (has_reserve)
        hc_canvas_text(canvas, box.x + 35, box.y + 5, (hc_pen){.color = reserve ? HC_MUTED : HC_ALARM},
                       hc_phrase_of("/ %d", reserve).text);
}

/* Tokens fill rows from the left, upward. */
typedef struct token_shelf {
    int x, bottom;
} token_shelf;

static hc_rect add_token(const hc_canvas *canvas, hc_space *space, token_shelf *shelf, int width,
                         int height) {
    if (shelf->x > HC_MARGIN && shelf->x + width > canvas->width / 2 - HC_MARGIN)
        *shelf = (token_shelf){HC_MARGIN, shelf->bottom - SUPPLY_HEIGHT - 1};
    hc_rect box = {shelf->x, shelf->bottom - height, width, height};
    shelf->x += width + 1;
    hc_draw_panel(canvas, hc_space_take(space, box), HC_HUD_OPACITY);
    return box;
}

static void draw_picture_token(const hc_canvas *canvas, const hc_hud_desc *desc, token_shelf *shelf, int look,
                               int count) {
    enum { WIDTH = 17 };
    hc_phrase figure = count > 1 ? hc_phrase_of("%d", count) : (hc_phrase){0};
    hc_rect box = add_token(canvas, desc->space, shelf,
                            WIDTH + (count > 1 ? hc_text_width(figure.text) + 3 : 0), SUPPLY_HEIGHT);
    hc_draw_icon(canvas, (hc_rect){box.x + 1, box.y + 1, WIDTH - 2, box.height - 2}, icon_of(desc, look));
    hc_canvas_text(canvas, box.x + WIDTH, box.y + 4, (hc_pen){.color = HC_INK}, figure.text);
}

static bool has_picture(const hc_hud_desc *desc, int lock) {
    return hc_lock_key(desc->kinds, lock)->look != HC_LOOK_KEY && !desc->scene->hud.wolfenstein;
}

static bool holds_item(const hc_kinds *kinds, const hc_inventory *inventory, int gear) {
    return inventory->counts[gear] && hc_gear_kind(kinds, gear)->role == HC_ROLE_ITEM;
}

int hc_hud_tokens_height(const hc_hud_desc *desc) {
    const hc_hud *hud = &desc->scene->hud;
    hc_inventory inventory = hc_hud_inventory(hud);
    bool is_tall = false;
    for (int lock = HC_KEY_GOLD; lock < HC_MAX_KEYS; lock++)
        is_tall |= (hud->keys >> lock & 1) && has_picture(desc, lock);
    for (int gear = HC_GEAR_COUNT; gear < desc->kinds->gear_count; gear++)
        is_tall |= holds_item(desc->kinds, &inventory, gear);
    return is_tall ? SUPPLY_HEIGHT + 2 : hud->keys ? KEY_HEIGHT + 2 : 0;
}

static void draw_keys_and_items(const hc_canvas *canvas, const hc_hud_desc *desc,
                                const hc_inventory *inventory) {
    const hc_kinds *kinds = desc->kinds;
    const hc_hud *hud = &desc->scene->hud;
    token_shelf shelf = {HC_MARGIN, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT - 2};
    for (int lock = HC_KEY_GOLD; lock < HC_MAX_KEYS; lock++) {
        if (!(hud->keys >> lock & 1)) continue;
        if (has_picture(desc, lock)) {
            draw_picture_token(canvas, desc, &shelf, hc_lock_key(kinds, lock)->look, 1);
            continue;
        }
        hc_color color = hc_lock_color(kinds, lock);
        hc_rect box = add_token(canvas, desc->space, &shelf, 17, KEY_HEIGHT);
        hc_canvas_outline(canvas, (hc_rect){box.x + 3, box.y + 3, 5, 5}, color);
        hc_canvas_fill(canvas, (hc_rect){box.x + 8, box.y + 5, 6, 1}, color);
        hc_canvas_fill(canvas, (hc_rect){box.x + 11, box.y + 6, 3, 2}, color);
    }
    for (int gear = HC_GEAR_COUNT; gear < kinds->gear_count; gear++)
        if (holds_item(kinds, inventory, gear))
            draw_picture_token(canvas, desc, &shelf, (int)kinds->gear[gear].look, inventory->counts[gear]);
}

/* The number keys that take up a weapon, once there is a choice. Returns the top of what it drew. */
static int draw_slots(const hc_canvas *canvas, const hc_hud_desc *desc, const hc_inventory *inventory,
                      int bottom) {
    const hc_kinds *kinds = desc->kinds;
    uint32_t slots = 0;
    for (int i = 0; i < kinds->weapon_count; i++)
        if (inventory->counts[kinds->weapons[i]])
            slots |= 1u << hc_gear_kind(kinds, kinds->weapons[i])->weapon.slot;
    if (!hc_has_own_weapons(kinds) || desc->scheme.device != HC_DEVICE_KEYBOARD || !(slots & (slots - 1)))
        return bottom;
    int in_hand = hc_gear_kind(kinds, hc_hud_gun(kinds, &desc->scene->hud))->weapon.slot;
    int width = SLOT_SIDE * __builtin_popcount(slots);
    hc_rect row = {canvas->width - HC_MARGIN - width, bottom - SLOT_SIDE - 1, width, SLOT_SIDE};
    hc_draw_panel(canvas, hc_space_take(desc->space, row), HC_HUD_OPACITY);
    for (int slot = 1, x = row.x + SLOT_SIDE / 2 + 1; slot <= HC_WEAPON_SLOTS; slot++) {
        if (!(slots >> slot & 1)) continue;
        draw_number(canvas, x, row.y + 2,
                    (hc_pen){.color = slot == in_hand ? HC_AMBER : HC_MUTED, .align = HC_ALIGN_CENTER}, slot);
        x += SLOT_SIDE;
    }
    return row.y;
}

/* A row that ends in its key. Returns the part of it that is left for a picture or a word. */
static hc_rect draw_supply_row(const hc_canvas *canvas, const hc_hud_desc *desc, int *top, int room,
                               hc_action action) {
    hc_phrase key = hc_action_describe(&desc->scheme, action, 1);
    int width = room + hc_key_width(key.text) + 2;
    *top -= SUPPLY_HEIGHT + 1;
    hc_rect row = {canvas->width - HC_MARGIN - width, *top, width, SUPPLY_HEIGHT};
    hc_draw_panel(canvas, hc_space_take(desc->space, row), HC_HUD_OPACITY);
    hc_draw_key(canvas, row.x + room, row.y + 2, hc_faded(HC_MUTED, 0.85f), key.text);
    return (hc_rect){row.x, row.y, room, SUPPLY_HEIGHT};
}

static void draw_supply(const hc_canvas *canvas, const hc_hud_desc *desc, const hc_inventory *inventory,
                        int *top, hc_action action, int wanted, const char *title) {
    enum { WIDTH = 30 };
    int gear = hc_inventory_pick(desc->kinds, inventory, wanted),
        lead = *title ? hc_text_width(title) + 4 : 0;
    if (gear == HC_NO_GEAR) return;
    hc_rect row = draw_supply_row(canvas, desc, top, lead + WIDTH, action);
    hc_canvas_text(canvas, row.x + 3, row.y + 4, (hc_pen){.color = HC_INK}, title);
    hc_draw_icon(canvas, (hc_rect){row.x + lead + 1, row.y, 16, SUPPLY_HEIGHT},
                 icon_of(desc, (int)desc->kinds->gear[gear].look));
    draw_number(canvas, row.x + lead + 23, row.y + 4, (hc_pen){.color = HC_INK, .align = HC_ALIGN_CENTER},
                hc_inventory_supply(desc->kinds, inventory, wanted));
}

/* Medkits, the gadget that is ready, and the key for the next, in a stack. */
static void draw_supplies(const hc_canvas *canvas, const hc_hud_desc *desc, const hc_inventory *inventory,
                          int top) {
    hc_gadget gadget = desc->scheme.gadget;
    bool has_choice = hc_gadget_after(&desc->scene->hud, gadget) != gadget;
    const char *next = hc_word(canvas->wording, "Next");
    draw_supply(canvas, desc, inventory, &top, HC_ACTION_HEAL, HC_GEAR_MEDKIT, "");
    draw_supply(canvas, desc, inventory, &top, HC_ACTION_THROW, hc_gadget_command(gadget).gear,
                gadget ? hc_gadget_title(canvas->wording, desc->kinds, gadget).text : "");
    if (!has_choice) return;
    hc_rect row = draw_supply_row(canvas, desc, &top, hc_text_width(next) + 6, HC_ACTION_NEXT_GADGET);
    hc_canvas_text(canvas, row.x + 3, row.y + 4, (hc_pen){.color = HC_MUTED}, next);
}

void hc_hud_draw_gear(const hc_canvas *canvas, const hc_hud_desc *desc) {
    hc_inventory inventory = hc_hud_inventory(&desc->scene->hud);
    draw_ammo(canvas, desc, &inventory);
    draw_keys_and_items(canvas, desc, &inventory);
    /* The touch buttons carry their own counts. */
    if (desc->scheme.device == HC_DEVICE_TOUCH || desc->pilot || desc->watched) return;
    int top = draw_slots(canvas, desc, &inventory, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT);
    draw_supplies(canvas, desc, &inventory, top);
}
