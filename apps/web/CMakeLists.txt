# The static site: the files in site/ as they are, and a WebAssembly module each for the game and the console.

set(HULLCAST_SITE "${PROJECT_BINARY_DIR}/web" CACHE PATH "Where the static site goes")

# Only what runs for each ray or pixel is built for speed, and the rest for size. The toolchain file says
# why it must not be vectorised.
foreach(part level pilot import campaign drive record net env game)
    target_compile_options(hullcast_${part} PRIVATE "SHELL:-Oz -fno-vectorize -fno-slp-vectorize")
endforeach()
foreach(part base mind sim art)
    target_compile_options(hullcast_${part} PRIVATE "SHELL:-Os -fno-vectorize -fno-slp-vectorize")
endforeach()

# EXPORTS are what the page calls directly. The sources export the rest.
function(hullcast_module name)
    cmake_parse_arguments(module "" "" "SOURCES;EXPORTS" ${ARGN})
    # The objects, not their archive: indexing one of WebAssembly needs llvm-ar, which clang does not bring.
    get_target_property(objects hullcast_whole SOURCES)
    add_executable(web_${name} common.c ${module_SOURCES} ${objects})
    set_target_properties(web_${name} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${HULLCAST_SITE}")
    target_include_directories(web_${name} PRIVATE "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
    set(exports malloc free hc_level_is_builtin hc_wolf3d_wants hc_wolf3d_open hc_texture_check_size ${module_EXPORTS})
    list(TRANSFORM exports PREPEND "LINKER:--export=")
    # With the stack first, an overflow traps and cannot run over data.
    target_link_options(web_${name} PRIVATE -mexec-model=reactor
        LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576 ${exports})
endfunction()

hullcast_module(hullcast SOURCES bridge.c EXPORTS
    hc_game_destroy hc_game_resize hc_game_key hc_game_mouse_at hc_game_mouse_button hc_game_mouse_wheel
    hc_game_mouse_moved hc_game_touch hc_game_interrupt hc_game_reduce_motion hc_game_advance hc_game_mix hc_game_wants
    hc_game_full_screen_changed hc_game_caption hc_game_notice hc_game_level_name hc_game_difficulty
    hc_game_client hc_game_name hc_game_set_name hc_client_line hc_client_opened hc_client_closed hc_client_receive)
hullcast_module(console SOURCES console.c page_json.c EXPORTS hc_recording_check_size
    hc_model_poll hc_model_is_calling hc_model_receive hc_model_lose)

add_custom_target(hullcast_site ALL COMMAND ${CMAKE_COMMAND} -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/site" "${HULLCAST_SITE}")
