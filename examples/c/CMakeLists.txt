# Against an installed Hullcast: cmake -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build

cmake_minimum_required(VERSION 3.18)
project(hullcast_examples LANGUAGES C)

find_package(hullcast REQUIRED)
find_package(SDL2 REQUIRED)

add_executable(scanner scanner.c)
target_link_libraries(scanner PRIVATE hullcast::hullcast)

foreach(game courtyard waves)
    add_executable(${game} ${game}.c host.c art.c)
    target_link_libraries(${game} PRIVATE hullcast::hullcast SDL2::SDL2)
endforeach()
