/* An Ogg file is decoded a piece at a time. A WAV file is no smaller than its samples, so SDL loads it whole.
 */
#include "files/sound_codec.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

#include "base/error.h"
#include "base/maths.h"
#include "engine/assets/probe.h"

struct sound_stream {
    SDL_RWops *file;
    hc_pcm format;
    bool is_ogg;
    OggVorbis_File ogg;
    Uint8 *wav; /* as 16-bit samples */
    int wav_frames, wav_position;
};

static size_t read_bytes(void *into, size_t size, size_t count, void *file) {
    return SDL_RWread(file, into, size, count);
}

static int seek_bytes(void *file, ogg_int64_t offset, int whence) {
    return SDL_RWseek(file, offset, whence) < 0 ? -1 : 0;
}

static long tell_bytes(void *file) { return (long)SDL_RWtell(file); }

static bool open_ogg(sound_stream *stream, hc_error *error) {
    ov_callbacks callbacks = {read_bytes, seek_bytes, NULL, tell_bytes};
    stream->is_ogg = ov_open_callbacks(stream->file, &stream->ogg, NULL, 0, callbacks) == 0;
    if (!stream->is_ogg) return hc_fail(error, HC_ERROR_FORMAT, "a broken Ogg Vorbis file");
    for (int link = 0; link < ov_streams(&stream->ogg); link++) {
        const vorbis_info *info = ov_info(&stream->ogg, link);
        if (info->rate != stream->format.rate || info->channels != stream->format.channels)
            return hc_fail(error, HC_ERROR_FORMAT, "its rate or its channels change part of the way through");
    }
    return true;
}

static bool open_wav(sound_stream *stream, hc_error *error) {
    SDL_AudioSpec spec;
    SDL_AudioCVT conversion;
    Uint8 *loaded = NULL;
    Uint32 size;
    bool opened = SDL_LoadWAV_RW(stream->file, false, &spec, &loaded, &size) &&
                  SDL_BuildAudioCVT(&conversion, spec.format, spec.channels, spec.freq, AUDIO_S16SYS,
                                    (Uint8)stream->format.channels, spec.freq) >= 0;
    if (opened) stream->wav = SDL_realloc(loaded, (size_t)size * (size_t)conversion.len_mult + 1);
    if (!stream->wav) SDL_FreeWAV(loaded);
    conversion.buf = stream->wav;
    conversion.len = opened ? (int)size : 0;
    if (!stream->wav || SDL_ConvertAudio(&conversion) != 0)
        return hc_fail(error, HC_ERROR_FORMAT, "a broken WAV file: %s", SDL_GetError());
    stream->wav_frames = conversion.len_cvt / stream->format.channels / (int)sizeof(int16_t);
    return true;
}

sound_stream *sound_stream_open(const void *bytes, size_t size, hc_pcm *format, hc_error *error) {
    hc_media_info info;
    if (!hc_probe_sound(bytes, size, &info, error) ||
        !hc_music_check_size(info.rate, info.channels, info.frames, error))
        return NULL;
    sound_stream *stream = hc_allocate(1, sizeof *stream, error);
    if (!stream) return NULL;
    *format = stream->format = (hc_pcm){info.rate, info.channels, info.frames, NULL};
    stream->file = SDL_RWFromConstMem(bytes, (int)size);
    if (!stream->file) hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    else if ((memcmp(bytes, "OggS", 4) == 0 ? open_ogg : open_wav)(stream, error)) return stream;
    sound_stream_close(stream);
    return NULL;
}

void sound_stream_close(sound_stream *stream) {
    if (!stream) return;
    if (stream->is_ogg) ov_clear(&stream->ogg);
    if (stream->file) SDL_RWclose(stream->file);
    SDL_FreeWAV(stream->wav);
    free(stream);
}

int sound_stream_read(sound_stream *stream, int16_t *samples, int frames) {
    int frame_bytes = stream->format.channels * (int)sizeof *samples;
    if (stream->is_ogg) {
        long size = ov_read(&stream->ogg, (char *)samples, frames * frame_bytes,
                            SDL_BYTEORDER == SDL_BIG_ENDIAN, sizeof *samples, true, NULL);
        return size < 0 ? -1 : (int)size / frame_bytes;
    }
    frames = hc_mini(frames, stream->wav_frames - stream->wav_position);
    memcpy(samples, stream->wav + (ptrdiff_t)stream->wav_position * frame_bytes,
           (size_t)frames * (size_t)frame_bytes);
    stream->wav_position += frames;
    return frames;
}

bool sound_stream_rewind(sound_stream *stream) {
    stream->wav_position = 0;
    return !stream->is_ogg || ov_raw_seek(&stream->ogg, 0) == 0;
}

bool sound_check_music(const void *bytes, size_t size, hc_error *error) {
    hc_pcm format;
    sound_stream *stream = sound_stream_open(bytes, size, &format, error);
    bool opened = stream != NULL;
    sound_stream_close(stream);
    return opened;
}

bool sound_decode(const void *bytes, size_t size, hc_pcm *pcm, hc_error *error) {
    hc_media_info info;
    if (!hc_probe_sound(bytes, size, &info, error) ||
        !hc_sound_check_size(info.rate, info.channels, info.frames, error))
        return false;
    hc_pcm made;
    sound_stream *stream = sound_stream_open(bytes, size, &made, error);
    if (!stream) return false;
    made.samples = hc_allocate((size_t)made.frames * (size_t)made.channels, sizeof *made.samples, error);
    int done = 0, got = made.samples ? 1 : 0;
    while (got > 0 && done < made.frames) {
        got = sound_stream_read(stream, made.samples + (ptrdiff_t)done * made.channels, made.frames - done);
        done += hc_maxi(got, 0);
    }
    sound_stream_close(stream);
    if (!made.samples) return false;
    made.frames = done;
    if (got < 0) free(made.samples);
    else *pcm = made;
    return got >= 0 || hc_fail(error, HC_ERROR_FORMAT, "a broken Ogg Vorbis file: part of it is damaged");
}
