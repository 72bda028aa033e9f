#include "windows_console.h"

#ifdef _WIN32

#include <cerrno>
#include <cstdlib>
#include <windows.h>

namespace
{

// Ctrl+C is handled on a thread of its own.
SRWLOCK lock = SRWLOCK_INIT;
UINT originalPage = 0; // until it is changed
bool ending = false;

// Null for a file or a pipe.
HANDLE consoleAt(DWORD standardHandle)
{
    const HANDLE handle = GetStdHandle(standardHandle);
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) ? handle : nullptr;
}

void restorePage()
{
    AcquireSRWLockExclusive(&lock);
    ending = true;
    SetConsoleOutputCP(originalPage);
    ReleaseSRWLockExclusive(&lock);
}

BOOL WINAPI restoreOnInterrupt(DWORD /*event*/)
{
    restorePage();
    return FALSE; // so that the program still ends
}

// Once would not do: in a pipeline, the first program to end puts the old page back.
void switchToUtf8()
{
    AcquireSRWLockExclusive(&lock);
    if (const UINT page = GetConsoleOutputCP(); page != CP_UTF8 && !ending) {
        if (originalPage == 0) {
            originalPage = page;
            std::atexit(restorePage);
            SetConsoleCtrlHandler(restoreOnInterrupt, TRUE);
        }
        SetConsoleOutputCP(CP_UTF8);
    }
    ReleaseSRWLockExclusive(&lock);
}

// Not through the C library, which may decode the bytes by its locale, or send a character's bytes one by
// one.
bool writeToConsole(HANDLE console, const void *bytes, size_t size)
{
    switchToUtf8();
    DWORD written = 0;
    if (size <= MAXDWORD && WriteFile(console, bytes, static_cast<DWORD>(size), &written, nullptr))
        return true;
    errno = EIO;
    return false;
}

} // namespace

#endif

bool writeUtf8(std::FILE *stream, const void *bytes, size_t size)
{
#ifdef _WIN32
    static const HANDLE output = consoleAt(STD_OUTPUT_HANDLE), errors = consoleAt(STD_ERROR_HANDLE);
    if (const HANDLE console = stream == stdout ? output : errors)
        return writeToConsole(console, bytes, size);
#endif
    return std::fwrite(bytes, 1, size, stream) == size;
}
