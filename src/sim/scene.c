/* What one player sees of a world. */
#include "sim/sim.h"

/* Ticks. */
enum {
    WEAPON_FRAME_TICKS = 4,
    FLASH_TICKS = 4,
    SHAKE_TICKS = 5,
    MARKER_TICKS = 12,
    HURT_TICKS = 30,
    PAIN_TICKS = 8,
    STRIKE_TICKS = 7,
    DEATH_FRAME_TICKS = 7,
    IDLE_FRAME_TICKS = 12,
};

/* Half of the canvas, for the pictures that are centred on a point in the air. */
static const float BOLT_HALF = 0.1f, SPARK_HALF = 0.15f;
static const hc_color CALM = HC_RGB(0x50E0FF), HOSTILE = HC_RGB(0xFF3828), EXIT_OPEN = HC_RGB(0x50FF90),
                      EXIT_SHUT = HC_RGB(0xFFB030);

static float fading(int since, int ticks) { return hc_maxf(1 - (float)since / (float)ticks, 0); }
static uint8_t walk_frame(float stride) { return (uint8_t)((int)(stride / 90) % HC_POSE_FRAMES); }

static hc_sprite enemy_sprite(const hc_enemy *enemy) {
    const hc_enemy_kind *kind = hc_kind_of(enemy);
    hc_sprite sprite = {
        .position = enemy->position,
        .facing = enemy->facing,
        .signal = enemy->alert || kind->chases ? HOSTILE : CALM,
        .look = (uint8_t)hc_look_of(enemy),
        .label = enemy->health > 0 ? HC_LABEL_ENEMY : HC_LABEL_SCENERY,
        .flash = (uint8_t)(200 * fading(enemy->since_hurt, FLASH_TICKS)),
    };
    if (enemy->health <= 0) {
        sprite.pose = HC_POSE_DIE;
        sprite.frame = (uint8_t)hc_mini(enemy->since_hurt / DEATH_FRAME_TICKS, HC_POSE_FRAMES - 1);
    } else if (enemy->since_hurt < PAIN_TICKS) {
        sprite.pose = HC_POSE_PAIN;
    } else if (enemy->wind_up || (enemy->recovery && kind->recovery - enemy->recovery < STRIKE_TICKS)) {
        sprite.pose = HC_POSE_ATTACK;
        sprite.frame = enemy->wind_up == 0;
    } else if (enemy->moving) {
        sprite.pose = enemy->alert ? HC_POSE_STALK : HC_POSE_WALK;
        sprite.frame = walk_frame(enemy->stride);
    } else {
        sprite.pose = enemy->alert ? HC_POSE_READY : HC_POSE_STAND;
    }
    return sprite;
}

static hc_sprite item_sprite(const hc_world *world, const hc_item *item, hc_vec2 viewer) {
    const hc_thing_kind *kind = &HC_THING_KINDS[item->type];
    hc_sprite sprite = {
        .position = item->position,
        .z = item->z,
        .facing =
            kind->label == HC_LABEL_SURVIVOR ? hc_angle_of(hc_sub(viewer, item->position)) : item->facing,
        .signal = hc_key_color(kind->key),
        .look = (uint8_t)kind->look,
        .frame = (uint8_t)((world->state->tick / IDLE_FRAME_TICKS + (uint32_t)(item - world->items)) %
                           HC_POSE_FRAMES),
        .label = (uint8_t)kind->label,
    };
    if (kind->label == HC_LABEL_EXIT)
        sprite.signal = hc_task_now(world) == HC_TASK_EXIT ? EXIT_OPEN : EXIT_SHUT;
    return sprite;
}

/* An exit's beacon would fill the view of someone standing under it. */
static bool is_shown(const hc_item *item, hc_vec2 viewer) {
    return item->type == HC_THING_EXIT ? hc_distance(item->position, viewer) > 1
                                       : item->type != HC_THING_NONE;
}

static hc_sprite crew_sprite(const hc_player *player) {
    hc_pose pose = player->health <= 0      ? HC_POSE_DIE
                   : hc_is_crouched(player) ? HC_POSE_READY
                   : player->pace > 0       ? HC_POSE_WALK
                                            : HC_POSE_STAND;
    return (hc_sprite){.position = player->position,
                       .z = player->z,
                       .facing = player->angle,
                       .signal = EXIT_OPEN,
                       .look = HC_LOOK_CREW,
                       .pose = (uint8_t)pose,
                       .frame = pose == HC_POSE_DIE ? HC_POSE_FRAMES - 1 : walk_frame(player->stride),
                       .label = HC_LABEL_CREW};
}

static hc_sprite effect_sprite(hc_look look, hc_vec2 position, float z, int frame) {
    return (hc_sprite){.position = position,
                       .z = z,
                       .signal = HOSTILE,
                       .look = (uint8_t)look,
                       .frame = (uint8_t)frame,
                       .label = HC_LABEL_EFFECT};
}

static void add(hc_scene *scene, int id, hc_sprite sprite) {
    sprite.id = (uint16_t)id;
    if (scene->sprite_count < scene->sprite_capacity) scene->sprites[scene->sprite_count++] = sprite;
}

static void list_sprites(const hc_world *world, int viewer, hc_scene *scene) {
    int id = 0;
    scene->sprite_count = 0;
    for (int i = 0; i < world->player_count; i++, id++)
        if (i != viewer) add(scene, id, crew_sprite(&world->players[i]));
    for (int i = 0; i < world->enemy_count; i++, id++) add(scene, id, enemy_sprite(&world->enemies[i]));
    for (int i = 0; i < world->item_count; i++, id++)
        if (world->items[i].type)
            add(scene, id, item_sprite(world, &world->items[i], scene->camera.position));
    for (int i = 0; i < world->bolt_count; i++, id++) {
        const hc_bolt *bolt = &world->bolts[i];
        if (bolt->damage)
            add(scene, id,
                effect_sprite(HC_LOOK_BOLT, bolt->position, bolt->z - BOLT_HALF,
                              (int)(world->state->tick / 3 % HC_POSE_FRAMES)));
    }
    for (int i = 0; i < HC_SPARKS; i++, id++) {
        const hc_spark *spark = &world->sparks[i];
        int frame = (HC_SPARK_TICKS - spark->life) * HC_POSE_FRAMES / HC_SPARK_TICKS;
        if (spark->life)
            add(scene, id, effect_sprite(HC_LOOK_SPARK, spark->position, spark->z - SPARK_HALF, frame));
    }
}

static hc_hud hud_of(const hc_world *world, const hc_player *player) {
    const hc_tally *tally = &world->state->tally;
    bool acting = hc_is_in_play(world, player);
    hc_use use = acting ? hc_use_ahead(world, player) : (hc_use){0};
    int weapon_frame = 1 + player->since_shot / WEAPON_FRAME_TICKS;
    return (hc_hud){
        .health = player->health,
        .ammo = player->ammo,
        .score = tally->score,
        .keys = world->state->keys,
        .rescued = tally->rescued,
        .survivors = tally->survivors,
        .outcome = (uint8_t)tally->outcome,
        .task = (uint8_t)hc_task_now(world),
        .prompt = (uint8_t)use.prompt,
        .prompt_key = use.prompt == HC_PROMPT_LOCKED ? use.cell->lock : 0,
        .weapon = (uint8_t)player->weapon,
        .weapon_frame = (uint8_t)(weapon_frame < HC_WEAPON_FRAMES ? weapon_frame : 0),
        .crouched = hc_is_crouched(player),
        .on_target = acting && hc_aim(world, player) != HC_NOBODY,
        .muzzle_flash = fading(player->since_shot, FLASH_TICKS),
        .hit_marker = fading(player->since_hit, MARKER_TICKS),
        .shake = fading(player->since_shot, SHAKE_TICKS),
        .hurt = fading(player->since_hurt, HURT_TICKS),
        .hurt_from = player->hurt_from,
        .stride = player->stride,
        .pace = player->pace,
    };
}

hc_scene *hc_world_create_scene(const hc_world *world, hc_error *error) {
    int sprites =
        world->player_count + world->enemy_count + world->item_count + world->bolt_count + HC_SPARKS;
    return hc_scene_create(sprites, world->grid.mover_count, error);
}

void hc_world_scene(const hc_world *world, int viewer, hc_scene *scene) {
    viewer = hc_clampi(viewer, 0, world->player_count - 1);
    const hc_player *player = &world->players[viewer];
    scene->tick = world->state->tick;
    scene->camera = (hc_camera){player->position, player->eye, player->angle, player->pitch};
    scene->atmosphere = world->level->blueprint.atmosphere;
    scene->hud = hud_of(world, player);
    list_sprites(world, viewer, scene);
    for (int i = 0; i < hc_mini(scene->motion_count, world->grid.mover_count); i++)
        scene->motions[i] = world->motions[i];
}
