# Each test_*.c is one cmocka program. support/ is shared by all of them.

find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET GLOBAL cmocka)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS test_*.c)
list(FILTER test_sources EXCLUDE REGEX "/alone/[^/]*$")
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)

add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC hullcast_whole PkgConfig::cmocka)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    $<TARGET_PROPERTY:hullcast_src_base,COMPILE_DEFINITIONS>)

foreach(source ${test_sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    # A test's own code takes longer to optimise than to run.
    target_compile_options(${name} PRIVATE $<$<CONFIG:Debug>:-O0>)
    add_test(NAME ${name} COMMAND ${name})
endforeach()

# The shareware's figures are JSON, and the test is skipped where its files are missing.
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
target_link_libraries(test_wolf_shareware PRIVATE PkgConfig::jansson)
set_tests_properties(test_wolf_shareware PROPERTIES SKIP_RETURN_CODE 77)

# The test packs maps as Tiled does.
pkg_check_modules(packers REQUIRED IMPORTED_TARGET zlib libzstd)
target_link_libraries(test_tiled PRIVATE hullcast_tiled PkgConfig::packers)

# If the mind called into the grid, a level or the sim, this would not link.
hullcast_library(hullcast_mind_alone STATIC "/(base|mind|kinds)$" "^$")
add_executable(test_mind alone/test_mind.c)
target_include_directories(test_mind PRIVATE support "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(test_mind PRIVATE hullcast_mind_alone PkgConfig::cmocka)
add_test(NAME test_mind COMMAND test_mind)

# These read recordings with the desktop's parser. If playback called into the sim, the second would not link.
add_library(test_json STATIC "${PROJECT_SOURCE_DIR}/apps/desktop/files/json_parser.c")
target_include_directories(test_json PUBLIC "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/apps/desktop")
target_link_libraries(test_json PUBLIC PkgConfig::jansson)
target_link_libraries(test_record PRIVATE test_json)
target_link_libraries(test_trigger_sharing PRIVATE test_json)
target_link_libraries(test_lights PRIVATE test_json)
target_link_libraries(test_model PRIVATE test_json)
target_link_libraries(test_moved_level PRIVATE test_json)
target_link_libraries(test_own_kinds PRIVATE test_json)
target_link_libraries(test_carried PRIVATE test_json)
target_link_libraries(test_coop_recording PRIVATE test_json)
hullcast_library(hullcast_no_sim STATIC . "/(sim|check|adapters|model|net|env)(/|$)|agents$")
add_executable(test_playback alone/test_playback.c "${PROJECT_SOURCE_DIR}/src/agents/model/plan.c")
target_include_directories(test_playback PRIVATE support)
target_compile_definitions(test_playback PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_playback PRIVATE test_json hullcast_no_sim PkgConfig::cmocka)
add_test(NAME test_playback COMMAND test_playback)

target_sources(test_support PRIVATE "${PROJECT_SOURCE_DIR}/apps/desktop/bench/link_simulator.c")
target_include_directories(test_support PUBLIC support "${PROJECT_SOURCE_DIR}/apps/desktop")
