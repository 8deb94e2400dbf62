/* Works out how a picture is cut up, and makes each frame's texels. */
#include "engine/media/sheet.h"

#include <stdio.h>

#include "engine/kinds/looks.h"
#include "engine/media/media.h"

/* How a file's pixels are laid out. */
typedef struct sheet_cut {
    int frames, facings;
    int width, height;
    bool facings_across;
} sheet_cut;

static bool cut_frames(const hc_bitmap *bitmap, const char *field, sheet_cut *cut, hc_error *error) {
    if (!cut->frames) {
        bool squares = bitmap->width % cut->height == 0;
        if (!squares && bitmap->width > 2 * cut->height)
            return hc_fail(error, HC_ERROR_FORMAT,
                           "it is %d wide, which is no whole number of squares %d high: say how many frames "
                           "it has, as in %s=4",
                           bitmap->width, cut->height, field ? field : "frames");
        cut->frames = squares ? bitmap->width / cut->height : 1;
    }
    if (cut->frames > HC_MAX_STRIP_FRAMES)
        return hc_fail(error, HC_ERROR_LIMIT, "it has %d frames, each %d high, and the limit is %d",
                       cut->frames, cut->height, HC_MAX_STRIP_FRAMES);
    cut->width = bitmap->width / cut->frames;
    return bitmap->width % cut->frames == 0 ||
           hc_fail(error, HC_ERROR_FORMAT, "it is %d wide, which does not divide into %d frames",
                   bitmap->width, cut->frames);
}

static bool cut_up(const hc_bitmap *bitmap, hc_sheet_layout layout, sheet_cut *cut, hc_error *error) {
    *cut = (sheet_cut){layout.frames, layout.facings, bitmap->width, bitmap->height, false};
    /* One pixel, which is what stands in for a picture that is not loaded, suits any layout. */
    if (bitmap->width * bitmap->height == 1) cut->frames = cut->facings = 1;
    if (cut->facings == 1) return cut_frames(bitmap, layout.frames_field, cut, error);
    if (layout.frames <= 1 && !layout.usual_height && bitmap->width == cut->facings * bitmap->height) {
        *cut = (sheet_cut){1, cut->facings, bitmap->height, bitmap->height, true};
        return true;
    }
    if (bitmap->height < 3 * layout.usual_height ||
        (layout.usual_height && bitmap->width % bitmap->height == 0 &&
         bitmap->width * cut->facings / bitmap->height > HC_MAX_STRIP_FRAMES))
        cut->facings = 1;
    if (bitmap->height % cut->facings)
        return hc_fail(error, HC_ERROR_FORMAT, "it is %d high, which does not divide into %d facings",
                       bitmap->height, cut->facings);
    cut->height /= cut->facings;
    return cut_frames(bitmap, layout.frames_field, cut, error);
}

static void widen(hc_area *bounds, hc_raster texels) {
    for (int y = 0; y < texels.height; y++)
        for (int x = 0; x < texels.width; x++)
            if (*hc_raster_at(texels, x, y))
                *bounds = (hc_area){hc_mini(bounds->left, x), hc_mini(bounds->top, y),
                                    hc_maxi(bounds->right, x), hc_maxi(bounds->bottom, y)};
}

static const hc_area NOTHING = {HC_MAX_TEXTURE_SIDE, HC_MAX_TEXTURE_SIDE, -1, -1};

static hc_area or_whole(hc_area bounds, int width, int height) {
    return bounds.right < 0 ? (hc_area){0, 0, width - 1, height - 1} : bounds;
}

hc_area hc_raster_bounds(hc_raster texels) {
    hc_area bounds = NOTHING;
    widen(&bounds, texels);
    return or_whole(bounds, texels.width, texels.height);
}

static void fill(hc_sheet *sheet, const hc_bitmap *bitmap, const sheet_cut *cut) {
    hc_raster pixels = hc_raster_of_rows(bitmap->pixels, bitmap->width, bitmap->height);
    hc_resampling how = hc_resampling_for(bitmap);
    hc_area bounds = NOTHING;
    for (int i = 0; i < sheet->frames * sheet->facings; i++) {
        int frame = i % sheet->frames, facing = i / sheet->frames;
        int column = cut->facings_across ? facing : frame, row = cut->facings_across ? 0 : facing;
        hc_raster texels = hc_sheet_frame(sheet, frame, facing);
        hc_resample(hc_raster_part(pixels, column * cut->width, row * cut->height, cut->width, cut->height),
                    texels, how);
        widen(&bounds, texels);
    }
    sheet->bounds = or_whole(bounds, sheet->width, sheet->height);
}

const hc_sheet *hc_media_sheet(const hc_texture_loader *loader, const char *file, hc_sheet_layout layout,
                               hc_error *error) {
    char recipe[48];
    snprintf(recipe, sizeof recipe, "sheet %d %d %d", layout.frames, layout.facings, layout.usual_height);
    hc_sheet *sheet = hc_media_find(loader->media, recipe, file);
    const hc_bitmap *bitmap = sheet ? NULL : hc_media_bitmap(loader, file, error);
    sheet_cut cut;
    if (!bitmap || !cut_up(bitmap, layout, &cut, error)) return sheet;
    int width = cut.width, height = cut.height;
    hc_fit_size(&width, &height, HC_LARGEST_SIDE, HC_LARGEST_SIDE);
    size_t texels = (size_t)width * (size_t)height * (size_t)cut.frames * (size_t)cut.facings;
    sheet = hc_media_add(loader->media, recipe, file, sizeof *sheet + texels * sizeof(hc_color), error);
    if (!sheet) return NULL;
    *sheet = (hc_sheet){cut.frames, cut.facings, width, height, .bounds = NOTHING};
    fill(sheet, bitmap, &cut);
    return sheet;
}
