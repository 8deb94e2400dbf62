/* A sheet is a picture cut into frames, which run across it, and facings, which run down. */
#ifndef HC_MEDIA_SHEET_H
#define HC_MEDIA_SHEET_H

#include "base/walk.h"
#include "engine/media/resample.h"

typedef struct hc_sheet {
    int frames, facings;
    int width, height; /* of a frame, in texels: at most HC_LARGEST_SIDE */
    hc_area bounds;    /* within a frame: what is not clear in any of them */
    hc_color texels[]; /* the whole sheet, row by row */
} hc_sheet;

typedef struct hc_sheet_layout {
    int frames; /* 0: as many squares as there is room for */
    int facings;
    /* If not 0, a picture that is nearer to this height than to `facings` times it has one facing. */
    int usual_height;
    const char *frames_field; /* what a message tells the user to write; may be NULL */
} hc_sheet_layout;

/* As the calls in media.h. */
const hc_sheet *hc_media_sheet(const hc_texture_loader *loader, const char *file, hc_sheet_layout layout,
                               hc_error *error);

static inline hc_raster hc_sheet_whole(const hc_sheet *sheet) {
    return hc_raster_of_rows(sheet->texels, sheet->width * sheet->frames, sheet->height * sheet->facings);
}

static inline hc_raster hc_sheet_frame(const hc_sheet *sheet, int frame, int facing) {
    return hc_raster_part(hc_sheet_whole(sheet), frame * sheet->width, facing * sheet->height, sheet->width,
                          sheet->height);
}

/* What is not clear, or all of it if nothing is. */
hc_area hc_raster_bounds(hc_raster texels);

#endif
