/* How one face of one cell looks. It depends on no ray, so the columns that see it can share it. */
#include "engine/render/renderer.h"

/* By hc_hit's side, in 256ths: walls on lines of constant y are shaded to 0.72. */
static const int SIDE_SHADE[] = {256, 184, 220};

/* A wall seen from within a doorway, beside the panel. */
static bool is_jamb(const hc_grid *grid, const hc_face *face) {
    if (face->side == HC_SIDE_DIAGONAL || face->cell->shape != HC_SHAPE_SOLID) return false;
    int back = face->backward ? 1 : -1;
    const hc_cell *before = hc_grid_cell(grid, face->map_x + (face->side == HC_SIDE_X) * back,
                                         face->map_y + (face->side == HC_SIDE_Y) * back);
    return before->shape == HC_SHAPE_DOOR &&
           !(before->flags & HC_CELL_DOOR_ALONG_Y) == (face->side == HC_SIDE_X);
}

/* How far a pushwall's block is from the cell in which it was hit. */
static hc_vec2 shift_of(const hc_grid *grid, const hc_face *face) {
    hc_block block;
    if (face->cell->shape != HC_SHAPE_PUSHWALL || !hc_block_over(grid, face->map_x, face->map_y, &block))
        return (hc_vec2){0};
    return hc_sub(block.corner, (hc_vec2){(float)face->map_x, (float)face->map_y});
}

/* The point `offset` along a face, from its cell's least corner. */
static hc_vec2 point_on_face(const hc_face *face, hc_vec2 shift, float offset) {
    float plane = face->cell->shape == HC_SHAPE_DOOR ? 0.5f : (float)face->backward;
    if (face->side == HC_SIDE_X) return (hc_vec2){plane + shift.x, offset};
    if (face->side == HC_SIDE_Y) return (hc_vec2){offset, plane + shift.y};
    hc_vec2 corner = hc_solid_corner(face->cell);
    return (hc_vec2){offset, corner.x == corner.y ? 1 - offset : offset};
}

/* Tinted by the way that it faces, unless it has a twin to tell its sides apart. */
static hc_surface surface_of(const hc_view *view, const hc_face *face) {
    const hc_grid *grid = &view->grid;
    hc_surface surface = face->cell->wall;
    if (is_jamb(grid, face)) surface = HC_SURFACE(hc_grid_jamb(grid), HC_WHITE);
    else if (view->won && face->side == HC_SIDE_X) surface = hc_grid_wall_when_won(grid, face->cell);
    hc_material material = HC_SURFACE_MATERIAL(surface);
    if (hc_grid_has_twin(grid, material)) return HC_SURFACE(material + (face->side == HC_SIDE_X), surface);
    return HC_SURFACE(material, hc_color_mix(0, surface, SIDE_SHADE[face->side]));
}

static bool is_reversed(const hc_grid *grid, const hc_face *face) {
    if (face->side == HC_SIDE_DIAGONAL) return hc_solid_corner(face->cell).y > 0;
    /* Its handle stays at the edge that opens, from both sides. */
    if (face->cell->shape == HC_SHAPE_DOOR && hc_grid_has_twin_faces(grid)) return false;
    return face->backward == (face->side == HC_SIDE_X);
}

static void describe(const hc_renderer *r, hc_face *face) {
    const hc_view *view = &r->view;
    const hc_grid *grid = &view->grid;
    bool is_door = face->cell->shape == HC_SHAPE_DOOR;
    hc_surface surface = surface_of(view, face);
    hc_color tint = HC_SURFACE_TINT(surface);
    hc_vec2 shift = shift_of(grid, face), corner = {(float)face->map_x, (float)face->map_y};
    face->texture = &view->textures[HC_SURFACE_MATERIAL(surface)];
    face->has_glass = view->has_glass[HC_SURFACE_MATERIAL(surface)];
    face->label = is_door ? HC_LABEL_DOOR : HC_LABEL_WALL;
    face->slide = face->side == HC_SIDE_X ? shift.y : shift.x;
    if (is_door) face->slide = hc_motion_of(grid, face->cell).travel;
    face->reversed = is_reversed(grid, face);
    face->flashed = hc_color_multiply(HC_MUZZLE_LIGHT, tint);
    for (int i = 0; i < 3; i++)
        face->lights[i] = hc_color_multiply(
            hc_grid_light(grid, hc_add(corner, point_on_face(face, shift, (float)i / 2))), tint);
}

void hc_faces_forget(hc_renderer *r) {
    for (int i = 0; i < HC_KEPT_FACES; i++) r->faces[i].key = -1;
}

const hc_face *hc_face_hit(hc_renderer *r, int x) {
    hc_hit hit = hc_hits_get(&r->hits, x);
    bool backward = (hit.side == HC_SIDE_X ? r->dir_x[x] : r->dir_y[x]) < 0;
    int32_t key = HC_FACE_KEY(hit.map_x, hit.map_y, hit.side, backward);
    hc_face *face = &r->faces[(unsigned)(hit.map_x * 2 + hit.map_y * 6 + hit.side) % HC_KEPT_FACES];
    if (face->key == key) return face;
    *face =
        (hc_face){key, hit.map_x, hit.map_y, hit.side, backward, .cell = hc_hit_cell(&r->view.grid, &hit)};
    describe(r, face);
    return face;
}
