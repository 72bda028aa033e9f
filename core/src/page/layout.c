/* Where one maze goes in a picture or on a page. */
#include "page/layout.h"

#include "frontend/worksheets.h"
#include "scene/painting.h"

#include <math.h>

/* In points. */
#define PAGE_MARGIN 40
#define TITLE_BAND 40
#define ID_BAND 8

/* A picture of pixels keeps to about this many a side, for as long as its cells can shrink. */
enum { USUAL_PICTURE_SIDE = 6000 };

mz_box mz_page_area(mz_point paper)
{
    return mz_box_grown((mz_box){0, 0, paper.x, paper.y}, -PAGE_MARGIN);
}

mz_placement mz_place_figure(const mz_figure *figure, mz_box area)
{
    mz_box bounds = mz_figure_bounds(figure);
    double scale = fmin((area.right - area.left) / (bounds.right - bounds.left),
                        (area.bottom - area.top) / (bounds.bottom - bounds.top));
    return (mz_placement){{(area.left + area.right - (bounds.left + bounds.right) * scale) / 2,
                           (area.top + area.bottom - (bounds.top + bounds.bottom) * scale) / 2},
                          scale};
}

maze_status mz_lay_out_picture(mz_figure *figure, bool titled, bool of_pixels, mz_picture_layout *layout,
                               maze_error *error)
{
    if (figure->chosen.width > 0 || figure->chosen.line_width > 0 || figure->style == MZ_OUTLINE_FIGURE)
        return mz_lay_out_true_size(figure, titled, of_pixels, layout, error);
    const maze_map *maze = figure->maze;
    mz_point extent = maze->grid.extent;
    double longer = fmax(extent.x, extent.y);
    bool has_sprites = figure->style == MZ_THEMED_FIGURE || maze->labels ||
                       maze->item_count > mz_items_of_kind(maze, MZ_EXIT);
    int most = has_sprites ? 48 : maze->blocks ? 16 : 24, least = maze->blocks ? 1 : 2;
    int pitch = of_pixels ? mz_clamp((int)(USUAL_PICTURE_SIDE / longer), least, most) : most;
    int wall = maze->blocks ? 0 : mz_max(1, pitch / 12);
    figure->wall_width = (double)wall / pitch;

    /* The margin goes before the picture would be too large for us to read back. */
    int margin = of_pixels && (longer + 2) * pitch + wall > (double)MZ_MAX_TILES ? 0 : pitch;
    int width = (int)ceil(extent.x * pitch) + wall + 2 * margin,
        height = (int)ceil(extent.y * pitch) + wall + 2 * margin;
    int band = titled ? mz_max(40, width / 12) : 0;
    mz_text_box title = {
        {margin / 2.0, band * 0.2, width - margin / 2.0, band}, band * 0.44, .bold = true, .colour = MZ_INK};
    *layout = (mz_picture_layout){{width, height + band},
                                  MZ_USUAL_DOTS_PER_INCH,
                                  {{margin + wall / 2.0, band + margin + wall / 2.0}, pitch},
                                  title};
    return MAZE_OK;
}

/* It sets the figure's wall width to suit. */
static mz_placement place_on_page(mz_figure *figure, bool titled, mz_point paper)
{
    mz_box area = mz_page_area(paper);
    area.top += titled ? TITLE_BAND : 0;
    area.bottom -= ID_BAND;
    const mz_placement placement = mz_place_figure(figure, area);
    figure->wall_width =
        figure->chosen.line_width > 0
            ? figure->chosen.line_width / placement.scale
            : fmin(fmax(MZ_USUAL_WALL_WIDTH, MZ_LEAST_LINE_WIDTH / placement.scale), MZ_THICKEST_WALL);
    return placement;
}

double mz_page_passage_width(const mz_figure *figure, bool titled, mz_point paper)
{
    mz_figure lined = *figure;
    const double pitch = place_on_page(&lined, titled, paper).scale;
    return pitch * (1 - lined.wall_width);
}

maze_status mz_paint_maze_page(const mz_figure *figure, bool titled, mz_point paper,
                               const mz_page_painter *painter)
{
    const mz_colour ink = figure->chosen.wall ? figure->chosen.wall : MZ_INK;
    const mz_box area = mz_page_area(paper);
    if (titled)
        painter->text(
            painter->context,
            &(mz_page_text){.role = MZ_TITLE_TEXT,
                            .place = {{area.left, area.top, area.right, area.top + 30}, 22, 0, true, ink}});
    if (figure->maze->id[0])
        painter->text(painter->context,
                      &(mz_page_text){
                          .role = MZ_ID_TEXT,
                          .place = {{area.left, area.bottom, area.right, area.bottom + 12}, 9, 0, false, ink},
                          .text = figure->maze->id});
    mz_figure lined = *figure;
    const mz_placement placement = place_on_page(&lined, titled, paper);
    return lined.wall_width > MZ_THICKEST_WALL ? MAZE_LINES_TOO_THICK
                                               : painter->figure(painter->context, &lined, placement);
}
