/* Splits names into words, and looks them up in lists for several languages. */
#include "import/tiled/names.h"

typedef enum word_kind {
    COLLISION,
    WALL,
    OBSTACLE,
    WALKABLE,
    NEGATION,
    GROUND,
    BACKDROP,
    DECOR,
    ENTITY,
    DRAFT,
    FILLER,
    OTHER,
} word_kind;

/* A star stands for any ending. Each word may also end in s. */
static const char *const WORDS[OTHER] = {
    [COLLISION] =
        "collis* collid* colis* colid* kollis* kolis* koliz* botsing* коллиз* столкнов* 碰撞* 衝突* "
        "当たり判定* コリジョン* 충돌* solid solide solido sólido blocked blocking blocker impassable "
        "impassible unpassable unwalkable nonwalkable notwalkable nowalk",
    [WALL] =
        "wall walllayer wallslayer walltile mur muro muri muren muur pared parede paret parete pareti "
        "wände waende mauer mauern vägg väggar vegger seinä seinät ściana ściany sciany stěny steny zdi "
        "falak duvar duvarlar dinding tembok τοίχος τοίχοι τοιχοι стена стены стіна стіни 壁* 墙* 牆* 벽",
    [OBSTACLE] =
        "obstacle obstruction obstaculo obstáculo ostacoli hindernis hindernisse przeszkody препятств* "
        "障碍* 障害物* 장애물 barrier block bloque platform plataforma plateforme boundary boundaries",
    [WALKABLE] = "walkable passable traversable",
    [NEGATION] = "no non not without sans sin sem ohne keine без",
    [GROUND] = "ground floor flooring sol suelo piso chão pavimento boden podłoga δάπεδο πάτωμα пол земля 床 "
               "地面 地板 바닥",
    [BACKDROP] = "background backdrop bg foreground fg grass path road sky ceiling roof hintergrund fond "
                 "fondo fundo фон 背景",
    [DECOR] =
        "deco* déco* deko* декор* detail shadow shade shading light lighting overlay fringe paint poster "
        "behind above below over under fake",
    [ENTITY] = "trigger sensor event coin pickup collect* item ladder moving camera enemy enemies npc bullet "
               "warp teleport* portal spawn*",
    [DRAFT] = "old backup bak copy draft sketch unused disabled scrap scratch temp tmp test reference",
    [FILLER] =
        "layer tile tiled tilemap map level object obj shape box boxes rect rectangle area mask static "
        "main top bottom upper lower inner outer front back left right is has can ge and of the capa "
        "calque camada ebene слой de",
};

enum { LONGEST_WORD = 24 };

typedef struct name_word {
    int length;
    uint32_t letters[LONGEST_WORD];
} name_word;

static uint32_t lower_case(uint32_t letter) {
    if ((letter >= 'A' && letter <= 'Z') || (letter >= 0xC0 && letter <= 0xDE) ||
        (letter >= 0x410 && letter <= 0x42F))
        return letter + 0x20;
    if (letter >= 0x391 && letter <= 0x3A9) return letter + 0x20;
    if (letter >= 0x400 && letter <= 0x40F) return letter + 0x50;
    /* In Latin Extended-A each capital is just before its small letter. */
    if ((letter >= 0x139 && letter <= 0x148) || (letter >= 0x179 && letter <= 0x17E))
        return letter + letter % 2;
    return letter >= 0x100 && letter <= 0x177 ? letter | 1 : letter;
}

static bool is_letter(uint32_t character) {
    return character >= 0xC0 || (lower_case(character) >= 'a' && lower_case(character) <= 'z');
}

/* A word ends at anything but a letter, and at a capital after a small letter. Empty at the name's end. */
static name_word take_word(hc_span *name) {
    name_word taken = {0};
    for (bool after_small = false; name->size;) {
        hc_span rest = *name;
        uint32_t character = hc_take_codepoint(&rest), small = lower_case(character);
        if (taken.length && (!is_letter(character) || (after_small && small != character))) break;
        *name = rest;
        if (!is_letter(character)) continue;
        after_small = small == character;
        if (taken.length < LONGEST_WORD) taken.letters[taken.length++] = small;
    }
    return taken;
}

static bool matches(const name_word *given, hc_span pattern) {
    int at = 0;
    while (pattern.size) {
        uint32_t letter = hc_take_codepoint(&pattern);
        if (letter == '*') return true;
        if (at == given->length || given->letters[at++] != letter) return false;
    }
    return at == given->length || (at + 1 == given->length && given->letters[at] == 's');
}

static word_kind kind_of(const name_word *given) {
    for (word_kind kind = 0; kind < OTHER; kind++) {
        hc_span patterns = hc_span_of(WORDS[kind]);
        for (hc_span pattern; (pattern = hc_take_word(&patterns)).size;)
            if (matches(given, pattern)) return kind;
    }
    return given->length == 1 ? FILLER : OTHER;
}

typedef struct name_analysis {
    unsigned kinds;      /* 1 << word_kind, with no fillers */
    bool is_about_walls; /* "Castle wall" and "Walls of stone" are, and "Wall torches" is not */
    bool has_filler;     /* as in "collideTop" and "collisionMask" */
} name_analysis;         /* a name, as the kinds of word in it */

static name_analysis read_name(const char *name) {
    enum { LONGEST_NAME = 128 };
    name_analysis read = {0};
    hc_span rest = hc_span_clip(hc_span_of(name), LONGEST_NAME);
    bool plural = false;
    for (name_word next; (next = take_word(&rest)).length;) {
        word_kind kind = kind_of(&next);
        if (kind != FILLER) read.kinds |= 1u << kind;
        read.has_filler |= kind == FILLER;
        if (kind == WALL || kind == OBSTACLE) {
            read.is_about_walls = true;
            plural = next.letters[next.length - 1] == 's';
        }
        if (kind == OTHER && !plural) read.is_about_walls = false;
    }
    return read;
}

static bool has(name_analysis read, word_kind kind) { return read.kinds >> kind & 1; }

hc_tiled_role hc_tiled_role_of(const char *name) {
    name_analysis read = read_name(name);
    bool walls = has(read, WALL) || has(read, OBSTACLE);
    if (has(read, NEGATION) && (walls || has(read, COLLISION))) return HC_TILED_PASSABLE;
    if (has(read, WALKABLE)) return has(read, NEGATION) ? HC_TILED_WALLS : HC_TILED_PASSABLE;
    if (has(read, ENTITY)) return HC_TILED_ENTITIES;
    if (has(read, COLLISION)) return HC_TILED_WALLS;
    if (has(read, DECOR)) return HC_TILED_SCENERY;
    if (has(read, BACKDROP)) return walls ? HC_TILED_UNKNOWN : HC_TILED_SCENERY;
    if (has(read, GROUND)) return walls ? HC_TILED_UNKNOWN : HC_TILED_GROUND;
    if (!read.is_about_walls) return HC_TILED_UNKNOWN;
    return has(read, WALL) ? HC_TILED_WALLS : HC_TILED_OBSTACLES;
}

bool hc_tiled_names_collision(const char *name) {
    name_analysis read = read_name(name);
    return (has(read, COLLISION) && !has(read, NEGATION)) || has(read, WALKABLE);
}

bool hc_tiled_names_draft(const char *name) { return has(read_name(name), DRAFT); }

hc_tiled_mark hc_tiled_class_mark(const char *class) {
    hc_tiled_role role = hc_tiled_role_of(class);
    if (hc_tiled_role_is_solid(role)) return (hc_tiled_mark){HC_TILED_MARKED_SOLID, class, false, 0};
    bool open = role == HC_TILED_PASSABLE || role == HC_TILED_ENTITIES;
    return (hc_tiled_mark){open ? HC_TILED_MARKED_OPEN : HC_TILED_UNMARKED, class, false, 0};
}

static bool is_among(hc_span value, const char *words) {
    hc_span rest = hc_span_of(words);
    for (hc_span each; (each = hc_take_word(&rest)).size;)
        if (hc_tiled_same_name(value, each)) return true;
    return false;
}

/* Some engines test only that the property exists, so `blocked` is true with any value but a false one. */
hc_tiled_mark hc_tiled_property_mark(const char *name, hc_span value) {
    enum { IMPLIED = 1, QUALIFIED, PLAIN };
    if (is_among(hc_span_of(name), "type class kind")) {
        bool solid = is_among(value, "wall solid collision collider obstacle block blocked");
        return (hc_tiled_mark){solid ? HC_TILED_MARKED_SOLID : HC_TILED_UNMARKED, name, true, IMPLIED};
    }
    if (is_among(hc_span_of(name), "body bodytype body_type") && is_among(value, "static"))
        return (hc_tiled_mark){HC_TILED_MARKED_SOLID, name, true, IMPLIED};
    name_analysis read = read_name(name);
    unsigned subject = read.kinds & ~(1u << NEGATION);
    bool no = is_among(value, "false 0 no off none never sensor trigger"),
         boolean = no || is_among(value, "true 1 yes on");
    if (boolean && !no && is_among(hc_span_of(name), "sensor issensor is_sensor istrigger is_trigger"))
        return (hc_tiled_mark){HC_TILED_MARKED_OPEN, name, true, QUALIFIED};
    bool of_solid =
        subject == 1u << COLLISION || (boolean && (subject == 1u << WALL || subject == 1u << OBSTACLE));
    if (!of_solid && !(boolean && subject == 1u << WALKABLE)) return (hc_tiled_mark){0};
    bool solid = of_solid ^ no ^ has(read, NEGATION);
    bool plain = !read.has_filler && (subject == 1u << COLLISION || subject == 1u << WALKABLE);
    int weight = !boolean ? IMPLIED : plain ? PLAIN : QUALIFIED;
    return (hc_tiled_mark){solid ? HC_TILED_MARKED_SOLID : HC_TILED_MARKED_OPEN, name, true, weight};
}

bool hc_tiled_same_name(hc_span a, hc_span b) {
    a = hc_span_trim(a);
    b = hc_span_trim(b);
    while (a.size && b.size)
        if (lower_case(hc_take_codepoint(&a)) != lower_case(hc_take_codepoint(&b))) return false;
    return a.size == b.size;
}
