# A game's folder or zip, and its export. A library of its own, since the engine needs nothing but libc.

find_package(PkgConfig REQUIRED)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET GLOBAL libzip>=1.6)

file(GLOB sources CONFIGURE_DEPENDS *.c)

add_library(hullcast_games STATIC ${sources})
target_compile_definitions(hullcast_games PRIVATE _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)
target_link_libraries(hullcast_games PUBLIC hullcast_whole PRIVATE PkgConfig::zip)
