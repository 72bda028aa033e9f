#include "render/theme.h"

#include <atomic>

namespace
{
Theme makeGarden()
{
    Theme theme;
    theme.scenery = MZ_DAISIES;
    theme.backdrop = QColor(0xe4f3c0);
    theme.backdropDeep = QColor(0xc3e39a);
    theme.panel = QColor(0xfffbee);
    theme.panelEdge = QColor(0xd9c493);
    theme.text = QColor(0x3b2a1a);
    theme.quietText = QColor(0x564c31);
    theme.button = QColor(0xfff3cf);
    theme.buttonEdge = QColor(0xc9a25a);
    theme.buttonText = QColor(0x3b2a1a);
    theme.chosen = QColor(0xffc93c);
    theme.primary = QColor(0xffc93c);
    theme.primaryEdge = QColor(0xc98612);
    theme.primaryText = QColor(0x3b2a1a);
    theme.focus = QColor(0x1459b8);
    theme.warning = QColor(0xad231c);
    theme.good = QColor(0x1f6428);
    theme.floor = QColor(0xfbe9bb);
    theme.floorAlternate = QColor(0xf0d9a0);
    theme.wall = QColor(0x2f7d3b);
    theme.wallTop = QColor(0x55ad47);
    theme.wallEdge = QColor(0x1f5c2e);
    theme.shadow = QColor(0xd5cb92);
    theme.leaf = QColor(0x82cc5c);
    theme.petal = QColor(0xfffdf5);
    theme.blossom = QColor(0xff9ebb);
    theme.trail = QColor(0xe9a85c);
    theme.route = QColor(0x2675d8);
    theme.hint = QColor(0xd03892);
    theme.night = QColor(0x141833);
    return theme;
}

Theme makeNight()
{
    Theme theme;
    theme.scenery = MZ_FIREFLIES;
    theme.backdrop = QColor(0x141a38);
    theme.backdropDeep = QColor(0x232c58);
    theme.panel = QColor(0x1f2850);
    theme.panelEdge = QColor(0x4c5c9c);
    theme.text = QColor(0xf2f0ff);
    theme.quietText = QColor(0xbcc4ea);
    theme.button = QColor(0x303c74);
    theme.buttonEdge = QColor(0x6678c0);
    theme.buttonText = QColor(0xf2f0ff);
    theme.chosen = QColor(0x4659b8);
    theme.primary = QColor(0xffd866);
    theme.primaryEdge = QColor(0xb98a24);
    theme.primaryText = QColor(0x2a2008);
    theme.focus = QColor(0x7fd4ff);
    theme.warning = QColor(0xffa094);
    theme.good = QColor(0x8fe6a8);
    theme.floor = QColor(0x2c3462);
    theme.floorAlternate = QColor(0x3c467c);
    theme.wall = QColor(0x2f9088);
    theme.wallTop = QColor(0x4fb5a2);
    theme.wallEdge = QColor(0x0e3640);
    theme.shadow = QColor(0x1e254c);
    theme.leaf = QColor(0x9be8d0);
    theme.petal = QColor(0xe8eeff);
    theme.blossom = QColor(0xc9a8ff);
    theme.trail = QColor(0xa88458);
    theme.route = QColor(0x8cc4ff);
    theme.hint = QColor(0xff8fd0);
    theme.night = QColor(0x070916);
    return theme;
}

Theme makeHighContrast()
{
    Theme theme;
    theme.backdrop = Qt::black;
    theme.backdropDeep = Qt::black;
    theme.panel = Qt::black;
    theme.panelEdge = QColor(0xffffff);
    theme.text = QColor(0xffffff);
    theme.quietText = QColor(0xe0e0e0);
    theme.button = Qt::black;
    theme.buttonEdge = QColor(0xffffff);
    theme.buttonText = QColor(0xffffff);
    theme.chosen = QColor(0x0030d0);
    theme.primary = QColor(0xffff00);
    theme.primaryEdge = QColor(0xffffff);
    theme.primaryText = Qt::black;
    theme.focus = QColor(0x00ffff);
    theme.warning = QColor(0xff9090);
    theme.good = QColor(0x60ff60);
    theme.floor = Qt::black;
    theme.floorAlternate = QColor(0x5a5a5a);
    theme.wall = QColor(0xffffff);
    theme.wallTop = QColor(0xffffff);
    theme.wallEdge = QColor(0xffffff);
    theme.shadow = Qt::black;
    theme.leaf = QColor(0xffffff);
    theme.petal = QColor(0xffffff);
    theme.blossom = QColor(0xffffff);
    theme.trail = QColor(0xc07000);
    theme.route = QColor(0x30a0ff);
    theme.hint = QColor(0xff60ff);
    theme.night = QColor(0x2c2c3c);
    return theme;
}

std::atomic<ThemeChoice> inUse{ThemeChoice::Garden};
} // namespace

QPalette Theme::palette() const
{
    QPalette colours(button, backdrop);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ToolTipText})
        colours.setColor(role, text);
    colours.setColor(QPalette::ButtonText, buttonText);
    colours.setColor(QPalette::PlaceholderText, quietText);
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText})
        colours.setColor(role, panel);
    colours.setColor(QPalette::AlternateBase, button);
    colours.setColor(QPalette::Highlight, focus);
    colours.setColor(QPalette::Link, focus);
    colours.setColor(QPalette::LinkVisited, focus);
    // The edge of a field or a tick box: a quarter of the way from quiet text to a panel.
    colours.setColor(QPalette::Mid, QColor((3 * quietText.red() + panel.red()) / 4,
                                           (3 * quietText.green() + panel.green()) / 4,
                                           (3 * quietText.blue() + panel.blue()) / 4));
    QColor faded = text;
    faded.setAlpha(130);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        colours.setColor(QPalette::Disabled, role, faded);
    return colours;
}

mz_palette Theme::forCore() const
{
    return {scenery,      backdrop.rgb(), backdropDeep.rgb(), floor.rgb(),   floorAlternate.rgb(),
            wall.rgb(),   wallTop.rgb(),  wallEdge.rgb(),     shadow.rgb(),  leaf.rgb(),
            petal.rgb(),  blossom.rgb(),  trail.rgb(),        route.rgb(),   hint.rgb(),
            night.rgb(),  panel.rgb(),    text.rgb(),         primary.rgb(), focus.rgb(),
            warning.rgb()};
}

QColor Theme::backdropFor(mz_look look) const
{
    const mz_palette own = forCore();
    return QColor(mz_palette_for(&own, look).backdrop);
}

const Theme &Theme::garden()
{
    static const Theme theme = makeGarden();
    return theme;
}

const Theme &Theme::current()
{
    static const Theme moonlit = makeNight(), highContrast = makeHighContrast();
    const ThemeChoice choice = inUse;
    return choice == ThemeChoice::Night          ? moonlit
           : choice == ThemeChoice::HighContrast ? highContrast
                                                 : garden();
}

void Theme::choose(ThemeChoice choice)
{
    inUse = choice;
}
