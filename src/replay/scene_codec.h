/* A scene as an array of whole numbers, in which each thing keeps its place, so that one scene differs from
 * the last in few words. Lengths are kept to 1/2048 of a cell, and angles to 1/100 of a degree. */
#ifndef HC_REPLAY_SCENE_CODEC_H
#define HC_REPLAY_SCENE_CODEC_H

#include "hullcast/scene.h"

/* For scenes of this one's capacities. Sprites' ids must be below its capacity. */
int hc_scene_word_count(const hc_scene *scene);
void hc_scene_to_words(const hc_scene *scene, int32_t *words);

/* Any words at all give a scene that is safe to draw. */
void hc_scene_from_words(hc_scene *scene, const int32_t *words);

#endif
