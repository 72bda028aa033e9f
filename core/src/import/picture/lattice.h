/* The lines that part a straight picture into cells. */
#ifndef MZ_LATTICE_H
#define MZ_LATTICE_H

#include "import/picture/strokes.h"

typedef struct mz_lattice {
    bool blocks;   /* the lines are the sides of blocks, and not the middles of thin walls */
    double stroke; /* a thin wall's width */
    double
        *lines[2]; /* for each axis, rising: one more than there are cells. They need not be evenly spaced. */
    int cells[2];
    double pitch[2];
    double confidence;
} mz_lattice;

/* The lines fill a box. Both fail only for want of memory, and mz_lattice_release() must follow even so. */
bool mz_find_lattice(const mz_strokes *strokes, bool blocks, mz_box box, mz_lattice *lattice);
bool mz_even_lattice(const mz_strokes *strokes, bool blocks, mz_box box, int columns, int rows,
                     mz_lattice *lattice);
void mz_lattice_release(mz_lattice *lattice);

/* A place in pixels, as one in cells. It may lie beyond the lattice. */
double mz_lattice_place(const mz_lattice *lattice, int axis, double pixels);

static inline double mz_cell_middle(const mz_lattice *lattice, int axis, int cell)
{
    return (lattice->lines[axis][cell] + lattice->lines[axis][cell + 1]) / 2;
}

#endif
