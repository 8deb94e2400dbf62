/* What sounds in place of a machine or a firearm, for the kinds that are neither. */
#include "content/hullcast/art/makers.h"

static int creature_sound(int sound) {
    switch (sound) {
    case HC_SOUND_ALERT: return HC_SOUND_GROWL;
    case HC_SOUND_QUERY: return HC_SOUND_MURMUR;
    case HC_SOUND_BOLT: return HC_SOUND_TWANG;
    case HC_SOUND_BITE: return HC_SOUND_SWISH;
    case HC_SOUND_HIT:
    case HC_SOUND_TAKEDOWN:
    case HC_SOUND_RICOCHET: return HC_SOUND_THUD;
    case HC_SOUND_WRECK: return HC_SOUND_FALL;
    case HC_SOUND_SERVO: return HC_SOUND_LAND;
    case HC_SOUND_SIREN:
    case HC_SOUND_SONAR:
    case HC_SOUND_RETREAT:
    case HC_SOUND_SIGH:
    case HC_SOUND_CHATTER:
    case HC_SOUND_ROGER:
    case HC_SOUND_STATIC: return HC_NO_SOUND;
    default: return sound;
    }
}

int hc_sound_as(int sound, hc_speaker_type speaker) {
    if (speaker == HC_SPEAKER_USUAL) return sound;
    if (speaker == HC_SPEAKER_CREATURE) return creature_sound(sound);
    if (sound == HC_SOUND_RIFLE || sound == HC_SOUND_PISTOL || sound == HC_SOUND_SHOTGUN)
        return speaker == HC_SPEAKER_BLADE ? HC_SOUND_SWISH : HC_SOUND_TWANG;
    return sound == HC_SOUND_RICOCHET ? HC_SOUND_THUD : sound;
}
