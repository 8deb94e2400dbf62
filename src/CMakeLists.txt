# Each folder is compiled as a part of its own, so that a test can link some without the rest.

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    set(wide_x86 ON)
endif()

# A private header is named from src/, or as content/...
set(private_roots "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}")

function(hullcast_objects target)
    add_library(${target} OBJECT ${ARGN})
    target_include_directories(${target} PRIVATE
        "${PROJECT_SOURCE_DIR}/include" ${private_roots} "${PROJECT_BINARY_DIR}/generated")
    target_compile_definitions(${target} PRIVATE $<$<BOOL:${wide_x86}>:HC_WIDE_X86>)
endfunction()

# Sets hullcast_<folder>_objects. A file named *_wide.c is compiled once for each vector width.
function(hullcast_part folder)
    string(MAKE_C_IDENTIFIER hullcast_${folder} part)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.c")
    set(wide_sources ${sources})
    list(FILTER wide_sources INCLUDE REGEX "_wide[.]c$")
    hullcast_objects(${part} ${sources})
    set(objects $<TARGET_OBJECTS:${part}>)
    if(wide_sources AND wide_x86)
        hullcast_objects(${part}_avx2 ${wide_sources})
        target_compile_options(${part}_avx2 PRIVATE -mavx2)
        target_compile_definitions(${part}_avx2 PRIVATE HC_LANES=8)
        hullcast_objects(${part}_avx512 ${wide_sources})
        target_compile_options(${part}_avx512 PRIVATE -mavx512f -mavx512bw -mavx512dq -mavx512vl)
        target_compile_definitions(${part}_avx512 PRIVATE HC_LANES=16)
        list(APPEND objects $<TARGET_OBJECTS:${part}_avx2> $<TARGET_OBJECTS:${part}_avx512>)
    endif()
    set(${part}_objects ${objects} CACHE INTERNAL "")
endfunction()

# A library of the folders that match one regular expression, and not another.
function(hullcast_library target type wanted unwanted)
    add_library(${target} ${type})
    foreach(folder ${hullcast_folders})
        string(MAKE_C_IDENTIFIER hullcast_${folder} part)
        if(folder MATCHES "${wanted}" AND NOT folder MATCHES "${unwanted}")
            target_sources(${target} PRIVATE ${${part}_objects})
        endif()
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
file(GLOB level_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/content/hullcast/levels/*.level")
foreach(level_file ${level_files})
    hullcast_embed(${level_file})
endforeach()

# Tiled maps, games' zips and the native GPU need other libraries, and are built apart.
file(GLOB_RECURSE folders RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS *.c "${PROJECT_SOURCE_DIR}/content/*.c")
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
list(FILTER folders EXCLUDE REGEX "import/tiled|files/games|gpu/native")
if(CMAKE_C_COMPILER_TARGET MATCHES "^wasm")
    list(REMOVE_ITEM folders src/threads src/lidar src/files src/env/device content/benchmark)
else()
    set(THREADS_PREFER_PTHREAD_FLAG ON)
    find_package(Threads REQUIRED)
endif()
set(hullcast_folders ${folders} CACHE INTERNAL "")
foreach(folder ${folders})
    hullcast_part(${folder})
endforeach()

if(TARGET hullcast_src_files)
    target_compile_definitions(hullcast_src_files PRIVATE _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)
    if(SKBUILD)
        # The Python package calls these, though they are not public.
        set_target_properties(hullcast_src_files hullcast_src_env_device PROPERTIES C_VISIBILITY_PRESET default)
    endif()
endif()

hullcast_library(hullcast STATIC . "^(src/(game|net|env/device)|content/benchmark)")
add_library(hullcast::hullcast ALIAS hullcast)

# The engine and the game, with their inner headers: for the hosts and the tests.
hullcast_library(hullcast_whole ${whole_type} . "^$")
target_include_directories(hullcast_whole PUBLIC ${private_roots})
