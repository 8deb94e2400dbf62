/* Where the site's files are, and the address at which others can reach this machine. */
#ifndef DESKTOP_OS_MACHINE_H
#define DESKTOP_OS_MACHINE_H

#include "hullcast/base.h"

#define MACHINE_LOOPBACK "127.0.0.1"

typedef struct machine_path {
    char text[4096];
} machine_path;

/* Beside the program in a build, or under its prefix once installed. On failure it gives the expected
 * place. */
bool machine_find_site(machine_path *folder, hc_error *error);

/* Its first IPv4 address on a network, or else loopback's. */
machine_path machine_address(void);

#endif
