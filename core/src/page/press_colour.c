#include "frontend/worksheets.h"

#include "scene/painting.h"

/* Of 255. A press cannot hold a tint of under 10%, so one becomes either that or white. */
enum { LEAST_TINT = 27, NEARLY_WHITE = 8 };

mz_colour mz_press_colour(mz_colour colour, bool in_colour)
{
    static const int weights[] = {114, 587, 299}; /* of blue, green and red in brightness, in thousandths */
    int alpha = (int)(colour >> 24), inks[3], darkness = 0;
    for (int i = 0; i < 3; i++) {
        inks[i] = (255 - (int)(colour >> 8 * i & 0xff)) * alpha / 255;
        darkness += weights[i] * inks[i];
    }
    if (darkness < NEARLY_WHITE * 1000)
        return 0xffffffff;
    int wanted = mz_max(darkness, LEAST_TINT * 1000);
    mz_colour pressed = 0xff000000;
    for (int i = 0; i < 3; i++) {
        int ink = in_colour ? (inks[i] * wanted + darkness - 1) / darkness : wanted / 1000;
        pressed |= (mz_colour)(255 - mz_min(ink, 255)) << 8 * i;
    }
    return pressed;
}
