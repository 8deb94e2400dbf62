# For scripts/stress, which builds each by name.

foreach(name golden threads soak)
    add_executable(stress_${name} EXCLUDE_FROM_ALL ${name}.c)
    target_include_directories(stress_${name} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(stress_${name} PRIVATE hullcast)
endforeach()

if(HULLCAST_TESTS AND HULLCAST_SANITIZE)
    set_target_properties(stress_soak PROPERTIES EXCLUDE_FROM_ALL OFF)
    add_test(NAME soak COMMAND stress_soak 4)
endif()
