/* Reads a ROS map's YAML, on libyaml. */
#include "files/ros_map.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/text.h"

static const float USUAL_FREE_THRESHOLD = 0.196f;

bool ros_is_map_name(const char *path) {
    const char *dot = strrchr(path, '.');
    hc_span ending = hc_span_of(dot ? dot : "");
    return hc_span_is(ending, ".yaml") || hc_span_is(ending, ".yml");
}

/* Empty for a list or a mapping. */
static hc_span scalar_of(const yaml_node_t *node) {
    if (node->type != YAML_SCALAR_NODE) return hc_span_of("");
    return (hc_span){(const char *)node->data.scalar.value, node->data.scalar.length};
}

/* Programs write these with exponents too. A scalar is terminated. */
static bool read_number(hc_span scalar, float *number) {
    char *end;
    *number = strtof(scalar.start, &end);
    return scalar.size && end == scalar.start + scalar.size;
}

/* Gives what the value should have been, or NULL if it is right. The origin has no use here, and nor has
 * occupied_thresh, since what is occupied and what is unknown are both solid. */
static const char *read_setting(hc_span key, hc_span value, ros_map *map) {
    hc_occupancy_rules *rules = &map->rules;
    if (hc_span_is(key, "image")) {
        hc_copy_line(map->image, sizeof map->image, value);
        return value.size ? NULL : "the name of a PGM or PNG file";
    }
    if (hc_span_is(key, "resolution")) {
        bool is_length = read_number(value, &rules->resolution) && rules->resolution > 0;
        return is_length ? NULL : "the metres across a pixel, such as 0.05";
    }
    if (hc_span_is(key, "free_thresh")) {
        bool is_share = read_number(value, &rules->free_threshold) && rules->free_threshold >= 0 &&
                        rules->free_threshold <= 1;
        return is_share ? NULL : "a number from 0 to 1";
    }
    if (hc_span_is(key, "negate")) {
        rules->negate = hc_span_is(value, "1") || hc_span_is(value, "true");
        return rules->negate || hc_span_is(value, "0") || hc_span_is(value, "false") ? NULL : "0 or 1";
    }
    if (!hc_span_is(key, "mode")) return NULL;
    rules->raw = hc_span_is(value, "raw");
    return rules->raw || hc_span_is(value, "trinary") || hc_span_is(value, "scale") ? NULL
                                                                                    : "trinary, scale or raw";
}

static bool read_document(yaml_document_t *document, ros_map *map, hc_error *error) {
    const yaml_node_t *root = yaml_document_get_root_node(document);
    bool is_mapping = root && root->type == YAML_MAPPING_NODE;
    for (const yaml_node_pair_t *pair = is_mapping ? root->data.mapping.pairs.start : NULL;
         pair && pair < root->data.mapping.pairs.top; pair++) {
        const yaml_node_t *key = yaml_document_get_node(document, pair->key);
        const char *wanted =
            read_setting(scalar_of(key), scalar_of(yaml_document_get_node(document, pair->value)), map);
        if (wanted)
            return hc_fail_at(error, HC_ERROR_FORMAT, (int)key->start_mark.line + 1, "%.*s should be %s",
                              HC_SPAN_ARGS(scalar_of(key)), wanted);
    }
    return *map->image || hc_fail(error, HC_ERROR_FORMAT, "not a ROS map: it has no 'image'");
}

bool ros_map_parse(const char *text, size_t size, ros_map *map, hc_error *error) {
    *map = (ros_map){.rules.free_threshold = USUAL_FREE_THRESHOLD};
    yaml_parser_t parser;
    yaml_document_t document;
    if (!yaml_parser_initialize(&parser)) return hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, size);
    bool parsed = yaml_parser_load(&parser, &document);
    bool read = parsed ? read_document(&document, map, error)
                       : hc_fail_at(error, HC_ERROR_FORMAT, (int)parser.problem_mark.line + 1, "not YAML: %s",
                                    parser.problem ? parser.problem : "out of memory");
    if (parsed) yaml_document_delete(&document);
    yaml_parser_delete(&parser);
    return read;
}
