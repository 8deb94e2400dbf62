/* Every field of a `kind` line: its name, what it is for, and its range. A new one is a member in kinds.h,
 * a row here, and a row in docs/kinds.md. */
#include "engine/kinds/fields.h"

#include <string.h>

const char *const HC_ROLE_NAMES[] = {
    "none",       "enemy",    "start",  "exit",     "survivor",  "gun",    "ammo",         "medkit",
    "noisemaker", "salvage",  "item",   "core",     "key",       "pickup", "weapon",       "scenery",
    "decor",      "waypoint", "switch", "terminal", "regulator", "panel",  "light-switch", "lamp-fixture",
    "tap",        "decoy",    "spoof",  "upgrade",  NULL};
static const char *const LOOKS[] = {
    "sentry",    "hound",        "scout",        "heavy",     "chaser",  "survivor",   "crew",     "medkit",
    "ammo",      "key",          "salvage",      "barrel",    "plant",   "beacon",     "bolt",     "spark",
    "mark",      "pulse",        "rifle",        "pistol",    "shotgun", "noisemaker", "core",     "terminal",
    "regulator", "blade",        "wand",         "orb",       "puff",    "carbine",    "person",   "panel",
    "camera",    "light-switch", "lamp-fixture", "entry",     "tap",     "decoy",      "hologram", "spoof",
    "boots",     "cloak",        "plating",      "amplifier", NULL};
static const char *const HANDS[] = {"rifle", "pistol", "shotgun", "blade", "wand", "carbine", NULL};
static const char *const ATTACKS[] = {"none", "bolt", "bite", "bullet", "touch", NULL};
static const char *const REPORTS[] = {"usual", "nothing", "sightings", "gunfire", "wrecks", NULL};
static const char *const DOORS[] = {"unlocked", "none", "all", NULL};
static const char *const WEAPON_TYPES[] = {"hitscan", "projectile", "melee", NULL};

_Static_assert(HC_COUNT(HC_ROLE_NAMES) == HC_ROLE_COUNT + 1 && HC_COUNT(LOOKS) == HC_LOOK_COUNT + 1 &&
                   HC_COUNT(HANDS) == HC_HAND_COUNT + 1,
               "every value has a word");

#define ROLE(name) HC_FOR_ROLE(HC_ROLE_##name)
#define ANY (HC_FOR_ROLE(HC_ROLE_COUNT) - 1)
#define SEEN (ANY & ~(ROLE(NONE) | ROLE(START)))
#define ENEMY ROLE(ENEMY)
#define GUN ROLE(GUN)
#define RANKED ROLE(WEAPON)
#define WEAPONS (GUN | RANKED)
#define PICKUP ROLE(PICKUP)
#define KEY ROLE(KEY)
#define GADGETS (ROLE(TAP) | ROLE(DECOY) | ROLE(SPOOF))
#define SCORED \
    (ENEMY | PICKUP | ROLE(ITEM) | ROLE(SALVAGE) | ROLE(SURVIVOR) | ROLE(TERMINAL) | ROLE(REGULATOR))
#define STRIKES (HC_FOR_BOLTS | HC_FOR_BITES | HC_FOR_BULLETS)

/* The limits keep a body from crossing a quarter of a cell in a tick, and sums within their integers. */
enum { MINUTE = 60 * HC_TICK_RATE, MOST_SCORE = 10000, MOST_DAMAGE = 1000, MOST_ROUNDS = 999 };

// clang-format off
#define FIELD(name, member, type, count, ...) {name, #member, offsetof(OWNER, member), HC_KIND_FIELD_##type, count, .users = __VA_ARGS__}
#define WHOLE(name, member, ...) FIELD(name, member, WHOLE, 1, __VA_ARGS__)
#define NUMBER(name, member, ...) FIELD(name, member, NUMBER, 1, __VA_ARGS__)
#define FLAG(name, member, ...) FIELD(name, member, FLAG, 1, __VA_ARGS__)
#define KIND(name, member, ...) FIELD(name, member, KIND, 1, __VA_ARGS__)
#define WORD(name, member, users, list) FIELD(name, member, WORD, 1, users, .words = (list))
#define LOOK(name, member, users, ...) FIELD(name, member, LOOK, 1, users, 0, UINT8_MAX, .words = __VA_ARGS__)
#define TEXT(name, member, users, bytes) FIELD(name, member, TEXT, 1, users, 0, bytes)
#define BY_DIFFICULTY(name, member, type, ...) FIELD(name, member, type, HC_MAX_DIFFICULTY, __VA_ARGS__)
#define BUILT_IN .built_in = true
#define LATE .is_late = true /* every new row */

#define OWNER hc_kind
const hc_kind_field HC_KIND_FIELDS[] = {
    TEXT(NULL, name, 0, 0),
    WHOLE(NULL, role, 0),
    FIELD("noun", noun, TEXT, 1, ANY, 0, 23, BUILT_IN),
    LOOK("look", look, SEEN | ROLE(START), LOOKS),
    WHOLE("score", score, SCORED, 0, MOST_SCORE),
    BY_DIFFICULTY("health", health, WHOLE, ENEMY | ROLE(SURVIVOR), 1, 100000),

    NUMBER("sight", mind.sight, ENEMY, 1, 14.5f),
    NUMBER("walk-speed", mind.walk_speed, HC_FOR_GUARDS, 0, 10),
    NUMBER("run-speed", mind.run_speed, ENEMY, 0, 10),
    NUMBER("turn-rate", turn_rate, ENEMY, 30, 3600),
    NUMBER("height", height, ENEMY, 0.1f, 1),
    FLAG("fearless", mind.fearless, HC_FOR_GUARDS),
    WHOLE("stun", stun, HC_FOR_GUARDS, 0, MINUTE),
    WORD("doors", doors, ENEMY, DOORS),
    FLAG("unshootable", unshootable, ENEMY),
    FLAG("machine", machine, ENEMY),
    LOOK("hit-look", hit_look, ENEMY, LOOKS),
    KIND("drops", drops, ENEMY),
    KIND("drops-instead", drops_instead, ENEMY, BUILT_IN),
    LOOK("drop-look", drop_look, ENEMY, LOOKS, BUILT_IN),
    KIND("becomes", becomes, ENEMY),
    FLAG("ends-level", ends_level, ENEMY),
    FLAG("boss", boss, ENEMY),

    WORD("attack", attack.type, ENEMY, ATTACKS),
    NUMBER("attack-range", mind.attack_range, STRIKES | HC_FOR_TOUCHES, 0.45f, 14.5f),
    NUMBER("engage-range", mind.engage_range, STRIKES, 0.45f, 14.5f),
    WHOLE("damage", attack.damage, HC_FOR_BOLTS | HC_FOR_BITES | HC_FOR_TOUCHES, 0, MOST_DAMAGE),
    WHOLE("damage-roll", attack.damage_roll, HC_FOR_BOLTS | HC_FOR_BITES, 0, MOST_DAMAGE),
    WHOLE("wind-up", attack.wind_up, STRIKES, 1, MINUTE),
    WHOLE("recovery", attack.recovery, STRIKES, 0, MINUTE),
    WHOLE("repeats", attack.repeats, STRIKES, 0, 20),
    WHOLE("repeat-gap", attack.repeat_gap, STRIKES, 1, MINUTE),
    WHOLE("hesitation", attack.hesitation, STRIKES, 0, MINUTE),
    NUMBER("miss-chance", attack.miss_chance, HC_FOR_BITES, 0, 1),
    FLAG("sharp", attack.sharp, HC_FOR_BULLETS),
    LOOK("bolt-look", attack.look, HC_FOR_BOLTS | GUN, LOOKS),
    NUMBER("bolt-speed", attack.speed, HC_FOR_BOLTS | GUN, 2, 30),
    LOOK("impact-look", attack.impact_look, HC_FOR_BOLTS | GUN, LOOKS),
    WHOLE("loudness", attack.loudness, HC_FOR_BOLTS | HC_FOR_BULLETS, 0, 20),

    WHOLE("gear", gear, ANY, 0, HC_GEAR_END - 1, BUILT_IN),
    TEXT("title", title, HC_FOR_GEAR | KEY | PICKUP | ENEMY | ROLE(REGULATOR), 47),
    TEXT("about", about, HC_FOR_GEAR, 80),
    WHOLE("bulk", bulk, HC_FOR_GEAR, 1, 6),
    WHOLE("stack", stack, HC_FOR_GEAR, 1, 40),
    WHOLE("amount", amount, ROLE(AMMO) | ROLE(MEDKIT) | ROLE(NOISEMAKER) | GADGETS, 1, MOST_ROUNDS),
    WHOLE("price", price, HC_FOR_GEAR, 0, 100000, BUILT_IN),
    FIELD("sold-as", sold_as, TEXT, 1, HC_FOR_GEAR, 0, 23, BUILT_IN),
    WHOLE("most", most, HC_FOR_GEAR, 1, MOST_ROUNDS),
    FLAG("carries-over", carries_over, HC_FOR_GEAR | KEY),
    FIELD("opens", opens, LOCK, 1, KEY),
    FIELD("color", color, COLOR, 1, KEY),
    KIND("ammo", ammo, GUN | PICKUP),
    WHOLE("heals", heals, ROLE(MEDKIT) | PICKUP, 0, 100),
    WHOLE("only-up-to", only_up_to, PICKUP, 0, 100),
    WHOLE("rounds", rounds, PICKUP | WEAPONS, 0, MOST_ROUNDS),
    FLAG("treasure", treasure, PICKUP),
    FLAG("extra-life", extra_life, PICKUP, BUILT_IN),
    WHOLE("soundings", soundings, HC_FOR_THROWN, 1, 600),
    WHOLE("loudness", loudness, HC_FOR_THROWN, 0, 20),
    NUMBER("reach", gadget.reach, HC_FOR_AIMED, 2, 24, LATE),
    WHOLE("lasts", gadget.lasts, HC_FOR_TIMED, HC_TICK_RATE, 5 * MINUTE, LATE),
    NUMBER("noise-factor", upgrade.noise, HC_FOR_UPGRADES, 0.05f, 2, LATE),
    NUMBER("clarity-factor", upgrade.clarity, HC_FOR_UPGRADES, 0.05f, 1, LATE),
    NUMBER("damage-factor", upgrade.damage, HC_FOR_UPGRADES, 0.05f, 2, LATE),
    NUMBER("gadget-factor", upgrade.boost, HC_FOR_UPGRADES, 0.5f, 3, LATE),

    WORD("attack", weapon.type, GUN, WEAPON_TYPES),
    LOOK("hand", weapon.hand, WEAPONS, HANDS),
    WHOLE("damage", weapon.damage, WEAPONS, 1, MOST_DAMAGE),
    WHOLE("surprise", weapon.surprise, WEAPONS, 1, 100),
    WHOLE("rounds-per-shot", weapon.rounds_per_shot, WEAPONS, 1, MOST_ROUNDS),
    FLAG("quiet", weapon.quiet, GUN),
    WHOLE("loudness", weapon.loudness, WEAPONS, 0, 20),
    WHOLE("magazine", weapon.magazine, GUN, 0, MOST_ROUNDS),
    WHOLE("pellets", weapon.pellets, GUN, 1, 16),
    NUMBER("spread", weapon.spread, GUN, 0, 45),
    WHOLE("cooldown", weapon.cooldown, GUN, 1, 10 * HC_TICK_RATE),
    WHOLE("reload", weapon.reload, GUN, 1, 10 * HC_TICK_RATE),
    WHOLE("slot", weapon.slot, GUN, 1, HC_WEAPON_SLOTS),
    FLAG("flash", weapon.flash, GUN),
    NUMBER("splash", weapon.splash, GUN, 0, 6),
    WHOLE("impact-loudness", weapon.impact_loudness, GUN, 0, 20),
    NUMBER("reach", weapon.reach, WEAPONS, 0.5f, 16),
    FLAG("automatic", weapon.automatic, RANKED),
    FLAG("fires-twice", weapon.fires_twice, RANKED),
    NUMBER("pilot-range", weapon.range, WEAPONS, 1, 64),
    NUMBER("pilot-best-range", weapon.best_range, WEAPONS, 1, 64),
    WHOLE("pilot-plenty", weapon.plenty, WEAPONS, 1, MOST_ROUNDS),

    FIELD("reports", mind.reports, WORD, 1, HC_FOR_GUARDS, .words = REPORTS, LATE),
    NUMBER("fight-range", mind.fight_range, HC_FOR_GUARDS, 2, 14.5f, LATE),
    NUMBER("notice", mind.notice, HC_FOR_GUARDS, 0.1f, 10, LATE),
    FLAG("fixed", mind.fixed, ENEMY, BUILT_IN, LATE),
    NUMBER("fov", mind.fov, ENEMY, 20, 90, LATE),
    NUMBER("sweep", mind.sweep, ENEMY, 0, 170, LATE),
    WHOLE("report-time", report_time, ENEMY | ROLE(PANEL), 1, MINUTE, LATE),
    NUMBER("range", panel.range, ROLE(PANEL), 0, HC_MAX_GRID_SIDE, LATE),
    WHOLE("earshot", panel.earshot, ROLE(PANEL), 0, 20, LATE),
    BY_DIFFICULTY("alarm-time", panel.alarm_time, WHOLE, ROLE(PANEL), HC_TICK_RATE, 10 * MINUTE, LATE),
    BY_DIFFICULTY("wave", panel.wave, WHOLE, ROLE(PANEL), 0, 32, LATE),
    BY_DIFFICULTY("wave-delay", panel.wave_delay, WHOLE, ROLE(PANEL), 1, MINUTE, LATE),
    FLAG("lockdown", panel.lockdown, ROLE(PANEL), LATE),
    WHOLE("reset-time", panel.reset_time, ROLE(PANEL), 1, MINUTE, LATE),
    WHOLE("disable-time", panel.disable_time, ROLE(PANEL), 1, MINUTE, LATE),

    WHOLE(NULL, weapon.number, 0),
    FLAG(NULL, mind.melee, 0),
    WHOLE(NULL, label, 0),
    WHOLE(NULL, ammo_gear, 0),
    WHOLE(NULL, key, 0),
    FLAG(NULL, wins_level, 0),
    FLAG(NULL, chases, 0),
    {0},
};
#undef OWNER

#define OWNER hc_rules
const hc_kind_field HC_RULE_FIELDS[] = {
    NUMBER("crouch-speed", crouch_speed, HC_FOR_PACE, 0.5f, 12),
    NUMBER("walk-speed", walk_speed, HC_FOR_PACE, 0.5f, 12),
    NUMBER("run-speed", run_speed, HC_FOR_PACE, 0.5f, 12),
    NUMBER("backward", backward_pace, HC_FOR_PACE, 0.1f, 1),
    NUMBER("laden", laden_pace, HC_FOR_PACE, 0.1f, 1),
    NUMBER("acceleration", acceleration, HC_FOR_PACE, 10, 500),
    NUMBER("door-speed", door_speed, HC_FOR_PACE, 0.5f, 12),
    NUMBER("pushwall-speed", pushwall_speed, HC_FOR_PACE, 0.5f, 12),
    WHOLE("door-wait", door_wait, HC_FOR_PACE, HC_TICK_RATE, 5 * MINUTE),

    BY_DIFFICULTY("damage-percent", difficulty.damage_percent, WHOLE, HC_FOR_DIFFICULTY, 0, 1000),
    BY_DIFFICULTY("aim-error", difficulty.aim_error, NUMBER, HC_FOR_DIFFICULTY, 0, 1),
    BY_DIFFICULTY("chaser-pace", difficulty.chaser_pace, NUMBER, HC_FOR_DIFFICULTY, 0, 1.5f),

    WHOLE("secret-score", secret_score, HC_FOR_RULES, 0, MOST_SCORE),
    WHOLE("win-score", win_score, HC_FOR_RULES, 0, MOST_SCORE),
    FLAG("stealth", stealth, HC_FOR_RULES),
    WHOLE("eased-door-loudness", eased_door_loudness, HC_FOR_RULES, 1, 5, LATE),
    WHOLE("sabotage-loudness", sabotage_loudness, HC_FOR_RULES, 1, 20, LATE),
    FLAG("pack", pack, HC_FOR_RULES),
    WHOLE("pack-cells", pack_cells, HC_FOR_RULES, 1, HC_MAX_PACK_CELLS),
    NUMBER("prop-radius", prop_radius, HC_FOR_RULES, 0, 0.55f, BUILT_IN),
    NUMBER("touch-range", touch_range, HC_FOR_RULES, 0, 1, BUILT_IN),
    FLAG("ranked", ranked, HC_FOR_RULES, BUILT_IN),
    KIND("first-weapon", first_weapon, HC_FOR_RULES, BUILT_IN),
    WHOLE("first-rounds", first_rounds, HC_FOR_RULES, 0, MOST_ROUNDS, BUILT_IN),
    WHOLE("most-rounds", most_rounds, HC_FOR_RULES, 0, MOST_ROUNDS, BUILT_IN),
    {0},
};
// clang-format on

static bool is_zero(const char *bytes, size_t size) {
    while (size && !bytes[size - 1]) size--;
    return !size;
}

uint64_t hc_kind_fields_hash(uint64_t hash, const hc_kind_field *fields, const void *owner) {
    for (const hc_kind_field *field = fields; field->member; field++) {
        const void *value = (const char *)owner + field->offset;
        size_t size = field->type == HC_KIND_FIELD_FLAG ? sizeof(bool) : field->count * sizeof(int32_t);
        if (field->type == HC_KIND_FIELD_TEXT) {
            value = *(const char *const *)value;
            size = strlen(value);
        }
        if (field->is_late && is_zero(value, size)) continue;
        if (field->is_late) hash = hc_hash_bytes(hash, field->member, strlen(field->member));
        hash = hc_hash_bytes(hash, value, size);
    }
    return hash;
}
