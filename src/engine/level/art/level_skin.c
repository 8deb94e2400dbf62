/* A level's art as a skin, in which the renderer, the HUD and the mixer look things up. */
#include "engine/assets/source.h"
#include "engine/level/art/level_art.h"

static hc_mipmap ready_texture(const void *context, int index) {
    const hc_level_art *art = context;
    return hc_textures_mipmap(&art->textures, index);
}

static hc_clip ready_sound(const void *context, int index) {
    const hc_level_art *art = context;
    int file = index < art->sounds.count ? art->sounds.list[index].file : -1;
    return file < 0 ? (hc_clip){0} : art->others.files[file].clip;
}

static int find_picture(const void *context, int look, hc_pose pose, int frame, int view) {
    const hc_level_art *art = context;
    const hc_own_look *own = hc_own_look_at(&art->own, look);
    if (!own || !own->figure) return HC_NO_ASSET;
    return look * HC_MAX_FIGURE_PICTURES + hc_figure_find(own->figure, pose, frame, view);
}

static const hc_picture *ready_picture(const void *context, int index) {
    const hc_level_art *art = context;
    return hc_figure_picture(hc_own_look_at(&art->own, index / HC_MAX_FIGURE_PICTURES)->figure,
                             index % HC_MAX_FIGURE_PICTURES);
}

static hc_image ready_weapon(const void *context, int weapon, int frame) {
    const hc_level_art *art = context;
    const hc_hand_images *hand = hc_own_hand_at(&art->own, weapon);
    return hand ? hand->images[(unsigned)frame % (unsigned)(hand->resting + hand->firing)] : (hc_image){0};
}

static hc_image ready_icon(const void *context, int look) {
    const hc_level_art *art = context;
    const hc_own_look *own = hc_own_look_at(&art->own, look);
    return own && own->icon ? *own->icon : (hc_image){0};
}

/* Which of its kind's sounds an event asks for, or -1. */
static int kind_sound_of(hc_event_type type) {
    switch (type) {
    case HC_EVENT_ENEMY_ALERT: return HC_KIND_SOUND_ALERT;
    case HC_EVENT_GUARD_SUSPICIOUS: return HC_KIND_SOUND_SUSPICIOUS;
    case HC_EVENT_ENEMY_ATTACK: return HC_KIND_SOUND_ATTACK;
    case HC_EVENT_ENEMY_HIT:
    case HC_EVENT_SURVIVOR_HURT: return HC_KIND_SOUND_HURT;
    case HC_EVENT_ENEMY_DIED:
    case HC_EVENT_SURVIVOR_DIED: return HC_KIND_SOUND_DIE;
    case HC_EVENT_ENEMY_STEP: return HC_KIND_SOUND_STEP;
    case HC_EVENT_SHOT: return HC_KIND_SOUND_FIRE;
    case HC_EVENT_RELOADING: return HC_KIND_SOUND_RELOAD;
    case HC_EVENT_WALL_HIT:
    case HC_EVENT_BLAST: return HC_KIND_SOUND_IMPACT;
    case HC_EVENT_TOOK_HEALTH:
    case HC_EVENT_TOOK_AMMO:
    case HC_EVENT_TOOK_SALVAGE:
    case HC_EVENT_TOOK_KEY:
    case HC_EVENT_TOOK_GEAR:
    case HC_EVENT_TOOK_ITEM:
    case HC_EVENT_RESCUED: return HC_KIND_SOUND_TAKE;
    default: return -1;
    }
}

/* The event may have come from a peer, and so name any kind. */
static int kind_of(const hc_kinds *kinds, const hc_event *event) {
    bool is_survivor = event->type == HC_EVENT_SURVIVOR_HURT || event->type == HC_EVENT_SURVIVOR_DIED ||
                       event->type == HC_EVENT_RESCUED;
    if (is_survivor) return hc_kinds_first(kinds, HC_ROLE_SURVIVOR);
    return (unsigned)event->kind < (unsigned)kinds->count ? event->kind : HC_NO_KIND;
}

static hc_speaker speaker_for(const hc_skin *skin, const hc_event *event) {
    const hc_own_looks *own = &((const hc_level_art *)skin)->own;
    hc_speaker speaker = {HC_USUAL_SOUND, event->amount, HC_SPEAKER_USUAL};
    bool is_named = event->type == HC_EVENT_SOUND || event->type == HC_EVENT_SOUND_EVERYWHERE;
    if (is_named && event->amount >= HC_FIRST_SKIN_SOUND) speaker.sound = event->amount;
    if (is_named || !own->looks) return speaker;
    int index = kind_of(own->kinds, event), which = kind_sound_of(event->type);
    int mention = which < 0 ? 0 : own->looks->sounds[index][which];
    if (mention) speaker.sound = own->mentions[mention - 1].sound;
    const hc_kind *kind = &own->kinds->list[index];
    if (kind->role == HC_ROLE_ENEMY) {
        const hc_own_look *look = event->amount == kind->look ? hc_own_look_at(own, kind->look) : NULL;
        if (look) speaker.amount = look->spec->stand_in;
        if (!kind->machine) speaker.type = HC_SPEAKER_CREATURE;
        /* The usual sound of a blow goes by the look, and a creature's by what it does. */
        if (!kind->machine && event->type == HC_EVENT_ENEMY_ATTACK)
            speaker.amount = kind->mind.melee ? HC_LOOK_HOUND : HC_LOOK_SENTRY;
    } else if (kind->role == HC_ROLE_GUN) {
        if (event->amount == kind->weapon.hand && hc_own_hand_at(own, event->amount))
            speaker.amount = own->looks->hands.specs[event->amount - HC_FIRST_SKIN_WEAPON].stand_in;
        if (kind->weapon.type != HC_HITSCAN)
            speaker.type = kind->weapon.type == HC_MELEE ? HC_SPEAKER_BLADE : HC_SPEAKER_BOW;
    }
    return speaker;
}

const hc_level_art *hc_level_art_of(const hc_skin *skin) {
    return skin && skin->speaker_for == speaker_for ? (const hc_level_art *)skin : NULL;
}

bool hc_level_art_make_skin(hc_level_art *art, hc_error *error) {
    art->textures.skin = &art->skin;
    hc_own_sounds_replace(&art->sounds, art->replacements);
    art->skin.speaker_for = speaker_for;
    art->skin.replacements = art->replacements;
    bool has_textures = art->textures.list.count > 0;
    hc_art_destroy(art->skin.art);
    art->skin.art =
        hc_art_from_source(&(hc_art_source){.context = art,
                                            .first_material = has_textures ? HC_FIRST_SKIN_MATERIAL : 0,
                                            .texture_count = has_textures ? HC_MAX_TEXTURES : 0,
                                            .ready_texture = ready_texture,
                                            .find_picture = find_picture,
                                            .ready_picture = ready_picture,
                                            .ready_weapon = ready_weapon,
                                            .ready_icon = ready_icon,
                                            .ready_sound = ready_sound},
                           error);
    return art->skin.art != NULL;
}
