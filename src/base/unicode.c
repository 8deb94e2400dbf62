/* Tables of accents and case, and the lookups in them. */
#include "base/unicode.h"

#include "base/error.h"

/* Pairs: a precomposed letter, and the same without the mark. */
static const struct {
    uint32_t mark;
    const uint_least16_t *pairs;
} DECOMPOSITIONS[] = {
    {HC_MARK_GRAVE, u"ÀAÈEÌIÒOÙUàaèeìiòoùuǛÜǜüЀЕЍИѐеѝиẀWẁw"
                    u"ẦÂầâẰĂằăỀÊềêỒÔồôỜƠờơỪƯừưỲYỳy"},
    {HC_MARK_ACUTE, u"ÁAÉEÍIÓOÚUÝYáaéeíióoúuýyĆCćcĹLĺlŃNńn"
                    u"ŔRŕrŚSśsŹZźzǗÜǘüΆΑΈΕΉΗΊΙΌΟΎΥΏΩΐϊάαέε"
                    u"ήηίιΰϋόούυώωЃГЌКѓгќкẂWẃwẤÂấâẮĂắăẾÊếê"
                    u"ỐÔốôỚƠớơỨƯứư"},
    {HC_MARK_CIRCUMFLEX, u"ÂAÊEÎIÔOÛUâaêeîiôoûuĈCĉcĜGĝgĤHĥhĴJĵj"
                         u"ŜSŝsŴWŵwŶYŷyẬẠậạỆẸệẹỘỌộọ"},
    {HC_MARK_TILDE, u"ÃAÑNÕOãañnõoĨIĩiŨUũuẪÂẫâẴĂẵăẼEẽeỄÊễê"
                    u"ỖÔỗôỠƠỡơỮƯữưỸYỹy"},
    {HC_MARK_MACRON, u"ĀAāaĒEēeĪIīiŌOōoŪUūuǕÜǖü"},
    {HC_MARK_BREVE, u"ĂAăaĔEĕeĞGğgĬIĭiŎOŏoŬUŭuЎУЙИйиўуẶẠặạ"},
    {HC_MARK_DOT_ABOVE, u"ĊCċcĖEėeĠGġgİIŻZżz"},
    {HC_MARK_DIAERESIS, u"ÄAËEÏIÖOÜUäaëeïiöoüuÿyŸYΪΙΫΥϊιϋυЁЕЇІ"
                        u"ёеїіẄWẅw"},
    {HC_MARK_HOOK, u"ẢAảaẨÂẩâẲĂẳăẺEẻeỂÊểêỈIỉiỎOỏoỔÔổôỞƠởơ"
                   u"ỦUủuỬƯửưỶYỷy"},
    {HC_MARK_RING, u"ÅAåaŮUůu"},
    {HC_MARK_DOUBLE_ACUTE, u"ŐOőoŰUűu"},
    {HC_MARK_CARON, u"ČCčcĎDďdĚEěeĽLľlŇNňnŘRřrŠSšsŤTťtŽZžz"
                    u"ǍAǎaǏIǐiǑOǒoǓUǔuǙÜǚü"},
    {HC_MARK_HORN, u"ƠOơoƯUưu"},
    {HC_MARK_DOT_BELOW, u"ẠAạaẸEẹeỊIịiỌOọoỢƠợơỤUụuỰƯựưỴYỵy"},
    {HC_MARK_COMMA_BELOW, u"ȘSșsȚTțt"},
    {HC_MARK_CEDILLA, u"ÇCçcĢGģgĶKķkĻLļlŅNņnŖRŗrŞSşsŢTţt"},
    {HC_MARK_OGONEK, u"ĄAąaĘEęeĮIįiŲUųu"},
};

static bool is_between(uint32_t codepoint, uint32_t first, uint32_t last) {
    return codepoint >= first && codepoint <= last;
}

static bool is_invisible(uint32_t codepoint) {
    enum { SOFT_HYPHEN = 0xAD, BYTE_ORDER_MARK = 0xFEFF };
    /* Joiners and marks of direction, in three runs, and then variation selectors. */
    return codepoint == SOFT_HYPHEN || codepoint == BYTE_ORDER_MARK ||
           is_between(codepoint, 0x200B, 0x200F) || is_between(codepoint, 0x202A, 0x202E) ||
           is_between(codepoint, 0x2060, 0x2069) || is_between(codepoint, 0xFE00, 0xFE0F);
}

static bool is_mark(uint32_t codepoint) { return is_between(codepoint, 0x300, 0x36F); }

bool hc_is_attached(uint32_t codepoint) { return is_mark(codepoint) || is_invisible(codepoint); }

/* Marks that touch the letter come first, then those below it, then those above. */
static int mark_order(uint32_t mark) {
    if (mark == HC_MARK_CEDILLA || mark == HC_MARK_OGONEK) return 0;
    if (mark == HC_MARK_HORN) return 1;
    return mark == HC_MARK_DOT_BELOW || mark == HC_MARK_COMMA_BELOW ? 2 : 3;
}

static void add_mark(hc_character *character, uint32_t mark) {
    uint32_t *marks = character->marks;
    int place = 0;
    while (place < HC_MOST_MARKS && marks[place]) place++;
    if (place == HC_MOST_MARKS) return;
    for (; place > 0 && mark_order(marks[place - 1]) > mark_order(mark); place--)
        marks[place] = marks[place - 1];
    marks[place] = mark;
}

static void add_letter(hc_character *character, uint32_t codepoint) {
    character->base = codepoint;
    for (int i = 0; codepoint >= 0xC0 && i < HC_COUNT(DECOMPOSITIONS); i++) {
        for (const uint_least16_t *pair = DECOMPOSITIONS[i].pairs; *pair; pair += 2) {
            if (pair[0] != codepoint) continue;
            add_letter(character, pair[1]);
            add_mark(character, DECOMPOSITIONS[i].mark);
            return;
        }
    }
}

void hc_character_add(hc_character *character, uint32_t codepoint) {
    if (is_mark(codepoint)) add_mark(character, codepoint);
    else if (!is_invisible(codepoint)) add_letter(character, codepoint);
}

uint32_t hc_upper_case(uint32_t base) {
    static const uint_least16_t PAIRS[] = u"æÆðÐøØþÞßẞđĐħĦıIĳĲŀĿłŁŋŊœŒŧŦəƏςΣґҐәӘ";
    for (const uint_least16_t *pair = PAIRS; base > 'z' && *pair; pair += 2)
        if (pair[0] == base) return pair[1];
    if (is_between(base, 'a', 'z') || is_between(base, u'α', u'ω') || is_between(base, u'а', u'я'))
        return base - ('a' - 'A');
    return is_between(base, u'ѐ', u'џ') ? base - (u'ѐ' - u'Ѐ') : base;
}
