# Joins a JavaScript module and those that it imports into one script, without comments or indentation.
#
#     cmake -DENTRY=main.js -DOUTPUT=FILE [-DPAGE=index.html] -P bundle.cmake
#
# With a PAGE, the output is an exported game's page, with the script and its style sheets inside it.
# It knows the forms that this site uses: `import { a, b } from`, `import * as a from`, and `export` before a
# declaration. A dynamic import of "../site/NAME" stays a request for NAME.

cmake_minimum_required(VERSION 3.18)

function(read_stripped path result)
    file(READ "${path}" text)
    string(REGEX REPLACE "/\\*[^*]*\\*+([^*/][^*]*\\*+)*/" "" text "${text}")
    string(REGEX REPLACE "\n *// [^\n]*" "" text "${text}")
    string(REGEX REPLACE "\n[ \n]+" "\n" text "\n${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Each module becomes a function that returns its exports, after those that it imports.
function(add_module path result)
    get_filename_component(folder "${path}" DIRECTORY)
    get_filename_component(name "${path}" NAME_WE)
    get_filename_component(prefix "${folder}" NAME)
    set(name "$${prefix}_${name}")
    set(${result} "${name}" PARENT_SCOPE)
    get_property(added GLOBAL PROPERTY added)
    if(path IN_LIST added)
        return()
    endif()
    set_property(GLOBAL APPEND PROPERTY added "${path}")

    read_stripped("${path}" text)
    while(text MATCHES "\nimport (\\* as )?([^\"]+) from \"([^\"]+)\"")
        set(statement "${CMAKE_MATCH_0}")
        set(binding "${CMAKE_MATCH_2}")
        get_filename_component(imported "${folder}/${CMAKE_MATCH_3}" ABSOLUTE)
        add_module("${imported}" exports)
        string(REPLACE "${statement}" "\nconst ${binding} = ${exports}" text "${text}")
    endwhile()
    set(declaration "\nexport (async function|function|class|const) ")
    string(REGEX MATCHALL "${declaration}[A-Za-z0-9_]+" exports "${text}")
    list(TRANSFORM exports REPLACE "${declaration}" "")
    list(JOIN exports ", " exports)
    string(REGEX REPLACE "${declaration}" "\n\\1 " text "${text}")
    string(REPLACE "import(\"../site/" "import(\"./" text "${text}")
    if(NOT path STREQUAL ENTRY)
        set(text "const ${name} = (() => {${text}return { ${exports} };\n})();\n")
    endif()
    set_property(GLOBAL APPEND_STRING PROPERTY script "${text}")
endfunction()

add_module("${ENTRY}" name)
get_property(output GLOBAL PROPERTY script)
if(PAGE)
    get_filename_component(folder "${PAGE}" DIRECTORY)
    file(READ "${PAGE}" page)
    string(REGEX REPLACE " *<!--[^>]*-->\n" "" page "${page}")
    while(page MATCHES "<link rel=\"stylesheet\" href=\"([^\"]+)\" />")
        set(link "${CMAKE_MATCH_0}")
        read_stripped("${folder}/${CMAKE_MATCH_1}" style)
        string(REPLACE "${link}" "<style>${style}</style>" page "${page}")
    endwhile()
    string(REPLACE "hullcast.wasm" "{{engine}}" output "${output}")
    string(REPLACE " src=\"main.js\">" ">\n${output}" output "${page}")
endif()
file(WRITE "${OUTPUT}" "${output}")
