# The hullcast program: the command line, the window and the server.

find_package(PkgConfig REQUIRED)
pkg_check_modules(desktop REQUIRED IMPORTED_TARGET sdl2 libpng jansson libwebsockets libcurl yaml-0.1 vorbisfile)

include("${PROJECT_SOURCE_DIR}/cmake/starter.cmake")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

add_executable(hullcast_program ${sources})
set_target_properties(hullcast_program PROPERTIES
    OUTPUT_NAME hullcast RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(hullcast_program PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/generated")
target_compile_definitions(hullcast_program PRIVATE _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)
# SDL.h would bring in every x86 intrinsic, which takes longer to read than most of our files.
target_compile_definitions(hullcast_program PRIVATE SDL_DISABLE_IMMINTRIN_H)
target_link_libraries(hullcast_program PRIVATE hullcast_whole hullcast_tiled hullcast_games hullcast::gpu PkgConfig::desktop)
# No test runs the sanitized program, and it compiles faster so.
target_compile_options(hullcast_program PRIVATE $<$<BOOL:${HULLCAST_SANITIZE}>:-O0>)
