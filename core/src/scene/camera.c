#include "frontend/camera.h"

#include "scene/painting.h"

#include <math.h>

/* In logical pixels. */
#define LARGEST_FITTED_SCALE 96
/* But in a large view, a cell may take this share of the shorter side. */
#define LARGEST_FITTED_SHARE (1.0 / 6)
#define LARGEST_SCALE 192
#define BORDER 10
/* The share of the view, on each side, that a followed point stays out of. */
#define KEPT_CLEAR 0.3
/* Of the least scale. Cells that are a little too small are better than a few rows out of sight. */
#define NEARLY_LARGE_ENOUGH 0.85
/* Below this many device pixels to a cell, rounding down to whole ones would shrink the maze too much. */
#define LEAST_ROUNDED_SCALE 8
/* A centred view's shorter side spans this many cells, unless they would be too small. */
#define CENTRED_SPAN 12
#define LEAST_CENTRED_SCALE 30
#define FARTHEST_CENTRED_SCALE 6
/* Each frame of a glide covers this share of what is left. */
#define GLIDE_SHARE 0.14

static double clamped(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

/* Whole pixels to a cell keep every corridor equally wide. */
static double even_scale(double scale)
{
    return scale < LEAST_ROUNDED_SCALE ? scale : floor(scale);
}

static void set_scale(mz_camera *camera, double scale)
{
    camera->exact_scale = scale;
    camera->scale = even_scale(scale);
}

static void set_origin(mz_camera *camera, double x, double y)
{
    camera->exact_origin = (mz_point){x, y};
    camera->origin = (mz_point){round(x), round(y)};
}

static double fitted_scale(const mz_camera *camera)
{
    double border = 2 * BORDER * camera->pixel_ratio;
    double across = fmax(1, camera->width - border) / (camera->extent.x + MZ_WALL_OVERHANG);
    double down = fmax(1, camera->height - border) / (camera->extent.y + MZ_WALL_OVERHANG);
    return even_scale(
        fmin(fmin(across, down), fmin(fmax(LARGEST_FITTED_SCALE * camera->pixel_ratio,
                                           LARGEST_FITTED_SHARE * fmin(camera->width, camera->height)),
                                      LARGEST_SCALE * camera->pixel_ratio)));
}

static double margin_of(const mz_camera *camera)
{
    return BORDER * camera->pixel_ratio + MZ_WALL_OVERHANG * camera->scale / 2;
}

/* Each of the next three gives the origin along one axis. This one puts a place in the middle. */
static double centring(const mz_camera *camera, double place, double extent, double view)
{
    double length = extent * camera->scale, margin = margin_of(camera), least = view - margin - length;
    return least >= margin ? (view - length) / 2 : clamped(view / 2 - place * camera->scale, least, margin);
}

/* It brings a place into view, without scrolling past the maze's edge. */
static double following(const mz_camera *camera, double origin, double place, double extent, double view)
{
    double at = origin + place * camera->scale, margin = margin_of(camera);
    double shift = clamped(at, view * KEPT_CLEAR, view * (1 - KEPT_CLEAR)) - at;
    return origin +
           clamped(shift, fmin(0, view - margin - extent * camera->scale - origin), fmax(0, margin - origin));
}

/* It keeps some of the maze well within the view, so that panning cannot lose it. */
static double limited(const mz_camera *camera, double origin, double extent, double view)
{
    double length = extent * camera->scale, kept = fmin(length, view * KEPT_CLEAR);
    return clamped(origin, kept - length, view - kept);
}

static void move_to(mz_camera *camera, double x, double y)
{
    set_origin(camera, limited(camera, x, camera->extent.x, camera->width),
               limited(camera, y, camera->extent.y, camera->height));
}

mz_camera mz_default_camera(void)
{
    return (mz_camera){.pixel_ratio = 1, .extent = {1, 1}, .scale = 1, .exact_scale = 1, .framed = true};
}

static void centre_at_scale(mz_camera *camera, double scale)
{
    set_scale(camera, fmin(scale, LARGEST_SCALE * camera->pixel_ratio));
    set_origin(camera, camera->width / 2.0 - camera->framed_point.x * camera->scale,
               camera->height / 2.0 - camera->framed_point.y * camera->scale);
}

void mz_camera_keep_centred(mz_camera *camera, bool centred)
{
    camera->centred = centred;
}

void mz_camera_frame(mz_camera *camera, mz_point point, double least_scale)
{
    camera->framed = true;
    if (camera->centred) {
        centre_at_scale(camera, fmax(fmin(camera->width, camera->height) / CENTRED_SPAN,
                                     LEAST_CENTRED_SCALE * camera->pixel_ratio));
        return;
    }
    camera->framed_point = point;
    camera->least_scale = least_scale;
    set_scale(camera, fitted_scale(camera));
    if (camera->scale < NEARLY_LARGE_ENOUGH * least_scale * camera->pixel_ratio)
        set_scale(camera, least_scale * camera->pixel_ratio);
    else
        point = (mz_point){camera->extent.x / 2, camera->extent.y / 2};
    set_origin(camera, centring(camera, point.x, camera->extent.x, camera->width),
               centring(camera, point.y, camera->extent.y, camera->height));
}

void mz_camera_resize(mz_camera *camera, int width, int height, double pixel_ratio, mz_point extent)
{
    mz_point middle = {(camera->width / 2.0 - camera->origin.x) / camera->scale,
                       (camera->height / 2.0 - camera->origin.y) / camera->scale};
    set_scale(camera, camera->exact_scale * pixel_ratio / camera->pixel_ratio);
    camera->width = width;
    camera->height = height;
    camera->pixel_ratio = pixel_ratio;
    camera->extent = extent;
    if (camera->framed)
        mz_camera_frame(camera, camera->framed_point, camera->least_scale);
    else if (camera->centred)
        centre_at_scale(camera, camera->exact_scale);
    else
        move_to(camera, width / 2.0 - middle.x * camera->scale, height / 2.0 - middle.y * camera->scale);
}

void mz_camera_zoom(mz_camera *camera, double factor, mz_point anchor)
{
    mz_point held = {(anchor.x - camera->exact_origin.x) / camera->scale,
                     (anchor.y - camera->exact_origin.y) / camera->scale};
    set_scale(camera, fmin(camera->exact_scale * factor, LARGEST_SCALE * camera->pixel_ratio));
    camera->framed = false;
    if (camera->centred)
        centre_at_scale(camera, fmax(camera->exact_scale, FARTHEST_CENTRED_SCALE * camera->pixel_ratio));
    else if (camera->exact_scale <= fitted_scale(camera))
        mz_camera_frame(camera, (mz_point){0, 0}, 0);
    else
        move_to(camera, anchor.x - held.x * camera->scale, anchor.y - held.y * camera->scale);
}

void mz_camera_pan(mz_camera *camera, mz_point pixels)
{
    if (camera->centred)
        return;
    camera->framed = false;
    move_to(camera, camera->exact_origin.x + pixels.x, camera->exact_origin.y + pixels.y);
}

bool mz_camera_follow(mz_camera *camera, mz_point point)
{
    mz_point before = camera->origin;
    camera->framed_point = point;
    if (camera->centred)
        centre_at_scale(camera, camera->exact_scale);
    else if (mz_camera_overflows(camera))
        set_origin(camera,
                   following(camera, camera->exact_origin.x, point.x, camera->extent.x, camera->width),
                   following(camera, camera->exact_origin.y, point.y, camera->extent.y, camera->height));
    return camera->origin.x != before.x || camera->origin.y != before.y;
}

bool mz_camera_glide_to_fit(mz_camera *camera, mz_point point)
{
    mz_camera fitted = *camera;
    mz_camera_frame(&fitted, point, 0);
    mz_point from = mz_moved(camera->exact_origin, point, camera->scale),
             to = mz_moved(fitted.exact_origin, point, fitted.scale),
             next = mz_between(from, to, GLIDE_SHARE);
    double zoom = log(fitted.scale / camera->exact_scale);
    if (fabs(zoom) < 0.02 && mz_distance(from, to) < 2) {
        *camera = fitted;
        return true;
    }
    camera->framed = false;
    set_scale(camera, camera->exact_scale * exp(zoom * GLIDE_SHARE));
    set_origin(camera, next.x - point.x * camera->scale, next.y - point.y * camera->scale);
    return false;
}

bool mz_camera_overflows(const mz_camera *camera)
{
    if (camera->centred)
        return false;
    mz_box view = {0, 0, camera->width, camera->height};
    return !mz_box_holds(view, camera->origin) ||
           !mz_box_holds(view, mz_moved(camera->origin, camera->extent, camera->scale));
}

enum { MINIMAP_GAP = 12, MINIMAP_PADDING = 7, MINIMAP_CLEARANCE = 60, MINIMAP_LEAST_SIDE = 12 };

static mz_box minimap_frame(const mz_camera *camera, bool on_left)
{
    double width = floor(camera->width / camera->pixel_ratio),
           height = floor(camera->height / camera->pixel_ratio);
    double scale =
        clamped(floor(fmin(width, height) / 4), 40, 200) / fmax(camera->extent.x, camera->extent.y);
    double across = fmax(round(camera->extent.x * scale), MINIMAP_LEAST_SIDE) + 2 * MINIMAP_PADDING;
    double down = fmax(round(camera->extent.y * scale), MINIMAP_LEAST_SIDE) + 2 * MINIMAP_PADDING;
    double left = on_left ? MINIMAP_GAP : width - MINIMAP_GAP - across;
    return (mz_box){left, height - MINIMAP_GAP - down, left + across, height - MINIMAP_GAP};
}

static bool minimap_is_near(const mz_camera *camera, bool on_left, mz_point point)
{
    mz_point pixel = mz_moved(camera->origin, point, camera->scale);
    return mz_box_holds(mz_box_grown(minimap_frame(camera, on_left), MINIMAP_CLEARANCE),
                        (mz_point){pixel.x / camera->pixel_ratio, pixel.y / camera->pixel_ratio});
}

void mz_minimap_place(mz_minimap *minimap, const mz_camera *camera, mz_point avoided)
{
    *minimap = (mz_minimap){.shown = mz_camera_overflows(camera), .on_left = minimap->on_left};
    if (!minimap->shown)
        return;
    if (minimap_is_near(camera, minimap->on_left, avoided) &&
        !minimap_is_near(camera, !minimap->on_left, avoided))
        minimap->on_left = !minimap->on_left;
    minimap->frame = minimap_frame(camera, minimap->on_left);
    minimap->picture = mz_box_grown(minimap->frame, -MINIMAP_PADDING);
}
