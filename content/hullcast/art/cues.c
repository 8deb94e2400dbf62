/* Which of Hullcast's sounds each event plays, and how. */
#include "content/hullcast/art/makers.h"
#include "hullcast/world.h"

static const float IDLE_SIGNAL_GAIN = 0.45f; /* of a signal that carries no news of a player */

/* Sound, gain and detune. */
static const hc_sound_cue CUES[HC_EVENT_COUNT] = {
    [HC_EVENT_SHOT] = {HC_SOUND_RIFLE, 0.9f, 0.04f, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_DRY_FIRE] = {HC_SOUND_DRY_FIRE, 0.6f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_WALL_HIT] = {HC_SOUND_RICOCHET, 0.45f, 0.15f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_ENEMY_HIT] = {HC_SOUND_HIT, 1, 0.08f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_ENEMY_DIED] = {HC_SOUND_WRECK, 1, 0.08f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_ENEMY_ALERT] = {HC_SOUND_ALERT, 0.9f, 0.02f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_ENEMY_ATTACK] = {HC_SOUND_BOLT, 0.9f, 0.05f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_ENEMY_STEP] = {HC_SOUND_SERVO, 0.4f, 0.1f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_PLAYER_HURT] = {HC_SOUND_HURT, 0.9f, 0.06f, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_PLAYER_DIED] = {HC_SOUND_LOSE, 0.9f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_FOOTSTEP] = {HC_SOUND_STEP_LEFT, 0.15f, 0.08f, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_JUMP] = {HC_SOUND_JUMP, 0.45f, 0.05f, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_LAND] = {HC_SOUND_LAND, 0.55f, 0.05f, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_DOOR_OPENING] = {HC_SOUND_DOOR_OPEN, 0.8f, 0.02f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_DOOR_CLOSING] = {HC_SOUND_DOOR_CLOSE, 0.7f, 0.02f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_DOOR_LOCKED] = {HC_SOUND_DENIED, 0.7f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_PUSHWALL] = {HC_SOUND_PUSHWALL, 0.9f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_TOOK_HEALTH] = {HC_SOUND_HEAL, 0.7f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_TOOK_AMMO] = {HC_SOUND_PICKUP, 0.7f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_TOOK_SALVAGE] = {HC_SOUND_PICKUP, 0.7f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_TOOK_KEY] = {HC_SOUND_KEY, 0.8f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_RESCUED] = {HC_SOUND_RESCUE, 0.8f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_WON] = {HC_SOUND_WIN, 0.9f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_GUARD_SUSPICIOUS] = {HC_SOUND_QUERY, 0.9f, 0.02f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_GUARD_HUNTING] = {HC_SOUND_SIREN, 0.8f, 0.02f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_GUARD_SEARCHING] = {HC_SOUND_SONAR, 0.9f, 0.01f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_GUARD_WITHDRAWING] = {HC_SOUND_RETREAT, 0.8f, 0.02f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_GUARD_GAVE_UP] = {HC_SOUND_SIGH, 0.9f, 0.02f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_SIGNAL_STARTED] = {HC_SOUND_CHATTER, 0.9f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_SIGNAL_DONE] = {HC_SOUND_ROGER, 0.6f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_SIGNAL_BROKEN] = {HC_SOUND_STATIC, 0.8f, 0.05f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_TAKEDOWN] = {HC_SOUND_TAKEDOWN, 0.9f, 0.05f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_TOOK_GEAR] = {HC_SOUND_PICKUP, 0.7f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_DROPPED] = {HC_SOUND_DROP, 0.6f, 0.05f, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_NO_ROOM] = {HC_SOUND_DENIED, 0.45f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_RELOADING] = {HC_SOUND_RELOAD_START, 0.6f, 0.03f, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_RELOADED] = {HC_SOUND_RELOAD_END, 0.6f, 0.03f, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_CHANGED_GUN] = {HC_SOUND_SWAP_GUN, 0.55f, 0.03f, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_THROWN] = {HC_SOUND_THROW, 0.6f, 0.05f, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_NOISEMAKER] = {HC_SOUND_NOISEMAKER, 1, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_SURVIVOR_JOINED] = {HC_SOUND_JOINED, 0.8f, 0.08f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_SURVIVOR_SCARED] = {HC_SOUND_WHIMPER, 0.8f, 0.1f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_SURVIVOR_HURT] = {HC_SOUND_HURT, 0.8f, 0.1f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_SURVIVOR_DIED] = {HC_SOUND_LOSE, 0.7f, 0, .placement = HC_CUE_GLOBAL},
    [HC_EVENT_COPYING] = {HC_SOUND_COPYING, 0.7f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_COPIED] = {HC_SOUND_COPIED, 0.8f, 0, .placement = HC_CUE_GLOBAL},
    [HC_EVENT_SABOTAGED] = {HC_SOUND_KLAXON, 0.9f, 0, .placement = HC_CUE_GLOBAL},
    [HC_EVENT_COUNTDOWN] = {HC_SOUND_KLAXON, 0.4f, 0, .placement = HC_CUE_GLOBAL},
    [HC_EVENT_EXPLOSION] = {HC_SOUND_EXPLOSION, 1, 0, .placement = HC_CUE_GLOBAL},
    [HC_EVENT_TOOK_WEAPON] = {HC_SOUND_SWAP_GUN, 0.8f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_EXTRA_LIFE] = {HC_SOUND_RESCUE, 0.8f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_TOOK_ITEM] = {HC_SOUND_PICKUP, 0.7f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_BLAST] = {HC_SOUND_EXPLOSION, 0.8f, 0.1f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_SWITCHED] = {HC_SOUND_SWITCH, 0.8f, 0.03f, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_TELEPORTED] = {HC_SOUND_TELEPORT, 0.7f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_SOUND] = {.gain = 1, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_SOUND_EVERYWHERE] = {.gain = 1, .placement = HC_CUE_GLOBAL},
    [HC_EVENT_GUARD_REPORTING] = {HC_SOUND_RALLY, 1, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_REPORT_STARTED] = {HC_SOUND_DIALLING, 1, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_REPORT_DONE] = {HC_SOUND_ROGER, 0.8f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_REPORT_BROKEN] = {HC_SOUND_STATIC, 0.9f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_ALARM] = {HC_SOUND_ALARM, 0.8f, 0, .placement = HC_CUE_GLOBAL},
    [HC_EVENT_SIREN] = {HC_SOUND_ALARM, 0.3f, 0, .placement = HC_CUE_GLOBAL},
    [HC_EVENT_ALARM_ENDED] = {HC_SOUND_ALL_CLEAR, 0.8f, 0, .placement = HC_CUE_GLOBAL},
    [HC_EVENT_GUARD_CALLED] = {HC_SOUND_ROGER, 0.4f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_REINFORCEMENT] = {HC_SOUND_ARRIVAL, 1, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_LOCKED_DOWN] = {HC_SOUND_DENIED, 0.8f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_RESETTING] = {HC_SOUND_COPYING, 0.8f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_DISABLED] = {HC_SOUND_POWER_DOWN, 0.8f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_WRECKED] = {HC_SOUND_SHORT_CIRCUIT, 1, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_FOUND_DEAD] = {HC_SOUND_DENIED, 0.8f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_LIGHTS_OFF] = {HC_SOUND_POWER_DOWN, 0.7f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_LIGHTS_ON] = {HC_SOUND_POWER_UP, 0.8f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_LAMP_BROKEN] = {HC_SOUND_GLASS, 1, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_TAPPED] = {HC_SOUND_TAP, 0.8f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_TAP_ENDED] = {HC_SOUND_STATIC, 0.4f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_DECOY_PLACED] = {HC_SOUND_DECOY, 0.9f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_DECOY_ENDED] = {HC_SOUND_POWER_DOWN, 0.7f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_SPOOFED] = {HC_SOUND_SPOOF, 0.8f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_LIE_PASSED] = {HC_SOUND_SPOOF, 0.4f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_LIE_EXPOSED] = {HC_SOUND_STATIC, 0.5f, 0, .placement = HC_CUE_POSITIONAL},
    [HC_EVENT_GUARD_FOOLED] = {HC_SOUND_FOOLED, 0.7f, 0, .placement = HC_CUE_PERSONAL},
    [HC_EVENT_NO_TARGET] = {HC_SOUND_DRY_FIRE, 0.6f, 0, .placement = HC_CUE_PERSONAL},
};

/* By look: the larger the robot, the deeper its voice. */
static const float VOICE_SHIFTS[HC_LOOK_COUNT] = {
    [HC_LOOK_HOUND] = 0.19f, [HC_LOOK_SCOUT] = 0.5f, [HC_LOOK_HEAVY] = -0.33f};

static const hc_sound SHOTS[HC_HAND_COUNT] = {
    [HC_WEAPON_RIFLE] = HC_SOUND_RIFLE,     [HC_WEAPON_PISTOL] = HC_SOUND_PISTOL,
    [HC_WEAPON_SHOTGUN] = HC_SOUND_SHOTGUN, [HC_HAND_BLADE] = HC_SOUND_SWISH,
    [HC_HAND_WAND] = HC_SOUND_TWANG,        [HC_HAND_CARBINE] = HC_SOUND_RIFLE};

hc_sound_cue hc_event_cue(const hc_event *event, hc_random *random) {
    hc_sound_cue cue = CUES[event->type];
    switch (event->type) {
    case HC_EVENT_SHOT: cue.sound = (int)SHOTS[(unsigned)event->amount % HC_HAND_COUNT]; break;
    case HC_EVENT_ENEMY_ATTACK:
        if (event->amount == HC_LOOK_HOUND || event->amount == HC_LOOK_CHASER) cue.sound = HC_SOUND_BITE;
        break;
    case HC_EVENT_ENEMY_ALERT:
    case HC_EVENT_GUARD_SUSPICIOUS:
    case HC_EVENT_GUARD_HUNTING:
    case HC_EVENT_GUARD_SEARCHING:
    case HC_EVENT_GUARD_WITHDRAWING:
    case HC_EVENT_GUARD_GAVE_UP:
    case HC_EVENT_GUARD_REPORTING:
        if ((unsigned)event->amount < HC_LOOK_COUNT) cue.pitch_shift = VOICE_SHIFTS[event->amount];
        if (event->amount == HC_LOOK_CAMERA)
            cue.sound = event->type == HC_EVENT_GUARD_GAVE_UP ? HC_SOUND_WHIRR : HC_SOUND_FOCUS;
        break;
    case HC_EVENT_ENEMY_STEP:
        if (event->amount == HC_LOOK_CAMERA)
            cue = (hc_sound_cue){HC_SOUND_WHIRR, 0.8f, 0, .placement = cue.placement};
        break;
    case HC_EVENT_FOOTSTEP:
        cue.gain *= (float)(1 + event->amount);
        if (hc_random_chance(random, 0.5f)) cue.sound = HC_SOUND_STEP_RIGHT;
        break;
    case HC_EVENT_SIGNAL_STARTED:
        if (!event->amount) cue.gain *= IDLE_SIGNAL_GAIN;
        break;
    case HC_EVENT_SOUND:
    case HC_EVENT_SOUND_EVERYWHERE:
        cue.sound = (unsigned)event->amount < HC_SOUND_COUNT ? event->amount : HC_NO_SOUND;
        break;
    default: break;
    }
    return cue;
}

static int creature_sound(int sound) {
    switch (sound) {
    case HC_SOUND_RALLY:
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

/* What sounds in place of a machine or a firearm, for the kinds that are neither. */
int hc_sound_as(int sound, hc_speaker_type speaker) {
    if (speaker == HC_SPEAKER_USUAL) return sound;
    if (speaker == HC_SPEAKER_CREATURE) return creature_sound(sound);
    if (sound == HC_SOUND_RIFLE || sound == HC_SOUND_PISTOL || sound == HC_SOUND_SHOTGUN)
        return speaker == HC_SPEAKER_BLADE ? HC_SOUND_SWISH : HC_SOUND_TWANG;
    return sound == HC_SOUND_RICOCHET ? HC_SOUND_THUD : sound;
}
