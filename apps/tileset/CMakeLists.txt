# The target tiled_tileset writes the tileset in examples/tiled again from the game's art.

find_package(PkgConfig REQUIRED)
pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)

add_executable(make_tileset EXCLUDE_FROM_ALL make_tileset.c)
target_link_libraries(make_tileset PRIVATE hullcast_whole PkgConfig::png)
add_custom_target(tiled_tileset COMMAND make_tileset WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/examples/tiled")
