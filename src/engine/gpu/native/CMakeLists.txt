# hullcast::gpu. Without wgpu-native it still links, and says that it has no GPU.

set(HULLCAST_WGPU "" CACHE PATH "Where wgpu-native 27 and its headers are installed, if not with the system's")
find_library(wgpu_library wgpu_native HINTS "${HULLCAST_WGPU}/lib")
find_path(wgpu_headers wgpu.h HINTS "${HULLCAST_WGPU}/include" PATH_SUFFIXES webgpu)

add_library(hullcast_gpu_native STATIC)
add_library(hullcast::gpu ALIAS hullcast_gpu_native)
set_target_properties(hullcast_gpu_native PROPERTIES OUTPUT_NAME hullcast_gpu EXPORT_NAME gpu)
target_include_directories(hullcast_gpu_native PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(hullcast_gpu_native PUBLIC hullcast)

if(HULLCAST_GPU AND wgpu_library AND wgpu_headers)
    hullcast_embed("${PROJECT_SOURCE_DIR}/src/engine/gpu/cast.wgsl")
    target_sources(hullcast_gpu_native PRIVATE wgpu.c abort_guard.c)
    target_compile_definitions(hullcast_gpu_native PRIVATE _XOPEN_SOURCE=700)
    target_include_directories(hullcast_gpu_native SYSTEM PRIVATE "${wgpu_headers}")
    # No distribution has wgpu-native, so it is installed with us.
    get_filename_component(wgpu_name "${wgpu_library}" NAME)
    set(wgpu_folder "${CMAKE_INSTALL_LIBDIR}/hullcast")
    target_link_libraries(hullcast_gpu_native PRIVATE
        "$<BUILD_INTERFACE:${wgpu_library}>" "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${wgpu_folder}/${wgpu_name}>")
    if(top_level)
        install(FILES "${wgpu_library}" DESTINATION "${wgpu_folder}")
    endif()
else()
    target_sources(hullcast_gpu_native PRIVATE absent.c)
endif()
