/* Stands in for libFuzzer: runs each file that is named, whole and cut short. */
#include <stdio.h>

#include "fuzz.h"

int main(int count, char **names) {
    enum { CUTS = 4 };
    static char content[1 << 20];
    for (int i = 1; i < count; i++) {
        FILE *file = fopen(names[i], "rb");
        REQUIRE(file);
        size_t size = fread(content, 1, sizeof content, file);
        fclose(file);
        for (size_t cut = CUTS; cut > 0; cut--) {
            size_t kept = size * cut / CUTS;
            char *exact = memcpy(malloc(kept + !kept), content, kept);
            LLVMFuzzerTestOneInput(exact, kept);
            free(exact);
        }
    }
    return count < 2;
}
