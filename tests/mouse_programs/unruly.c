/* A mouse program that misbehaves. It acts on its arguments in order:
 *   say TEXT, log TEXT       writes a line to standard output, or to standard error
 *   begin TEXT               writes a line without its end
 *   flood TEXT               writes lines for ever; flood-log does so to standard error
 *   wait                     waits for a reply
 *   endless                  writes one line for ever
 *   hang, die, fail          waits for ever; is killed by a signal; exits with 3
 *   stubborn                 ignores requests to end
 *   child FIFO               leaves a child. Both hold the FIFO open, so its reader can tell when both are
 * gone. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>

static void leave_child(const char *fifo)
{
    enum { LONGEST_LIFE_SECONDS = 120 }; /* in case the test fails */
    if (open(fifo, O_WRONLY) < 0)
        exit(EXIT_FAILURE);
    if (fork() == 0)
        _exit((int)sleep(LONGEST_LIFE_SECONDS));
    alarm(LONGEST_LIFE_SECONDS);
}
#endif

static void hang(void)
{
    while (getchar() != EOF)
        continue;
#ifndef _WIN32
    pause();
#endif
}

int main(int count, char **arguments)
{
    for (int i = 1; i < count; i++) {
        const char *act = arguments[i];
        FILE *stream = strstr(act, "log") ? stderr : stdout;
        if (strcmp(act, "say") == 0 || strcmp(act, "log") == 0)
            fprintf(stream, "%s\n", arguments[++i]);
        if (strcmp(act, "begin") == 0)
            fputs(arguments[++i], stream);
        if (strstr(act, "flood"))
            for (;;)
                fprintf(stream, "%s\n", arguments[i + 1]);
        if (strcmp(act, "endless") == 0)
            for (;;)
                putchar('x');
        fflush(stream);
        if (strcmp(act, "wait") == 0)
            (void)getchar();
        if (strcmp(act, "hang") == 0)
            hang();
        if (strcmp(act, "fail") == 0)
            return 3;
        if (strcmp(act, "stubborn") == 0)
            signal(SIGTERM, SIG_IGN);
#ifndef _WIN32
        if (strcmp(act, "die") == 0)
            raise(SIGKILL);
        if (strcmp(act, "child") == 0)
            leave_child(arguments[++i]);
#endif
    }
    return 0;
}
