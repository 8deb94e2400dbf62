/* Noticing switches and things, and keeping track of which were tried. */
#include "agents/adapters/hullcast/guesses.h"

/* Cells. A wall that looks like those beside it is noticed only from where its prompt could show. */
static const float USE_REACH = 1.1f, PROMPT_RANGE = 1.5f, SIGHT_RANGE = 12;
static const float IN_VIEW = 0.7f, AIMED = 0.9f; /* cosines */
enum { WORTH_ANOTHER_TRY = 1 };                  /* a guess's stage */
enum { TICKS_PER_LOOK = 6, PATIENCE = 3 * HC_TICK_RATE };

void hc_guesses_lay_out(hc_guesses *guesses, hc_arena *arena) {
    const hc_world *world = guesses->world;
    if (!world->level->triggers) return;
    int switches = world->level->triggers->use_cell_count;
    guesses->switches = hc_arena_take(arena, switches, sizeof *guesses->switches);
    guesses->items = hc_arena_take(arena, world->item_count, sizeof *guesses->items);
    guesses->list = hc_arena_take(arena, switches + world->item_count + 1, sizeof *guesses->list);
    guesses->teleporters = hc_arena_take(arena, HC_KNOWN_TELEPORTERS, sizeof *guesses->teleporters);
    guesses->is_fickle = hc_arena_take(arena, HC_KNOWN_TELEPORTERS, sizeof *guesses->is_fickle);
}

static const hc_player *player_of(const hc_guesses *g) { return &g->world->players[g->player]; }

static float cosine_to(const hc_guesses *g, hc_vec2 point) {
    return hc_dot(hc_unit(hc_sub(point, player_of(g)->position)), hc_direction(player_of(g)->angle));
}

static bool sees(const hc_guesses *g, hc_vec2 point, float range) {
    const hc_player *player = player_of(g);
    float distance = hc_distance(point, player->position);
    return distance <= range && (distance <= PROMPT_RANGE || cosine_to(g, point) >= IN_VIEW) &&
           hc_grid_sees(&g->world->grid, player->position, player->eye, point, 0.8f);
}

static bool stands_out(const hc_grid *grid, const hc_use_cell *use) {
    const hc_cell *cell = hc_cell_at(grid, use->place.x, use->place.y);
    if (use->changeable >= 0) return true;
    for (int heading = 0; heading < HC_HEADINGS && (cell->flags & HC_CELL_FULL); heading++) {
        hc_place next = hc_place_beside(use->place, heading);
        const hc_cell *beside = hc_cell_at(grid, next.x, next.y);
        if ((beside->flags & (HC_CELL_FULL | HC_CELL_OUTSIDE)) == HC_CELL_FULL && beside->wall == cell->wall)
            return false;
    }
    return true;
}

static bool notices(const hc_guesses *g, const hc_use_cell *use) {
    hc_vec2 center = hc_place_center(use->place);
    if (hc_distance(center, player_of(g)->position) > SIGHT_RANGE + 1) return false;
    float range = stands_out(&g->world->grid, use) ? SIGHT_RANGE : PROMPT_RANGE;
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        hc_place next = hc_place_beside(use->place, heading);
        if (!(hc_cell_at(&g->world->grid, next.x, next.y)->flags & HC_CELL_FULL) &&
            sees(g, hc_along(center, hc_direction(90 * (float)heading), 0.55f), range))
            return true;
    }
    return false;
}

static void mark_tried(hc_guesses *g, hc_guess_memory *memory) {
    memory->tried = WORTH_ANOTHER_TRY + ++g->tries;
    memory->near = 0;
}

static void forget_teleporter(hc_guesses *g, int index) {
    g->teleporters[index] = g->teleporters[--g->teleporter_count];
    g->is_fickle[index] = g->is_fickle[g->teleporter_count];
}

/* A switch that did nothing may do something now. */
static void note_thrown(hc_guesses *g, hc_vec2 position) {
    const hc_triggers *table = g->world->level->triggers;
    const hc_use_cell *use = hc_use_cell_at(table, hc_place_of(position));
    if (!use) return;
    hc_guess_memory *memory = &g->switches[use - table->use_cells];
    bool is_news = !memory->worked;
    memory->seen = memory->worked = true;
    mark_tried(g, memory);
    for (int i = 0; is_news && i < table->use_cell_count; i++)
        if (!g->switches[i].worked) g->switches[i].tried = hc_mini(g->switches[i].tried, WORTH_ANOTHER_TRY);
    for (int i = g->teleporter_count - 1; is_news && i >= 0; i--)
        if (g->is_fickle[i]) forget_teleporter(g, i);
}

static void note_teleport(hc_guesses *g, const hc_event *entry, hc_vec2 to) {
    const hc_trigger *trigger = &g->world->level->triggers->list[entry->amount];
    hc_vec2 from = hc_place_center(hc_place_of(entry->position));
    for (int i = 0; i < g->teleporter_count; i++) {
        if (hc_whole_cells(g->teleporters[i].from, from)) continue;
        g->teleporters[i].to = to;
        return;
    }
    if (!trigger->each || g->teleporter_count == HC_KNOWN_TELEPORTERS) return;
    g->is_fickle[g->teleporter_count] = trigger->condition_count > 0;
    g->teleporters[g->teleporter_count++] = (hc_teleporter){from, to};
}

static void read_events(hc_guesses *g) {
    const hc_world *world = g->world;
    const hc_triggers *table = world->level->triggers;
    const hc_event *entry = NULL;
    for (const hc_event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == HC_EVENT_SWITCHED) note_thrown(g, event->position);
        if (event->player != g->player) continue;
        if (event->type == HC_EVENT_TRIGGERED && event->amount < table->count &&
            table->list[event->amount].event == HC_ON_ENTER)
            entry = event;
        if (event->type == HC_EVENT_TELEPORTED && entry) note_teleport(g, entry, event->position);
    }
    /* To be standing on one is to know that it no longer works. */
    for (int i = g->teleporter_count - 1; i >= 0; i--)
        if (!hc_whole_cells(g->teleporters[i].from, player_of(g)->position)) forget_teleporter(g, i);
}

static void add(hc_guesses *g, hc_survey *survey, hc_guess_memory *memory, const char *doing, hc_spot spot) {
    if (hc_distance(spot.position, player_of(g)->position) <= PROMPT_RANGE && ++memory->near >= PATIENCE)
        mark_tried(g, memory);
    g->list[survey->guess_count++] = (hc_milestone){doing, spot, .stage = memory->tried};
}

static void list_switches(hc_guesses *g, hc_survey *survey, bool looks) {
    const hc_triggers *table = g->world->level->triggers;
    bool presses = player_of(g)->buttons & HC_BUTTON_USE;
    for (int i = 0; i < table->use_cell_count; i++) {
        hc_guess_memory *memory = &g->switches[i];
        hc_vec2 center = hc_place_center(table->use_cells[i].place);
        memory->seen = memory->seen || (looks && notices(g, &table->use_cells[i]));
        if (!memory->seen) continue;
        if (presses && hc_distance(center, player_of(g)->position) <= PROMPT_RANGE &&
            cosine_to(g, center) >= AIMED)
            mark_tried(g, memory);
        add(g, survey, memory, "no way on is known, so trying a switch",
            (hc_spot){center, HC_ACT_USE, .reach = USE_REACH});
    }
}

static hc_spot spot_to_take(const hc_guesses *g, const hc_item *item) {
    hc_prompt prompt = hc_item_prompt(g->world, player_of(g), item);
    return prompt == HC_PROMPT_TAKE || prompt == HC_PROMPT_SWAP
               ? (hc_spot){item->position, HC_ACT_USE, .reach = USE_REACH}
               : (hc_spot){.position = item->position};
}

static void list_items(hc_guesses *g, hc_survey *survey, bool looks) {
    const hc_world *world = g->world;
    for (int i = 0; i < world->item_count; i++) {
        const hc_item *item = &world->items[i];
        const hc_kind *kind = hc_item_kind(world, item);
        hc_guess_memory *memory = &g->items[i];
        if (kind->label != HC_LABEL_PICKUP || item->dropped || hc_kind_is_task(kind)) continue;
        uint16_t generation = hc_item_entity(world, item).generation;
        if (generation != memory->generation) *memory = (hc_guess_memory){.generation = generation};
        memory->seen = memory->seen || (looks && sees(g, item->position, SIGHT_RANGE));
        if (memory->seen && hc_item_prompt(world, player_of(g), item) != HC_PROMPT_NO_ROOM)
            add(g, survey, memory, "no way on is known, so picking up what it has seen",
                spot_to_take(g, item));
    }
}

static void list_objective(hc_guesses *g, hc_survey *survey) {
    hc_own_task task = hc_worded_task(g->world);
    int number = (int)g->world->triggers.state->objective;
    if (!task.has_place || g->visited_objective == number) return;
    bool is_floor = hc_body_fits(&g->world->grid, task.place);
    if (hc_distance(task.place, player_of(g)->position) < (is_floor ? 0.4f : PROMPT_RANGE))
        g->visited_objective = number;
    g->list[survey->guess_count++] =
        (hc_milestone){"following the objective", .spot = {task.place, .reach = is_floor ? 0 : USE_REACH}};
}

void hc_guesses_update(hc_guesses *guesses, hc_survey *survey) {
    bool looks = guesses->world->state->tick % TICKS_PER_LOOK == 0;
    survey->has_secrets = true;
    survey->guesses = guesses->list;
    read_events(guesses);
    list_switches(guesses, survey, looks);
    list_items(guesses, survey, looks);
    list_objective(guesses, survey);
}

hc_milestone hc_winning_milestone(const hc_guesses *guesses) {
    const hc_world *world = guesses->world;
    hc_own_task task = hc_winning_task(world, player_of(guesses));
    hc_milestone milestone = {"following the objective", .spot.position = task.place};
    if (!task.has_place || world->exit_count) return (hc_milestone){0};
    if (task.trigger->event == HC_ON_USE)
        milestone.spot = (hc_spot){task.place, HC_ACT_USE, .reach = USE_REACH};
    if (task.item) milestone.spot = spot_to_take(guesses, task.item);
    /* It is there, and that was not enough. */
    if (task.trigger->event == HC_ON_ENTER &&
        hc_area_has(task.trigger->area, hc_place_of(player_of(guesses)->position)))
        return (hc_milestone){0};
    return milestone;
}
