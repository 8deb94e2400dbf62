/* The secret that a player's seats belong to. It is stored beside the career. */
#ifndef HC_NET_SECRET_H
#define HC_NET_SECRET_H

#include "base/storage.h"

/* The one that is stored. With none, it is `fresh`, which must be random bits, and that is then stored. */
uint64_t hc_secret_load(const hc_storage *storage, uint64_t fresh);

#endif
