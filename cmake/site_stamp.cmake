# Writes a hash of all that the site is made from, by which the package's build knows a stale site.
#
#     cmake -DOUTPUT=FILE -P site_stamp.cmake

cmake_minimum_required(VERSION 3.18)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
file(GLOB_RECURSE sources RELATIVE "${root}" "${root}/apps/web/*" "${root}/content/*" "${root}/include/*" "${root}/src/*")
list(FILTER sources EXCLUDE REGEX "/[.]|/__pycache__/|~$")
foreach(source ${sources})
    file(SHA256 "${root}/${source}" hash)
    string(SHA256 stamp "${stamp}${source}${hash}")
endforeach()
file(WRITE "${OUTPUT}" "${stamp}\n")
