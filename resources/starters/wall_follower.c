/* A mouse that keeps its left paw on the wall.
 *
 * Build it with:  cc wall_follower.c -o wall_follower
 * Run it with:    ./wall_follower
 * It finds the cheese in any maze without loops. Can you draw one that beats it? */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Sends a command, and waits for the reply. */
static const char *ask(const char *command)
{
    static char reply[32];
    puts(command);
    fflush(stdout);
    if (!fgets(reply, sizeof reply, stdin))
        exit(EXIT_FAILURE);
    return reply;
}

static int is_true(const char *question)
{
    return strcmp(ask(question), "true\n") == 0;
}

int main(void)
{
    /* Standard error is the log. A plain printf() would be taken for a command. */
    fprintf(stderr, "Following the left wall.\n");
    /* There is no best run until the mouse has reached the cheese. */
    while (strcmp(ask("getStat best-run-distance"), "-1\n") == 0) {
        if (is_true("wasReset"))
            ask("ackReset");
        if (!is_true("wallLeft"))
            ask("turnLeft");
        while (is_true("wallFront"))
            ask("turnRight");
        ask("moveForward");
    }
    fprintf(stderr, "Cheese!\n");
    return EXIT_SUCCESS;
}
