# Prints what the *.txt files here hold. scripts/test builds it, and tests/cli/test_golden.py compares.

add_executable(golden EXCLUDE_FROM_ALL main.c play.c game.c ../unit/support/support_files.c)
target_include_directories(golden PRIVATE ../unit/support)
target_link_libraries(golden PRIVATE hullcast_whole)
