/* WAV and Ogg Vorbis decoding, on SDL and libvorbisfile. */
#ifndef DESKTOP_FILES_SOUND_CODEC_H
#define DESKTOP_FILES_SOUND_CODEC_H

#include "hullcast/level.h"

/* An effect, whole. One past the limits is refused from its header. */
bool sound_decode(const void *bytes, size_t size, hc_pcm *pcm, hc_error *error);

/* Whether music can be played, as far as its headers tell. */
bool sound_check_music(const void *bytes, size_t size, hc_error *error);

/* A sound that is decoded as it is read. */
typedef struct sound_stream sound_stream;

/* The bytes must outlive it. `format` gets all but its samples. */
sound_stream *sound_stream_open(const void *bytes, size_t size, hc_pcm *format, hc_error *error);
void sound_stream_close(sound_stream *stream);

/* Returns how many frames it gave, which may be fewer: 0 at the end, and -1 if the file is damaged. */
int sound_stream_read(sound_stream *stream, int16_t *samples, int frames);
bool sound_stream_rewind(sound_stream *stream);

#endif
