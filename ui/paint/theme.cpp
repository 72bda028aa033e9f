#include "paint/theme.h"

namespace
{
Theme garden()
{
    Theme theme;
    theme.backdrop = QColor(0xe4f3c0);
    theme.backdropDeep = QColor(0xc3e39a);
    theme.panel = QColor(0xfffbee);
    theme.panelEdge = QColor(0xd9c493);
    theme.text = QColor(0x3b2a1a);
    theme.quietText = QColor(0x5c5236);
    theme.button = QColor(0xfff3cf);
    theme.buttonEdge = QColor(0xc9a25a);
    theme.buttonText = QColor(0x3b2a1a);
    theme.primary = QColor(0xffc93c);
    theme.primaryEdge = QColor(0xc98612);
    theme.primaryText = QColor(0x3b2a1a);
    theme.focus = QColor(0x1760c4);
    theme.warning = QColor(0xb3261e);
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
    theme.route = QColor(0x2b7de0);
    theme.hint = QColor(0xd6409a);
    return theme;
}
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
    QColor faded = text;
    faded.setAlpha(110);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        colours.setColor(QPalette::Disabled, role, faded);
    return colours;
}

const Theme &Theme::current()
{
    static const Theme theme = garden();
    return theme;
}
