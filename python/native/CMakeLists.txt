# The library that the Python package loads: the engine's public calls, and the few in glue.h.

file(GLOB sources CONFIGURE_DEPENDS *.c)
get_target_property(objects hullcast_whole SOURCES)
add_library(hullcast_python MODULE ${sources} ${objects})
set_target_properties(hullcast_python PROPERTIES PREFIX "" OUTPUT_NAME libhullcast SUFFIX .so)
target_include_directories(hullcast_python PRIVATE "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}")
target_link_libraries(hullcast_python PRIVATE m ${CMAKE_THREAD_LIBS_INIT})
if(APPLE)
    target_link_options(hullcast_python PRIVATE LINKER:-dead_strip)
else()
    target_link_options(hullcast_python PRIVATE LINKER:--gc-sections,-Bsymbolic)
endif()
if(SKBUILD)
    install(TARGETS hullcast_python DESTINATION hullcast)
    # The console, for DOOM. It does without the WebAssembly modules.
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/apps/web/site/" DESTINATION hullcast/site
        REGEX "/(bench|gpu|index[.]html|bench[.]html)$|[.](json|memory)$" EXCLUDE)
endif()
