/* Prints every path through a small maze: the built-in one, or one row an argument.

       find_paths 111 101 111
*/
#include <ratmaze.h>
#include <stdio.h>
#include <string.h>

static int32_t print(const char *path, size_t length, void *context) {
    (void)length;
    return fprintf(context, "%s\n", path) < 0;
}

int main(int argc, char **argv) {
    uint8_t cells[5 * 5] = {
        1, 1, 0, 0,
        0, 1, 1, 0,
        1, 1, 1, 0,
        1, 0, 1, 1,
    };
    size_t n = argc > 1 ? (size_t)argc - 1 : 4;

    if (n < 2 || n > 5) {
        fprintf(stderr, "give 2 to 5 rows, such as: %s 111 101 111\n", argv[0]);
        return 2;
    }
    for (size_t row = 0; argc > 1 && row < n; row++) {
        const char *text = argv[row + 1];
        if (strlen(text) != n || strspn(text, "01") != n) {
            fprintf(stderr, "row \"%s\" must be %zu digits, 1 open and 0 wall\n", text, n);
            return 2;
        }
        for (size_t column = 0; column < n; column++) cells[row * n + column] = text[column] == '1';
    }

    ratmaze_status status = ratmaze_find_paths(cells, n, print, stdout);
    if (status == RATMAZE_STOPPED || fflush(stdout)) {
        perror("cannot write the paths");
        return 1;
    }
    if (status != RATMAZE_OK) {
        fprintf(stderr, "%s\n", ratmaze_status_message(status));
        return 2;
    }
    return 0;
}
