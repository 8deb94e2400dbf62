# Each folder is compiled as a part of its own, so that a test can link some without the rest.

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    set(wide_x86 ON)
endif()

function(hullcast_objects target)
    add_library(${target} OBJECT ${ARGN})
    target_include_directories(${target} PRIVATE
        "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src" "${PROJECT_BINARY_DIR}/generated")
    target_compile_definitions(${target} PRIVATE $<$<BOOL:${wide_x86}>:HC_WIDE_X86>)
endfunction()

# Sets hullcast_<folder>_objects. A file named *_wide.c is compiled once for each vector width.
function(hullcast_part folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    file(GLOB wide_sources CONFIGURE_DEPENDS ${folder}/*_wide.c)
    if(NOT sources)
        return()
    endif()
    hullcast_objects(hullcast_${folder} ${sources})
    set(objects $<TARGET_OBJECTS:hullcast_${folder}>)
    if(wide_sources AND wide_x86)
        hullcast_objects(hullcast_${folder}_avx2 ${wide_sources})
        target_compile_options(hullcast_${folder}_avx2 PRIVATE -mavx2)
        target_compile_definitions(hullcast_${folder}_avx2 PRIVATE HC_LANES=8)
        hullcast_objects(hullcast_${folder}_avx512 ${wide_sources})
        target_compile_options(hullcast_${folder}_avx512 PRIVATE -mavx512f -mavx512bw -mavx512dq -mavx512vl)
        target_compile_definitions(hullcast_${folder}_avx512 PRIVATE HC_LANES=16)
        list(APPEND objects
            $<TARGET_OBJECTS:hullcast_${folder}_avx2> $<TARGET_OBJECTS:hullcast_${folder}_avx512>)
    endif()
    set(hullcast_${folder}_objects ${objects} CACHE INTERNAL "")
endfunction()

# A static library of the named parts.
function(hullcast_library target)
    add_library(${target} STATIC)
    foreach(folder ${ARGN})
        target_sources(${target} PRIVATE ${hullcast_${folder}_objects})
    endforeach()
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C)
    target_include_directories(${target} PUBLIC
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
    target_link_libraries(${target} PUBLIC m ${CMAKE_THREAD_LIBS_INIT})
endfunction()

# Makes generated/NAME.inc, which is a file's bytes as an initialiser.
function(hullcast_embed path)
    get_filename_component(name ${path} NAME)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/${name}.inc" CONTENT "${bytes}\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endfunction()

# The built-in levels are ordinary level files.
file(GLOB level_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/levels/*.level")
foreach(level_file ${level_files})
    hullcast_embed(${level_file})
endforeach()

set(engine_parts base grid mind level sim check art render gpu pilot import campaign drive record net env doom)
if(NOT CMAKE_C_COMPILER_TARGET MATCHES "^wasm")
    set(THREADS_PREFER_PTHREAD_FLAG ON)
    find_package(Threads REQUIRED)
    list(APPEND engine_parts threads files)
endif()
foreach(folder ${engine_parts} game)
    hullcast_part(${folder})
endforeach()

if(TARGET hullcast_files)
    target_compile_definitions(hullcast_files PRIVATE _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)
    if(SKBUILD)
        # The Python package calls these, though they are not public.
        set_target_properties(hullcast_files PROPERTIES C_VISIBILITY_PRESET default)
    endif()
endif()

hullcast_library(hullcast ${engine_parts})
add_library(hullcast::hullcast ALIAS hullcast)

# The engine and the game, with their inner headers: for the hosts and the tests.
hullcast_library(hullcast_whole ${engine_parts} game)
target_include_directories(hullcast_whole PUBLIC "${PROJECT_SOURCE_DIR}/src")
