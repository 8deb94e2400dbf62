# What `cmake --install` and CPack take: the library, and the program with its site and manual page.

include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/hullcast")

install(TARGETS hullcast hullcast_gpu_native EXPORT hullcast)
install(DIRECTORY include/hullcast TYPE INCLUDE)
install(EXPORT hullcast NAMESPACE hullcast:: FILE hullcast-config.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(hullcast-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/hullcast-config-version.cmake" DESTINATION "${package_folder}")

# By relative paths, so that it holds under any prefix.
file(RELATIVE_PATH headers "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/hullcast.pc.in hullcast.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/hullcast.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES LICENSE TYPE DOC RENAME copyright)

if(HULLCAST_PROGRAM)
    file(RELATIVE_PATH libraries "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
    set_target_properties(hullcast_program PROPERTIES INSTALL_RPATH "$ORIGIN/${libraries}/hullcast")
    install(TARGETS hullcast_program)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/web" DESTINATION share/hullcast OPTIONAL)
    install(DIRECTORY docs/ TYPE DOC PATTERN "*.py" EXCLUDE)
    if(NOT CMAKE_CROSSCOMPILING)
        install(CODE "set(program \"$<TARGET_FILE:hullcast_program>\")
                      set(page \"${PROJECT_BINARY_DIR}/hullcast.6\")")
        install(SCRIPT cmake/manual.cmake)
        install(FILES "${PROJECT_BINARY_DIR}/hullcast.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
    endif()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Hullcast project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Stealth shooter, and the ray-casting library under it")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
