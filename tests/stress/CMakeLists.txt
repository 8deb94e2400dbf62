# For scripts/stress and scripts/test, which build each by name.

foreach(name golden threads soak coop solvable puzzles)
    add_executable(stress_${name} EXCLUDE_FROM_ALL ${name}.c)
    target_link_libraries(stress_${name} PRIVATE hullcast_whole)
endforeach()

target_sources(stress_coop PRIVATE ../unit/support/support_files.c "${PROJECT_SOURCE_DIR}/apps/desktop/bench/link_simulator.c")
target_include_directories(stress_coop PRIVATE ../unit/support "${PROJECT_SOURCE_DIR}/apps/desktop")
target_sources(stress_puzzles PRIVATE ../unit/support/support_puzzles.c)
target_include_directories(stress_puzzles PRIVATE ../unit/support)

if(HULLCAST_TESTS AND HULLCAST_SANITIZE)
    set_target_properties(stress_soak stress_coop stress_solvable PROPERTIES EXCLUDE_FROM_ALL OFF)
    # On the last two, a pushwall meets a survivor, and the player is put where one has come to rest.
    add_test(NAME soak COMMAND stress_soak 1 2 17 349)
    add_test(NAME coop_sequences COMMAND stress_coop 5001 20)
    add_test(NAME solvable COMMAND stress_solvable 1 100)
endif()
