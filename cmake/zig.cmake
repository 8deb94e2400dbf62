# A toolchain file for the browser build with `zig cc`, which brings its own linker and libc. Name the program with
# -DHULLCAST_ZIG. Its modules are larger than clang's, since its linker takes none of the options that shrink them.

set(HULLCAST_ZIG zig CACHE FILEPATH "The zig program")
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES HULLCAST_ZIG)
set(CMAKE_C_COMPILER "${HULLCAST_ZIG}" cc)
include("${CMAKE_CURRENT_LIST_DIR}/wasm.cmake")

# A trial link would build libc once more, with other options.
set(CMAKE_C_COMPILER_WORKS ON)
set(CMAKE_C_ABI_COMPILED ON)
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)
add_compile_options(-g0)
