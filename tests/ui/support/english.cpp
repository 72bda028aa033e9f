#include "support/english.h"

#include <QAction>
#include <QComboBox>
#include <QRegularExpression>
#include <QTabBar>

namespace
{
QStringList textsOf(const QObject &object)
{
    QStringList texts;
    for (const char *property : {"text", "title", "windowTitle", "toolTip", "placeholderText", "prefix",
                                 "suffix", "specialValueText", "accessibleName", "accessibleDescription"})
        texts << object.property(property).toString();
    if (const auto *box = qobject_cast<const QComboBox *>(&object))
        for (int i = 0; i < box->count(); i++)
            texts << box->itemText(i);
    if (const auto *tabs = qobject_cast<const QTabBar *>(&object))
        for (int i = 0; i < tabs->count(); i++)
            texts << tabs->tabText(i);
    return texts;
}

bool holdsEnglish(QString text)
{
    static const QRegularExpression names(
        R"(ID [-.\w]+|\d+x\d+mm|\S*[/\\]\S*|\*?\.\w+|\b(Ctrl|Shift|Alt|Esc|Home|End|Del|Delete|Backspace|WASD|ID|PDF|PNG|SVG|JSON|Qt|Robert Abbott|)"
        R"(English|Aldous-Broder|Eller|Kruskal|Prim|Trémaux|Wilson)\b)");
    static const QRegularExpression word("[A-Za-z]{2}");
    return text.remove(names).contains(word);
}
} // namespace

QStringList englishIn(const QWidget &window)
{
    QStringList texts = textsOf(window);
    const auto children = window.findChildren<QObject *>();
    for (const QObject *child : children)
        texts << textsOf(*child);
    texts.removeIf([](const QString &text) { return !holdsEnglish(text); });
    return texts;
}
