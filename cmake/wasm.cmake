# A toolchain file for the browser build: clang, lld and wasi-libc. Name another clang with
# -DCMAKE_C_COMPILER, and a wasi-libc that clang does not find by itself with -DCMAKE_SYSROOT.

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
if(NOT CMAKE_C_COMPILER)
    set(CMAKE_C_COMPILER clang)
endif()
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_FLAGS_INIT -msimd128)

# clang 14's automatic vectorising gives wrong results for WebAssembly, which changes the state hash.
# The loops that matter are vectors by hand. These are not among the flags above, where -O3 would undo them.
add_compile_options(-fno-vectorize -fno-slp-vectorize)
# Every browser that has SIMD has these, and they make the code smaller.
add_compile_options(-mbulk-memory -mnontrapping-fptoint -msign-ext)
