#include "widgets/physical_keys.h"

#include <QGuiApplication>

#include <string_view>

int PhysicalKeys::letterAt(Codes codes, quint32 scanCode, quint32 virtualKey)
{
    // Each is indexed by code. XKB's codes are the PC's scan codes plus 8.
    constexpr std::string_view pc = "................QWERTYUIOP....ASDFGHJKL.....ZXCVBNM";
    constexpr std::string_view mac = "ASDFHGZXCV.BQWERYT.............OU.IP.LJ.K....NM";
    const std::string_view letters = codes == Codes::Mac ? mac : pc;
    const quint32 code = codes == Codes::Mac ? virtualKey : codes == Codes::Xkb ? scanCode - 8 : scanCode;
    return code < letters.size() && letters[code] != '.' ? letters[code] : 0;
}

int PhysicalKeys::keyOf(const QKeyEvent &event)
{
    const QString platform = QGuiApplication::platformName();
    const Codes codes = platform == QLatin1String("cocoa")     ? Codes::Mac
                        : platform == QLatin1String("windows") ? Codes::Windows
                                                               : Codes::Xkb;
    // On a Mac, code 0 is a real key; there the native modifiers show that an event is real.
    if (event.nativeScanCode() == 0 && event.nativeVirtualKey() == 0 && event.nativeModifiers() == 0)
        return event.key();
    if (const int letter = letterAt(codes, event.nativeScanCode(), event.nativeVirtualKey()))
        return letter;
    return event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z ? 0 : event.key();
}
