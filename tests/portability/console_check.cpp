// Runs copies of itself in a Chinese Windows console, and reads the screen and the code page after each.
// The `windows-console` script builds and starts it.
#ifdef _WIN32

#include "../../app/cli/windows_console.h"

#include <string>
#include <windows.h>

namespace
{
constexpr UINT Gbk = 936;

int actAs(const std::string &role)
{
    const std::string text = "迷宫";
    if (role == "unprepared") {
        DWORD written = 0;
        WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), text.data(), static_cast<DWORD>(text.size()), &written,
                  nullptr);
        return 0;
    }
    if (role == "pipeline") {
        writeUtf8(stdout, "\r", 1);
        SetConsoleOutputCP(Gbk); // as the program before it does, on ending
    }
    if (!writeUtf8(role == "errors" ? stderr : stdout, text.data(), text.size()))
        return 1;
    if (role == "interrupted") {
        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
        Sleep(20000);
        return 1;
    }
    return 0;
}

bool check(std::FILE *report, const char *program, const std::string &role, bool readable)
{
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const HANDLE screen =
        CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                  &inherited, CONSOLE_TEXTMODE_BUFFER, nullptr);
    SetConsoleOutputCP(Gbk);
    STARTUPINFOA start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdOutput = start.hStdError = screen;
    PROCESS_INFORMATION child{};
    std::string command = "check " + role;
    if (!CreateProcessA(program, command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &child))
        return false;
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 1, length = 0;
    GetExitCodeProcess(child.hProcess, &status);
    wchar_t shown[2] = {};
    ReadConsoleOutputCharacterW(screen, shown, 2, {0, 0}, &length);
    const UINT page = GetConsoleOutputCP();
    const bool passed = (std::wstring(shown, 2) == L"迷宫") == readable && page == Gbk && status != 1;
    std::fprintf(report, "%s: %s (U+%04X U+%04X, code page %u, status %lx)\n", passed ? "ok" : "FAILED",
                 role.c_str(), shown[0], shown[1], page, status);
    return passed;
}

BOOL WINAPI survive(DWORD /*event*/)
{
    return TRUE;
}
} // namespace

int main(int argc, char **argv)
{
    if (argc > 1)
        return actAs(argv[1]);
    std::FILE *report = std::fopen("report.txt", "wb");
    SetConsoleCtrlHandler(nullptr, FALSE); // in case Ctrl+C was inherited as ignored
    SetConsoleCtrlHandler(survive, TRUE);
    bool passed = check(report, argv[0], "unprepared", false);
    for (const char *role : {"output", "errors", "pipeline", "interrupted"})
        passed = check(report, argv[0], role, true) && passed;
    return passed ? 0 : 1;
}

#endif
