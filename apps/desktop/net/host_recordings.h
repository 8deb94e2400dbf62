/* `host --record`: a file for each run, written from the server's thread. */
#ifndef DESKTOP_NET_HOST_RECORDINGS_H
#define DESKTOP_NET_HOST_RECORDINGS_H

#include "files/recording_writer.h"
#include "net/host.h"

/* Starts zeroed, except for the first two. */
typedef struct host_recordings {
    recording_names names;
    hc_wolf_source wolf; /* of the host's own level */
    timestamp started_at;
    recording_writer writer;
    bool has_told;      /* of a failure in this run */
    bool has_lost_run;  /* whose last save failed */
    hc_error last_loss; /* and why */
} host_recordings;

hc_host_recordings host_recordings_sink(host_recordings *recordings);

#endif
