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

bool hc_level_art_make_skin(hc_level_art *art, hc_error *error) {
    art->textures.skin = &art->skin;
    hc_own_sounds_replace(&art->sounds, art->replacements);
    art->skin.replacements = art->replacements;
    art->skin.art = hc_art_from_source(&(hc_art_source){.context = art,
                                                        .first_material = HC_FIRST_SKIN_MATERIAL,
                                                        .texture_count = HC_MAX_TEXTURES,
                                                        .ready_texture = ready_texture,
                                                        .ready_sound = ready_sound},
                                       error);
    return art->skin.art != NULL;
}
