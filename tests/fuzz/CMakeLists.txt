# With HULLCAST_FUZZ each is a libFuzzer program, for scripts/fuzz. Otherwise it is a test that replays its corpus.

add_library(fuzz_support STATIC fuzz.c)
target_link_libraries(fuzz_support PUBLIC test_support test_json hullcast_tiled hullcast_games)

file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${targets})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE fuzz_support)
    if(HULLCAST_FUZZ)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        string(REPLACE fuzz_ corpus/ folder ${name})
        file(GLOB corpus CONFIGURE_DEPENDS ${folder}/*)
        target_sources(${name} PRIVATE replay.c)
        add_test(NAME ${name} COMMAND ${name} ${corpus})
    endif()
endforeach()
