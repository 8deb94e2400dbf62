/* Converts Tiled's XML to the shape of its JSON. */
#include <libxml/parser.h>
#include <string.h>

#include "import/tiled/format/document.h"

static const char *const NUMBERS[] = {"width",    "height",   "tilewidth", "tileheight", "x",
                                      "y",        "id",       "offsetx",   "offsety",    "gid",
                                      "firstgid", "rotation", "margin",    "spacing",    "columns"};
static const char *const SWITCHES[] = {"visible", "infinite"};

/* Where each element goes in its parent. Other elements are ignored. */
static const struct {
    const char *parent; /* or NULL for any */
    const char *element, *key;
    bool listed;
    const char *type;
} PLACES[] = {
    {"template", "tileset", "tileset", false, NULL},
    {"template", "object", "object", false, NULL},
    {"map", "tileset", "tilesets", true, NULL},
    {"tileset", "tile", "tiles", true, NULL},
    {"tileset", "tileoffset", "tileoffset", false, NULL},
    {"tile", "objectgroup", "objectgroup", false, NULL},
    {"objectgroup", "object", "objects", true, NULL},
    {"object", "ellipse", "ellipse", false, NULL},
    {"object", "text", "text", false, NULL},
    {"data", "chunk", "chunks", true, NULL},
    {"properties", "property", "properties", true, NULL},
    {NULL, "layer", "layers", true, "tilelayer"},
    {NULL, "objectgroup", "layers", true, "objectgroup"},
    {NULL, "group", "layers", true, "group"},
};

static bool is_named(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && strcmp((const char *)node->name, name) == 0;
}

static bool is_among(const char *name, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (strcmp(name, names[i]) == 0) return true;
    return false;
}

/* What is not a number stays a string, for its reader to refuse. */
static json_t *number_from(hc_span text) {
    json_t *number = json_loadb(text.start, text.size, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    if (json_is_number(number)) return number;
    json_decref(number);
    return json_stringn(text.start, text.size);
}

static json_t *value_of(const xmlAttr *attribute) {
    const char *name = (const char *)attribute->name;
    const char *text =
        attribute->children && attribute->children->content ? (const char *)attribute->children->content : "";
    if (is_among(name, SWITCHES, HC_COUNT(SWITCHES)))
        return json_boolean(strcmp(text, "0") != 0 && !hc_span_is(hc_span_of(text), "false"));
    return is_among(name, NUMBERS, HC_COUNT(NUMBERS)) ? number_from(hc_span_of(text)) : json_string(text);
}

static json_t *attribute_of(const xmlNode *element, const char *name) {
    const xmlAttr *attribute = xmlHasProp(element, (const xmlChar *)name);
    return attribute && attribute->type == XML_ATTRIBUTE_NODE ? value_of(attribute) : NULL;
}

static json_t *content_of(const xmlNode *element) {
    xmlChar *text = xmlNodeGetContent(element);
    json_t *string = json_string((const char *)text);
    xmlFree(text);
    return string;
}

/* A layer's or a chunk's cells: an element each, or else text. */
static json_t *cells_of(xmlNode *element) {
    if (!xmlFirstElementChild(element)) return content_of(element);
    json_t *cells = json_array();
    for (xmlNode *tile = xmlFirstElementChild(element); tile; tile = xmlNextElementSibling(tile)) {
        json_t *gid = attribute_of(tile, "gid");
        json_array_append_new(cells, gid ? gid : json_real(0));
    }
    return cells;
}

/* A value of several lines is the element's text, and that of a class is its members. */
static void finish_property(const xmlNode *element, json_t *property) {
    json_t *members = json_object_get(property, "properties");
    if (members) json_object_set(property, "value", members);
    else if (strcmp(hc_tiled_string(property, "type"), "class") == 0)
        json_object_set_new(property, "value", json_object());
    if (!json_object_get(property, "value")) json_object_set_new(property, "value", content_of(element));
    if (strcmp(hc_tiled_string(property, "type"), "float") == 0)
        json_object_set_new(property, "value", number_from(hc_span_of(hc_tiled_string(property, "value"))));
}

/* From "0,0 8,4". */
static json_t *points_of(const xmlNode *element) {
    json_t *text = attribute_of(element, "points"), *points = json_array();
    hc_span rest = hc_span_of(text ? json_string_value(text) : "");
    for (hc_span x, y; hc_span_split(hc_take_word(&rest), ',', &x, &y);)
        json_array_append_new(points, json_pack("{so*so*}", "x", number_from(x), "y", number_from(y)));
    json_decref(text);
    return points;
}

static void fill(json_t *node, xmlNode *element);

static void add_child(json_t *node, xmlNode *child) {
    if (is_named(child, "polygon") || is_named(child, "polyline"))
        json_object_set_new(node, (const char *)child->name, points_of(child));
    if (is_named(child, "image")) {
        json_object_set_new(node, "image", attribute_of(child, "source"));
        json_object_set_new(node, "transparentcolor", attribute_of(child, "trans"));
        json_object_set_new(node, "imagewidth", attribute_of(child, "width"));
        json_object_set_new(node, "imageheight", attribute_of(child, "height"));
    }
    for (int i = 0; i < HC_COUNT(PLACES); i++) {
        if (!is_named(child, PLACES[i].element)) continue;
        if (PLACES[i].parent && !is_named(child->parent, PLACES[i].parent)) continue;
        json_t *value = json_object();
        fill(value, child);
        if (PLACES[i].type) json_object_set_new(value, "type", json_string(PLACES[i].type));
        if (PLACES[i].listed && !json_object_get(node, PLACES[i].key))
            json_object_set_new(node, PLACES[i].key, json_array());
        if (PLACES[i].listed) json_array_append_new(json_object_get(node, PLACES[i].key), value);
        else json_object_set_new(node, PLACES[i].key, value);
        return;
    }
}

static void fill(json_t *node, xmlNode *element) {
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next)
        json_object_set_new(node, (const char *)attribute->name, value_of(attribute));
    for (xmlNode *child = xmlFirstElementChild(element); child; child = xmlNextElementSibling(child)) {
        bool wrapper = is_named(child, "data") || is_named(child, "properties"); /* JSON has neither */
        if (wrapper) fill(node, child);
        else add_child(node, child);
    }
    if (is_named(element, "property")) finish_property(element, node);
    if (is_named(element, "chunk") || (is_named(element, "data") && !json_object_get(node, "chunks")))
        json_object_set_new(node, "data", cells_of(element));
}

/* An XML entity could read another file, or expand without limit. */
static void refuse_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                          const xmlChar *system_id, xmlChar *content) {
    (void)name, (void)type, (void)public_id, (void)system_id, (void)content;
    xmlParserCtxt *parser = context;
    hc_fail(parser->_private, HC_ERROR_FORMAT, "the XML declares an entity, which Tiled never does");
    xmlStopParser(parser);
}

#if LIBXML_VERSION >= 21200
typedef const xmlError xml_fault;
#else
typedef xmlError xml_fault;
#endif

/* Later errors only follow from the first. */
static void keep_first_fault(void *context, xml_fault *fault) {
    hc_error *error = ((xmlParserCtxt *)context)->_private;
    if (error->status != HC_OK || fault->level != XML_ERR_FATAL || !fault->message) return;
    hc_fail_at(error, HC_ERROR_FORMAT, fault->line, "broken XML: %.*s", (int)strcspn(fault->message, "\n"),
               fault->message);
}

/* Lists the images of the whole file, since some are in elements that are otherwise ignored. */
static json_t *list_images(xmlNode *element, json_t *list) {
    const xmlAttr *source =
        is_named(element, "image") ? xmlHasProp(element, (const xmlChar *)"source") : NULL;
    if (source && source->type == XML_ATTRIBUTE_NODE)
        json_array_append_new(list, json_pack("{so}", "image", value_of(source)));
    for (xmlNode *child = xmlFirstElementChild(element); child; child = xmlNextElementSibling(child))
        list_images(child, list);
    return list;
}

json_t *hc_tiled_parse_xml(hc_span text, hc_error *error) {
    hc_error fault = {.status = HC_OK};
    xmlParserCtxt *parser = xmlNewParserCtxt();
    xmlDoc *tree = NULL;
    if (parser) {
        parser->_private = &fault;
        parser->sax->entityDecl = refuse_entity;
        parser->sax->serror = keep_first_fault;
        tree = xmlCtxtReadMemory(parser, text.start, (int)text.size, NULL, "UTF-8",
                                 XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
    }
    xmlNode *root = fault.status == HC_OK ? xmlDocGetRootElement(tree) : NULL;
    json_t *document = root ? json_object() : NULL;
    if (document) {
        fill(document, root);
        json_object_set_new(document, "images", list_images(root, json_array()));
        json_object_set_new(document, "type", json_string((const char *)root->name));
    } else if (fault.status != HC_OK) *error = fault;
    else hc_fail(error, HC_ERROR_FORMAT, "broken XML");
    xmlFreeDoc(tree);
    xmlFreeParserCtxt(parser);
    return document;
}
