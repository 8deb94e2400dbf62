/* Panels, cameras and light switches as a pilot's devices, and the light as it now is. */
#include "agents/adapters/hullcast/terrain_adapter.h"
#include "engine/level/lights/lights.h"
#include "engine/sim/alarm/alarm.h"
#include "engine/sim/lights/lights.h"

static const float USE_REACH = 1.1f, BLIND_SPOT = 1.3f; /* cells */
static const float DWELL = 1.5f;                        /* seconds */

int hc_terrain_adapter_most_devices(const hc_world *world) {
    return world->alarm.panel_count + world->guard_count + hc_level_switch_count(world->level);
}

static hc_spot spot_at(hc_vec2 position) { return (hc_spot){position, HC_ACT_USE, .reach = USE_REACH}; }

static int live_panels_before(const hc_world *world, int panel) {
    int count = 0;
    for (int i = 0; i < panel; i++) count += hc_panel_is_live(world, i);
    return count;
}

/* Only how it is mounted, which never changes. */
static hc_pilot_device camera_of(const hc_world *world, int guard) {
    const hc_enemy *enemy = &world->enemies[guard];
    const hc_kind *kind = hc_enemy_kind(world, enemy);
    int panel = hc_panel_of(world, guard);
    return (hc_pilot_device){HC_DEVICE_CAMERA,
                             spot_at(enemy->position),
                             .facing = world->guards[guard].mind.patrol_heading,
                             .sweep = kind->turn_rate > 0 ? kind->mind.sweep : 0,
                             .turn_rate = hc_maxf(kind->turn_rate, 1),
                             .dwell = DWELL,
                             .blind_spot = BLIND_SPOT,
                             .sight = kind->mind.sight,
                             .field_of_view = kind->mind.fov > 0 ? kind->mind.fov : HC_SCAN_FOV,
                             .panel = panel == HC_NOBODY ? -1 : live_panels_before(world, panel)};
}

void hc_terrain_adapter_list_devices(hc_terrain_adapter *adapter, hc_survey *survey) {
    const hc_world *world = adapter->world;
    hc_pilot_device *next = adapter->devices;
    for (int i = 0; i < world->alarm.panel_count; i++)
        if (hc_panel_is_live(world, i))
            *next++ = (hc_pilot_device){HC_DEVICE_PANEL, spot_at(hc_panel_item(world, i)->position),
                                        .work = (float)hc_panel_work_time(world, i) * HC_TICK};
    for (int i = 0; i < world->guard_count; i++)
        if (world->enemies[i].health > 0 && hc_is_camera(world, i)) *next++ = camera_of(world, i);
    for (int i = 0; i < hc_level_switch_count(world->level); i++) {
        hc_area room = world->level->lights->list[i].area;
        if (!hc_light_item(world, i)->amount)
            *next++ = (hc_pilot_device){HC_DEVICE_LIGHT_SWITCH, spot_at(hc_light_item(world, i)->position),
                                        .least = {(float)room.left, (float)room.top},
                                        .most = {(float)room.right + 1, (float)room.bottom + 1}};
    }
    survey->devices = adapter->devices;
    survey->device_count = (int)(next - adapter->devices);
    survey->alarm_left = hc_alarm_is_on(world) ? (float)world->alarm.state->left * HC_TICK : 0;
    survey->lockdown_left = (float)hc_lockdown_left(world) * HC_TICK;
}

void hc_terrain_adapter_read_light(hc_terrain_adapter *adapter, hc_area area) {
    const hc_grid *grid = &adapter->world->grid;
    hc_player body = *adapter->player;
    body.crouched = false;
    for (int y = hc_maxi(area.top, 0); y <= hc_mini(area.bottom, grid->height - 1); y++) {
        for (int x = hc_maxi(area.left, 0); x <= hc_mini(area.right, grid->width - 1); x++) {
            if (hc_cell_at(grid, x, y)->flags & HC_CELL_FULL) continue;
            body.position = hc_cell_center(x, y);
            adapter->exposure[y * grid->width + x] =
                (uint8_t)(UINT8_MAX * hc_minf(hc_player_exposure(adapter->world, &body), 1));
        }
    }
}

void hc_terrain_adapter_watch_light(hc_terrain_adapter *adapter, int ticks) {
    enum { REACH = 12 }; /* cells */
    hc_place here = hc_place_of(adapter->player->position);
    int row = here.y - REACH + (int)(adapter->world->state->tick / (uint32_t)ticks % (2 * REACH + 1));
    hc_terrain_adapter_read_light(adapter, (hc_area){here.x - REACH, row, here.x + REACH, row});
}
