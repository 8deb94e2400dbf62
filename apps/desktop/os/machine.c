/* Finds the built site, and this machine's address. */
#include "os/machine.h"

#include <SDL.h>
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include "base/error.h"

bool machine_find_site(machine_path *folder, hc_error *error) {
    static const char *const PLACES[] = {"../share/hullcast/web", "web"};
    char *program_folder = SDL_GetBasePath();
    machine_path index;
    bool found = false;
    for (int i = 0; i < HC_COUNT(PLACES) && !found; i++) {
        SDL_snprintf(folder->text, sizeof folder->text, "%s%s", program_folder ? program_folder : "/",
                     PLACES[i]);
        SDL_snprintf(index.text, sizeof index.text, "%s/index.html", folder->text);
        found = access(index.text, R_OK) == 0;
    }
    SDL_free(program_folder);
    return found || hc_fail(error, HC_ERROR_SYSTEM, "the site is not built (scripts/build makes it): no %s",
                            index.text);
}

machine_path machine_address(void) {
    machine_path address = {MACHINE_LOOPBACK};
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all)) return address;
    for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET ||
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
            continue;
        inet_ntop(AF_INET, &((const struct sockaddr_in *)each->ifa_addr)->sin_addr, address.text,
                  sizeof address.text);
        break;
    }
    freeifaddrs(all);
    return address;
}
