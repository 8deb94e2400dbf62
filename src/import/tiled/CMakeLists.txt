# Tiled maps. A library of its own, since the engine needs nothing but libc.

find_package(PkgConfig REQUIRED)
pkg_check_modules(tiled REQUIRED IMPORTED_TARGET jansson libxml-2.0 zlib libzstd)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

add_library(hullcast_tiled STATIC ${sources})
target_link_libraries(hullcast_tiled PUBLIC hullcast_whole PRIVATE PkgConfig::tiled)
