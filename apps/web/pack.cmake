# Writes a module, compressed with xz, as the C data that unpack.h declares.
#
#     cmake -DMODULE=FILE -DOUTPUT=FILE.c -P pack.cmake

file(ARCHIVE_CREATE OUTPUT "${OUTPUT}.xz" PATHS "${MODULE}" FORMAT raw COMPRESSION XZ)
file(SIZE "${MODULE}" size)
file(READ "${OUTPUT}.xz" hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
file(WRITE "${OUTPUT}" "#include \"unpack.h\"
const uint8_t WEB_PACKED[] = \"${bytes}\";
const size_t WEB_UNPACKED_SIZE = ${size};
uint8_t web_unpacked[${size}];
")
