/* Each kind of room's look and furniture. */
#include "content/hullcast/ship/ship.h"

#define CRATE "wall=crate floor=lid height=0.375"
#define TABLE "wall=desk#e8c898 floor=plate#c8a070"
#define DESK "wall=desk floor=console"

const hc_room_style HC_ROOM_STYLES[HC_ROOM_KINDS] = {
    [HC_ROOM_SECRET] =
        {
            .walls = "wall=shelves#d8b890",
            .inside = "floor=grate ceiling=ducts light=#584030",
            .lamp = "lamp=#ffb060 reach=2.5",
            .lamp_spacing = 4,
        },
    [HC_ROOM_SERVICE] =
        {
            .walls = "wall=pipes",
            .inside = "floor=grate ceiling=ducts light=#222a40",
            .lamp = "lamp=#d04828 reach=2.5",
            .rib = "wall=vent",
            .lamp_spacing = 9,
            .furniture = {{HC_ARRANGE_SCATTER, 'o', 1, 1, 24, {0}}},
        },
    [HC_ROOM_GALLERY] =
        {
            .walls = "wall=hull",
            .inside = "floor=tread ceiling=ducts light=#3c486c",
            .lamp = "ceiling=lamp lamp=#d0e8ff reach=3.5",
            .rib = "wall=strip",
            .lamp_spacing = 7,
            .window_run = 3,
            .furniture = {{HC_ARRANGE_SIDES, '=', 1, 1, 6, {CRATE}}},
        },
    [HC_ROOM_SPINE] =
        {
            .walls = "wall=panel",
            .inside = "floor=plate ceiling=ducts light=#505c80",
            .runner = "floor=grate ceiling=ceiling",
            .lamp = "ceiling=lamp lamp=#ffe4b8 reach=4",
            .rib = "wall=strip",
            .lamp_spacing = 6,
            .window_run = 2,
            .furniture = {{HC_ARRANGE_SIDES, '=', 1, 1, 4, {CRATE}}},
        },
    [HC_ROOM_AIRLOCK] =
        {
            .walls = "wall=lockers",
            .ends = "wall=hazard",
            .inside = "floor=tread ceiling=ducts light=#687494",
            .sign = "wall=sign-airlock lamp=#40b070 reach=2",
            .lamp = "ceiling=lamp lamp=#ffe4b8 reach=3",
            .lamp_spacing = 4,
        },
    [HC_ROOM_POD] =
        {
            .walls = "wall=shelves",
            .ends = "wall=hull",
            .inside = "floor=tread ceiling=ducts light=#485070",
            .sign = "wall=hazard",
            .lamp = "ceiling=lamp lamp=#ffc880 reach=2.5",
            .lamp_spacing = 4,
        },
    [HC_ROOM_BRIDGE] =
        {
            .where = "on the bridge",
            .walls = "wall=screens",
            .inside = "floor=carpet#8ca4d8 ceiling=ceiling light=#485c90",
            .sign = "wall=sign-bridge lamp=#8890a0 reach=1",
            .lamp = "ceiling=lamp lamp=#70c8ff reach=4",
            .lamp_spacing = 4,
            .window_run = 3,
            .furniture = {{HC_ARRANGE_BOW, '=', 1, 2, 0, {DESK}}, {HC_ARRANGE_SCATTER, 'f', 1, 1, 40, {0}}},
        },
    [HC_ROOM_REACTOR] =
        {
            .where = "in the reactor room",
            .walls = "wall=pipes",
            .inside = "floor=grate ceiling=ducts light=#544050",
            .sign = "wall=sign-reactor lamp=#8890a0 reach=1",
            .lamp = "lamp=#ff6040 reach=1.5",
            .rib = "wall=hazard",
            .lamp_spacing = 4,
            .furniture = {{HC_ARRANGE_DRUM, '#', 3, 3, 0, {"wall=reactor lamp=#20b888 reach=2.5"}},
                          {HC_ARRANGE_SIDES, '=', 1, 1, 1, {DESK}}},
        },
    [HC_ROOM_ENGINE] =
        {
            .where = "in the engine room",
            .walls = "wall=pipes#e0b898",
            .ends = "wall=hazard",
            .inside = "floor=tread ceiling=ducts light=#645058",
            .runner = "floor=grate",
            .sign = "wall=hazard",
            .lamp = "lamp=#ffa050 reach=3.5",
            .lamp_spacing = 4,
            .furniture = {{HC_ARRANGE_ROWS, '#', 2, 1, 2, {"wall=reactor#ffd0a0 lamp=#3090d0 reach=1.5"}},
                          {HC_ARRANGE_SCATTER, 'o', 1, 1, 18, {0}},
                          {HC_ARRANGE_SCATTER, '=', 1, 1, 24, {CRATE}}},
        },
    [HC_ROOM_CARGO] =
        {
            .where = "in the cargo hold",
            .walls = "wall=hull",
            .inside = "floor=tread ceiling=ducts light=#5c6480",
            .sign = "wall=sign-cargo lamp=#8890a0 reach=1",
            .lamp = "ceiling=lamp lamp=#ffc880 reach=4",
            .lamp_spacing = 5,
            .window_run = 2,
            .furniture = {{HC_ARRANGE_ROWS,
                           '#',
                           3,
                           1,
                           2,
                           {"wall=container#e08048", "wall=container#6090d8", "wall=container#78b878",
                            "wall=container#d8c060"}},
                          {HC_ARRANGE_SCATTER, '=', 1, 1, 14, {CRATE}},
                          {HC_ARRANGE_SCATTER, 'o', 1, 1, 36, {0}}},
        },
    [HC_ROOM_OPEN_CARGO] =
        {
            .where = "in the open cargo hold",
            .walls = "wall=hull",
            .inside = "floor=tread ceiling=sky light=#7484b0",
            .sign = "wall=sign-cargo lamp=#8890a0 reach=1",
            .lamp = "lamp=#ffc880 reach=3.5",
            .lamp_spacing = 6,
            .furniture = {{HC_ARRANGE_ROWS,
                           '#',
                           2,
                           2,
                           2,
                           {"wall=container#e08048 height=2", "wall=container#6090d8 height=1",
                            "wall=container#78b878 height=3", "wall=container#d8c060 height=2"}},
                          {HC_ARRANGE_SCATTER, '=', 1, 1, 14, {CRATE}},
                          {HC_ARRANGE_SCATTER, 'o', 1, 1, 36, {0}}},
        },
    [HC_ROOM_QUARTERS] =
        {
            .where = "in the quarters",
            .walls = "wall=bunks",
            .ends = "wall=lockers",
            .inside = "floor=carpet ceiling=ceiling light=#5c586c",
            .sign = "wall=sign-quarters lamp=#8890a0 reach=1",
            .lamp = "ceiling=lamp lamp=#ffe0b0 reach=4.5",
            .lamp_spacing = 5,
            .window_run = 1,
            .furniture = {{HC_ARRANGE_SIDES, '=', 1, 1, 1, {"wall=cot floor=blanket height=0.25"}},
                          {HC_ARRANGE_CENTER, '=', 2, 1, 0, {TABLE}},
                          {HC_ARRANGE_SCATTER, 'f', 1, 1, 20, {0}}},
        },
    [HC_ROOM_MEDICAL] =
        {
            .where = "in the medical bay",
            .walls = "wall=clinic",
            .inside = "floor=tile ceiling=ceiling light=#587480",
            .sign = "wall=sign-medical lamp=#8890a0 reach=1",
            .lamp = "ceiling=lamp lamp=#e0f4ff reach=4.5",
            .lamp_spacing = 4,
            .window_run = 2,
            .furniture = {{HC_ARRANGE_SIDES, '=', 1, 1, 1, {"wall=cot#d8f0f0 floor=blanket#c0f0e8"}},
                          {HC_ARRANGE_SCATTER, '=', 1, 1, 24, {DESK}}},
        },
    [HC_ROOM_SERVERS] =
        {
            .where = "in the server room",
            .walls = "wall=servers",
            .ends = "wall=screens",
            .inside = "floor=tile#607090 ceiling=ducts light=#445480",
            .sign = "wall=screens lamp=#4078c0 reach=1",
            .lamp = "ceiling=lamp#80b8ff lamp=#70b0ff reach=4",
            .lamp_spacing = 4,
            .furniture = {{HC_ARRANGE_ROWS, '#', 1, 2, 1, {"wall=servers"}},
                          {HC_ARRANGE_SCATTER, '=', 1, 1, 20, {DESK}}},
        },
    [HC_ROOM_MESS] =
        {
            .where = "in the mess",
            .walls = "wall=partition",
            .ends = "wall=shelves",
            .inside = "floor=tile#e0c8a0 ceiling=ceiling light=#686064",
            .sign = "wall=strip#ffd8a8 lamp=#b08850 reach=1",
            .lamp = "ceiling=lamp lamp=#ffe4b8 reach=4.5",
            .lamp_spacing = 4,
            .window_run = 3,
            .furniture = {{HC_ARRANGE_ROWS, '=', 1, 2, 1, {TABLE}}, {HC_ARRANGE_SCATTER, 'f', 1, 1, 20, {0}}},
        },
    [HC_ROOM_STORES] =
        {
            .where = "in the stores",
            .walls = "wall=shelves",
            .ends = "wall=lockers",
            .inside = "floor=plate ceiling=ducts light=#4c506c",
            .sign = "wall=lockers",
            .lamp = "ceiling=lamp lamp=#ffd090 reach=3.5",
            .lamp_spacing = 6,
            .furniture = {{HC_ARRANGE_ROWS, '=', 2, 1, 1, {CRATE}}, {HC_ARRANGE_SCATTER, 'o', 1, 1, 12, {0}}},
        },
    [HC_ROOM_GARDEN] =
        {
            .where = "in the garden",
            .walls = "wall=partition#b8e0b8",
            .ends = "wall=pipes#b8e0b8",
            .inside = "floor=grate#a8d0a0 ceiling=ceiling light=#507858",
            .sign = "wall=strip#a8f0b0 lamp=#50a060 reach=1",
            .lamp = "ceiling=lamp#f0b0ff lamp=#f0d0ff reach=4",
            .lamp_spacing = 3,
            .window_run = 3,
            .furniture = {{HC_ARRANGE_SIDES, 'f', 1, 1, 0, {0}}, {HC_ARRANGE_ROWS, 'f', 1, 1, 1, {0}}},
        },
};
