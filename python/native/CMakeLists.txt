# The library that the Python package loads: the engine's public calls, and the few in glue.h.

file(GLOB sources CONFIGURE_DEPENDS *.c)
get_target_property(objects hullcast_whole SOURCES)
add_library(hullcast_python MODULE ${sources} ${objects} kernel_source.c)
set_target_properties(hullcast_python PROPERTIES PREFIX "" OUTPUT_NAME libhullcast SUFFIX .so)
target_include_directories(hullcast_python PRIVATE . "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}")
target_link_libraries(hullcast_python PRIVATE m ${CMAKE_THREAD_LIBS_INIT})
if(APPLE)
    target_link_options(hullcast_python PRIVATE LINKER:-dead_strip)
else()
    target_link_options(hullcast_python PRIVATE LINKER:--gc-sections,-Bsymbolic)
endif()

# Python's view of the headers. The interpreter is the one that is building the package.
find_package(Python REQUIRED COMPONENTS Interpreter)
file(GLOB headers CONFIGURE_DEPENDS *.h "${PROJECT_SOURCE_DIR}/include/hullcast/*.h" "${PROJECT_SOURCE_DIR}/src/files/*.h"
    "${PROJECT_SOURCE_DIR}/src/env/device/feed.h")
separate_arguments(compiler NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS}")
add_custom_command(OUTPUT _lib.py DEPENDS generate.py ${headers} VERBATIM
    COMMAND Python::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/generate.py" _lib.py "${CMAKE_C_COMPILER}" ${compiler})
add_custom_target(hullcast_bindings ALL DEPENDS _lib.py)

# The CUDA kernel's source is inside the library, so the two cannot be of different builds.
# Whatever else it includes is in one of the objects too.
add_custom_command(OUTPUT kernel_source.c DEPENDS embed_kernel.py "${PROJECT_SOURCE_DIR}/src/engine/render/cuda/kernel.cu"
    ${objects} VERBATIM
    COMMAND Python::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/embed_kernel.py" kernel_source.c)

if(SKBUILD)
    install(TARGETS hullcast_python DESTINATION hullcast)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/_lib.py" DESTINATION hullcast)
    set(site_options -G "${CMAKE_GENERATOR}" "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}")
    if(NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_C_COMPILER_ARG1)
        list(APPEND site_options "-DHULLCAST_HOST_CC=${CMAKE_C_COMPILER}")
    endif()
    add_custom_target(hullcast_wheel_site ALL VERBATIM
        COMMAND Python::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/wheel_site.py" site "${CMAKE_COMMAND}" ${site_options})
    install(DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/site" DESTINATION hullcast)
endif()
