/* Runs in the build, and writes a module as the C data that unpack.h declares: pack MODULE.wasm OUTPUT.c */
#include "coder.h"

#include <stdio.h>

enum { MAX_SIZE = 16 << 20 };

int main(int argc, char **argv) {
    static uint8_t module[MAX_SIZE], packed[2 * MAX_SIZE];
    FILE *in = argc == 3 ? fopen(argv[1], "rb") : NULL;
    uint32_t size = in ? (uint32_t)fread(module, 1, MAX_SIZE, in) : 0;
    FILE *out = size && size < MAX_SIZE ? fopen(argv[2], "w") : NULL;
    if (!out) {
        fputs("pack: needs a module of under 16 MiB that it can read, and a file that it can write\n",
              stderr);
        return 1;
    }
    uint32_t packed_size = web_code_module(module, size, packed, true);
    fputs("#include \"unpack.h\"\nuint8_t web_packed[] = \"", out);
    for (uint32_t i = 0; i < packed_size; i++) fprintf(out, "\\x%x", packed[i]);
    fprintf(out, "\";\nconst uint32_t WEB_UNPACKED_SIZE = %u;\nuint8_t web_unpacked[%u];\n", size, size);
    return fclose(out) != 0;
}
