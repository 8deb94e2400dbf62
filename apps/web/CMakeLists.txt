# The static site: the files in site/ as they are, the script of game/, the page that `hullcast export` fills in, and a
# WebAssembly module each for the game, the console and the benchmark.

set(HULLCAST_SITE "${PROJECT_BINARY_DIR}/web" CACHE PATH "Where the static site goes")

# Only the cast and the painting are built for speed. The rest is built for size, and optimised again as a whole when
# it is linked: that passes small structs as numbers, not through memory, and merges equal functions.
# Plain code packs best, so partial redundancy elimination and strength reduction are off. So is inlining, at the link
# and in code that seldom runs. The toolchain file says why nothing may be vectorised.
set(for_size -Oz -flto -mllvm -enable-pre=false -mllvm -enable-load-pre=false)
set(link_passes -enable-merge-functions -enable-pre=false -enable-load-pre=false -disable-lsr -inline-threshold=-20000
    -vectorize-loops=false -interleave-loops=false -vectorize-slp=false)
list(JOIN link_passes ",-mllvm," link_passes)
set(lto -flto)
set(without_main -nostartfiles LINKER:--no-entry)
set(link_for_size LINKER:-O2,--compress-relocations,--stack-first -Wl,-mllvm,${link_passes})
if(HULLCAST_ZIG)
    # Its driver refuses most options for the linker, and always puts the stack first.
    set(for_size -Oz)
    set(lto "")
    set(without_main -mexec-model=reactor)
    set(link_for_size "")
endif()
file(GLOB_RECURSE sources "${PROJECT_SOURCE_DIR}/src/*.c" "${PROJECT_SOURCE_DIR}/content/*.c")
foreach(source ${sources})
    set(optimise ${for_size})
    if(source MATCHES "(_wide|/cast|/cameras|/gpu_bench)[.]c$")
        set(optimise -O3)
    elseif(source MATCHES "/render/canvas[.]c$")
        set(optimise -Oz) # without strength reduction, its loops over pixels add 6% to a frame
    elseif(source MATCHES "/src/(game/(campaign|session|settings|input)|engine/(kinds|level|save)|import|package|net)/")
        list(APPEND optimise -fno-inline-functions)
    endif()
    set_source_files_properties(${source} DIRECTORY "${PROJECT_SOURCE_DIR}/src" PROPERTIES
        COMPILE_OPTIONS "${optimise};-fno-vectorize;-fno-slp-vectorize")
endforeach()

# EXPORTS are what the page calls directly. The sources export the rest.
function(hullcast_module name)
    cmake_parse_arguments(module "" "" "SOURCES;EXPORTS" ${ARGN})
    # The objects, not their archive: indexing one of WebAssembly needs llvm-ar, which clang does not bring.
    get_target_property(objects hullcast_whole SOURCES)
    add_executable(web_${name} common.c files.c ${module_SOURCES} ${objects})
    set_target_properties(web_${name} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${HULLCAST_SITE}")
    target_include_directories(web_${name} PRIVATE "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}")
    target_compile_options(web_${name} PRIVATE "SHELL:-Oz ${lto} -fno-vectorize -fno-slp-vectorize")
    set(exports malloc free ${module_EXPORTS})
    list(TRANSFORM exports PREPEND "LINKER:--export=")
    # With the stack first, an overflow traps and cannot run over data.
    target_link_options(web_${name} PRIVATE -mexec-model=reactor
        LINKER:--strip-all,-z,stack-size=1048576 ${link_for_size} ${exports})
endfunction()

set(level_calls hc_level_is_builtin hc_wolf3d_wants hc_wolf3d_open)
set(feed_calls hc_dispatcher_create hc_dispatcher_destroy hc_dispatcher_buffer_size hc_dispatcher_next hc_dispatcher_take)
set(package_calls hc_package_destroy hc_package_check hc_package_file_at hc_package_first_error hc_package_name)
hullcast_module(game SOURCES bridge.c made_game.c EXPORTS ${level_calls} ${feed_calls} ${package_calls}
    hc_game_fill_cast hc_game_lose_gpu
    hc_game_destroy hc_game_resize hc_game_key hc_game_mouse_at hc_game_mouse_button hc_game_mouse_wheel
    hc_game_mouse_moved hc_game_touch hc_game_interrupt hc_game_reduce_motion hc_game_advance hc_game_mix hc_game_wants
    hc_game_show_warnings hc_game_reserve hc_game_name_key hc_game_takes_tab hc_game_has_stake
    hc_game_screen_name hc_game_request_close hc_game_job_board
    hc_game_full_screen_changed hc_game_caption hc_game_notice hc_game_level_name hc_game_difficulty
    hc_game_client hc_game_name hc_game_set_name hc_client_link_id hc_client_opened hc_client_closed hc_client_receive
    hc_client_update hc_client_set_watching hc_game_join_with_code hc_game_import_career
    hc_client_take_bundle hc_client_give_game hc_bundle_destroy hc_game_is_visiting)
set_target_properties(web_game PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
# The packer runs on the machine that builds.
find_program(HULLCAST_HOST_CC NAMES cc clang REQUIRED)
set(packer_sources "${CMAKE_CURRENT_SOURCE_DIR}/pack/pack.c" "${CMAKE_CURRENT_SOURCE_DIR}/pack/coder.c")
add_custom_command(OUTPUT packer DEPENDS ${packer_sources} pack/coder.h VERBATIM
    COMMAND "${HULLCAST_HOST_CC}" -O2 ${packer_sources} -o packer)
add_custom_command(OUTPUT packed.c DEPENDS web_game "${CMAKE_CURRENT_BINARY_DIR}/packer" VERBATIM
    COMMAND ./packer game.wasm packed.c)
# Never built: it puts the file in compile_commands.json, for clang-tidy.
add_library(web_packer OBJECT EXCLUDE_FROM_ALL pack/pack.c)
add_executable(web_hullcast pack/unpack.c pack/coder.c packed.c)
set_target_properties(web_hullcast PROPERTIES OUTPUT_NAME hullcast SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${HULLCAST_SITE}")
target_include_directories(web_hullcast PRIVATE . pack "${PROJECT_SOURCE_DIR}/include")
target_compile_options(web_hullcast PRIVATE "SHELL:-O2 -fno-vectorize -fno-slp-vectorize")
target_link_options(web_hullcast PRIVATE ${without_main} LINKER:--strip-all)
hullcast_module(console SOURCES console.c page_json.c EXPORTS ${level_calls} hc_recording_check_size
    hc_model_poll hc_model_is_calling hc_model_receive hc_model_connection_lost)
hullcast_module(bench SOURCES bench.c EXPORTS ${feed_calls}
    hc_gpu_bench_set_size hc_gpu_bench_set_sweeps hc_gpu_bench_cast_scalar hc_gpu_bench_cast_vector hc_gpu_bench_compare)
configure_file("${PROJECT_SOURCE_DIR}/src/engine/gpu/cast.wgsl" "${HULLCAST_SITE}/gpu/cast.wgsl" COPYONLY)

add_custom_target(hullcast_site ALL COMMAND ${CMAKE_COMMAND} -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/site" "${HULLCAST_SITE}")

file(GLOB scripts CONFIGURE_DEPENDS site/*.js site/style.css game/* export/*)
function(hullcast_bundle output entry page)
    add_custom_command(OUTPUT "${HULLCAST_SITE}/${output}" DEPENDS bundle.cmake ${scripts} VERBATIM
        COMMAND ${CMAKE_COMMAND} "-DENTRY=${CMAKE_CURRENT_SOURCE_DIR}/${entry}" "-DPAGE=${page}"
            "-DOUTPUT=${HULLCAST_SITE}/${output}" -P "${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake")
endfunction()

hullcast_bundle(main.js game/main.js "")
hullcast_bundle(export/index.html export/main.js "${CMAKE_CURRENT_SOURCE_DIR}/export/index.html")
add_custom_command(OUTPUT "${HULLCAST_SITE}/export/engine.wasm" DEPENDS web_hullcast VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:web_hullcast> "${HULLCAST_SITE}/export/engine.wasm")
add_custom_target(hullcast_scripts ALL
    DEPENDS "${HULLCAST_SITE}/main.js" "${HULLCAST_SITE}/export/index.html" "${HULLCAST_SITE}/export/engine.wasm")

add_custom_target(hullcast_stamp ALL VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DOUTPUT=${HULLCAST_SITE}/sources.txt" -P "${PROJECT_SOURCE_DIR}/cmake/site_stamp.cmake")
add_dependencies(hullcast_stamp web_hullcast web_console web_bench hullcast_site hullcast_scripts)
