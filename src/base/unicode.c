/* Tables of accents and case, and the lookups in them. */
#include "base/unicode.h"

#include "base/error.h"

#define ROW(mark, pairs) \
    { mark, HC_COUNT(pairs) / 2, pairs }

/* Pairs, in the order of their first: a precomposed letter, and the same without the mark. Those with no mark
 * are second spellings of a letter. */
static const struct {
    uint32_t mark;
    int count;
    const uint_least16_t *pairs;
} DECOMPOSITIONS[] = {
    ROW(0, u"\u1F71ά\u1F73έ\u1F75ή\u1F77ί\u1F79ό\u1F7Bύ\u1F7Dώ\u1FBBΆ"
           u"\u1FC9Έ\u1FCBΉ\u1FD3ΐ\u1FDBΊ\u1FE3ΰ\u1FEBΎ\u1FF9Ό\u1FFBΏ"
           u"\u2126Ω\u212AK\u212BÅ"),
    ROW(HC_MARK_GRAVE, u"ÀAÈEÌIÒOÙUàaèeìiòoùuǛÜǜüǸNǹnЀЕЍИѐеѝи"
                       u"ḔĒḕēṐŌṑōẀWẁwẦÂầâẰĂằăỀÊềêỒÔồôỜƠờơỪƯừư"
                       u"ỲYỳyἂἀἃἁἊἈἋἉἒἐἓἑἚἘἛἙἢἠἣἡἪἨἫἩἲἰἳἱἺἸἻἹ"
                       u"ὂὀὃὁὊὈὋὉὒὐὓὑὛὙὢὠὣὡὪὨὫὩὰαὲεὴηὶιὸοὺυὼω"
                       u"ᾺΑῈΕῊΗῒϊῚΙῢϋῪΥῸΟῺΩ"),
    ROW(HC_MARK_ACUTE, u"ÁAÉEÍIÓOÚUÝYáaéeíióoúuýyĆCćcĹLĺlŃNńn"
                       u"ŔRŕrŚSśsŹZźzǗÜǘüǴGǵgǺÅǻåǼÆǽæǾØǿøΆΑΈΕ"
                       u"ΉΗΊΙΌΟΎΥΏΩΐϊάαέεήηίιΰϋόούυώωЃГЌКѓгќк"
                       u"ḈÇḉçḖĒḗēḮÏḯïḰKḱkḾMḿmṌÕṍõṒŌṓōṔPṕpṸŨṹũ"
                       u"ẂWẃwẤÂấâẮĂắăẾÊếêỐÔốôỚƠớơỨƯứưἄἀἅἁἌἈἍἉ"
                       u"ἔἐἕἑἜἘἝἙἤἠἥἡἬἨἭἩἴἰἵἱἼἸἽἹὄὀὅὁὌὈὍὉὔὐὕὑ"
                       u"ὝὙὤὠὥὡὬὨὭὩ"),
    ROW(HC_MARK_CIRCUMFLEX, u"ÂAÊEÎIÔOÛUâaêeîiôoûuĈCĉcĜGĝgĤHĥhĴJĵj"
                            u"ŜSŝsŴWŵwŶYŷyẐZẑzẬẠậạỆẸệẹỘỌộọ"),
    ROW(HC_MARK_TILDE, u"ÃAÑNÕOãañnõoĨIĩiŨUũuṼVṽvẪÂẫâẴĂẵăẼEẽe"
                       u"ỄÊễêỖÔỗôỠƠỡơỮƯữưỸYỹy"),
    ROW(HC_MARK_MACRON, u"ĀAāaĒEēeĪIīiŌOōoŪUūuǕÜǖüǞÄǟäǠȦǡȧǢÆǣæ"
                        u"ǬǪǭǫȪÖȫöȬÕȭõȰȮȱȯȲYȳyӢИӣиӮУӯуḠGḡgḸḶḹḷ"
                        u"ṜṚṝṛᾱαᾹΑῑιῙΙῡυῩΥ"),
    ROW(HC_MARK_BREVE, u"ĂAăaĔEĕeĞGğgĬIĭiŎOŏoŬUŭuЎУЙИйиўуӁЖӂж"
                       u"ӐАӑаӖЕӗеḜȨḝȩẶẠặạᾰαᾸΑῐιῘΙῠυῨΥ"),
    ROW(HC_MARK_DOT_ABOVE, u"ĊCċcĖEėeĠGġgİIŻZżzȦAȧaȮOȯoḂBḃbḊDḋdḞF"
                           u"ḟfḢHḣhṀMṁmṄNṅnṖPṗpṘRṙrṠSṡsṤŚṥśṦŠṧšṨṢ"
                           u"ṩṣṪTṫtẆWẇwẊXẋxẎYẏyẛſ"),
    ROW(HC_MARK_DIAERESIS, u"ÄAËEÏIÖOÜUäaëeïiöoüuÿyŸYΪΙΫΥϊιϋυЁЕЇІ"
                           u"ёеїіӒАӓаӚӘӛәӜЖӝжӞЗӟзӤИӥиӦОӧоӪӨӫөӬЭӭэ"
                           u"ӰУӱуӴЧӵчӸЫӹыḦHḧhṎÕṏõṺŪṻūẄWẅwẌXẍxẗt"),
    ROW(HC_MARK_HOOK, u"ẢAảaẨÂẩâẲĂẳăẺEẻeỂÊểêỈIỉiỎOỏoỔÔổôỞƠởơ"
                      u"ỦUủuỬƯửưỶYỷy"),
    ROW(HC_MARK_RING, u"ÅAåaŮUůuẘwẙy"),
    ROW(HC_MARK_DOUBLE_ACUTE, u"ŐOőoŰUűuӲУӳу"),
    ROW(HC_MARK_CARON, u"ČCčcĎDďdĚEěeĽLľlŇNňnŘRřrŠSšsŤTťtŽZžz"
                       u"ǍAǎaǏIǐiǑOǒoǓUǔuǙÜǚüǦGǧgǨKǩkǮƷǯʒǰjȞH"
                       u"ȟh"),
    ROW(HC_MARK_DOUBLE_GRAVE, u"ȀAȁaȄEȅeȈIȉiȌOȍoȐRȑrȔUȕuѶѴѷѵ"),
    ROW(HC_MARK_INVERTED_BREVE, u"ȂAȃaȆEȇeȊIȋiȎOȏoȒRȓrȖUȗu"),
    ROW(HC_MARK_SMOOTH, u"ἀαἈΑἐεἘΕἠηἨΗἰιἸΙὀοὈΟὐυὠωὨΩῤρ"),
    ROW(HC_MARK_ROUGH, u"ἁαἉΑἑεἙΕἡηἩΗἱιἹΙὁοὉΟὑυὙΥὡωὩΩῥρῬΡ"),
    ROW(HC_MARK_HORN, u"ƠOơoƯUưu"),
    ROW(HC_MARK_DOT_BELOW, u"ḄBḅbḌDḍdḤHḥhḲKḳkḶLḷlṂMṃmṆNṇnṚRṛrṢSṣs"
                           u"ṬTṭtṾVṿvẈWẉwẒZẓzẠAạaẸEẹeỊIịiỌOọoỢƠợơ"
                           u"ỤUụuỰƯựưỴYỵy"),
    ROW(HC_MARK_DIAERESIS_BELOW, u"ṲUṳu"),
    ROW(HC_MARK_RING_BELOW, u"ḀAḁa"),
    ROW(HC_MARK_COMMA_BELOW, u"ȘSșsȚTțt"),
    ROW(HC_MARK_CEDILLA, u"ÇCçcĢGģgĶKķkĻLļlŅNņnŖRŗrŞSşsŢTţtȨEȩe"
                         u"ḐDḑdḨHḩh"),
    ROW(HC_MARK_OGONEK, u"ĄAąaĘEęeĮIįiŲUųuǪOǫo"),
    ROW(HC_MARK_CIRCUMFLEX_BELOW, u"ḒDḓdḘEḙeḼLḽlṊNṋnṰTṱtṶUṷu"),
    ROW(HC_MARK_BREVE_BELOW, u"ḪHḫh"),
    ROW(HC_MARK_TILDE_BELOW, u"ḚEḛeḬIḭiṴUṵu"),
    ROW(HC_MARK_MACRON_BELOW, u"ḆBḇbḎDḏdḴKḵkḺLḻlṈNṉnṞRṟrṮTṯtẔZẕzẖh"),
    ROW(HC_MARK_PERISPOMENI, u"ἆἀἇἁἎἈἏἉἦἠἧἡἮἨἯἩἶἰἷἱἾἸἿἹὖὐὗὑὟὙὦὠὧὡὮὨ"
                             u"ὯὩᾶαῆηῖιῗϊῦυῧϋῶω"),
    ROW(HC_MARK_IOTA_BELOW, u"ᾀἀᾁἁᾂἂᾃἃᾄἄᾅἅᾆἆᾇἇᾈἈᾉἉᾊἊᾋἋᾌἌᾍἍᾎἎᾏἏᾐἠᾑἡ"
                            u"ᾒἢᾓἣᾔἤᾕἥᾖἦᾗἧᾘἨᾙἩᾚἪᾛἫᾜἬᾝἭᾞἮᾟἯᾠὠᾡὡᾢὢᾣὣ"
                            u"ᾤὤᾥὥᾦὦᾧὧᾨὨᾩὩᾪὪᾫὫᾬὬᾭὭᾮὮᾯὯᾲὰᾳαᾴάᾷᾶᾼΑῂὴ"
                            u"ῃηῄήῇῆῌΗῲὼῳωῴώῷῶῼΩ"),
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
    if (mark == HC_MARK_IOTA_BELOW) return 4;
    return is_between(mark, HC_MARK_DOT_BELOW, HC_MARK_MACRON_BELOW) ? 2 : 3;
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
        const uint_least16_t *pair = DECOMPOSITIONS[i].pairs;
        for (ptrdiff_t count = DECOMPOSITIONS[i].count; count > 1; count -= count / 2)
            if (pair[count / 2 * 2] <= codepoint) pair += count / 2 * 2;
        if (pair[0] != codepoint) continue;
        add_letter(character, pair[1]);
        if (DECOMPOSITIONS[i].mark) add_mark(character, DECOMPOSITIONS[i].mark);
        return;
    }
}

void hc_character_add(hc_character *character, uint32_t codepoint) {
    if (is_mark(codepoint)) add_mark(character, codepoint);
    else if (!is_invisible(codepoint)) add_letter(character, codepoint);
}

uint32_t hc_upper_case(uint32_t base) {
    static const uint_least16_t PAIRS[] = u"æÆðÐøØþÞßẞđĐħĦıIĳĲŀĿłŁŋŊœŒŧŦəƏςΣ"
                                          u"ɓƁɔƆɖƉɗƊǝƎɛƐƒƑɣƔɩƖɨƗƙƘɲƝʋƲƴƳƶƵʒƷǥǤʉɄǆǄǅǄǉǇǈǇǌǊǋǊӏӀ";
    for (const uint_least16_t *pair = PAIRS; base > 'z' && *pair; pair += 2)
        if (pair[0] == base) return pair[1];
    if (is_between(base, 'a', 'z') || is_between(base, u'α', u'ω') || is_between(base, u'а', u'я'))
        return base - ('a' - 'A');
    /* The further Cyrillic letters come in pairs, with the capital first. */
    if (is_between(base, u'Ѡ', u'ҁ') || is_between(base, u'Ҋ', u'ҿ') || is_between(base, u'Ӑ', u'ԯ'))
        return base & ~1u;
    return is_between(base, u'ѐ', u'џ') ? base - (u'ѐ' - u'Ѐ') : base;
}
