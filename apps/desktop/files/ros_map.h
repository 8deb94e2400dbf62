/* The YAML file that ROS saves beside a robot's occupancy map. */
#ifndef DESKTOP_FILES_ROS_MAP_H
#define DESKTOP_FILES_ROS_MAP_H

#include <limits.h>

#include "hullcast/maps.h"

enum { ROS_MAP_MAX_BYTES = 64 << 10 };

typedef struct ros_map {
    char image[PATH_MAX]; /* as it is written there */
    hc_occupancy_rules rules;
} ros_map;

/* Whether a name ends in .yaml or .yml, in any letter case. */
bool ros_is_map_name(const char *path);

bool ros_map_parse(const char *text, size_t size, ros_map *map, hc_error *error);

#endif
