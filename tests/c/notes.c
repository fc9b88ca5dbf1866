/* The table of cases that all five languages run. Run this in the folder tests. */
#include <stdbool.h>

#include "check.h"

static bool says(const char *note, const char *words) { return strcmp(words, "-") ? strstr(note, words) != NULL : !*note; }

static void the_table_of_cases(void) {
    FILE *table = fopen("cases.tsv", "r");
    char source[64], open[8], rule[16], doubt[80], why[80], note[RATMAZE_NOTE_BYTES];
    unsigned cases = 0, want;
    CHECK(table && fgets(note, sizeof note, table));
    while (fscanf(table, "%63[^\t] %7s %15s %u %79[^\t] %79[^\n] ", source, open, rule, &want, doubt, why) == 6) {
        for (char *slash; (slash = strchr(source, '/'));) *slash = '\n';
        const uint32_t flags = !strcmp(rule, "arrows")    ? RATMAZE_ARROWS
                               : !strcmp(rule, "costs")   ? RATMAZE_READ_COSTS
                               : !strcmp(rule, "zip")     ? RATMAZE_ZIP
                               : !strcmp(rule, "numbrix") ? RATMAZE_NUMBRIX
                                                          : 0;
        const ratmaze_text_options choices = {.open = strcmp(open, "-") ? open : NULL, .flags = flags};
        static uint8_t storage[600];
        ratmaze_text text;
        CHECK(ratmaze_read_text(source, strlen(source), &choices, storage, sizeof storage, &text) == RATMAZE_OK);

        const bool is_loop = !strcmp(rule, "loop");
        ratmaze_rules rules = *text.rules;
        ratmaze_puzzle puzzle = *text.puzzle;
        rules.flags |= strcmp(rule, "every_cell") ? 0 : RATMAZE_EVERY_CELL;
        puzzle.flags |= is_loop ? RATMAZE_LOOP : 0;
        ratmaze_count_options options = {.rules = &rules};
        uint64_t count;
        CHECK((strcmp(rule, "shortest") ? ratmaze_count_use_puzzle : ratmaze_count_use_shortest)(&options, &puzzle) == RATMAZE_OK);
        CHECK(ratmaze_count_u64(&text.maze, &options, WORKSPACE, &count) == RATMAZE_OK && count == want);
        /* Reading knows no rules, so it also tells of a goal that a loop does not need. */
        CHECK(is_loop || says(text.message, doubt));
        const ratmaze_status status = ratmaze_maze_note(&text.maze, &options, WORKSPACE, note, sizeof note);
        CHECK(status == (want ? RATMAZE_OK : RATMAZE_NO_PATH) && (want ? !*note || says(note, doubt) : says(note, why)));
        cases++;
    }
    CHECK(feof(table) && cases > 10 && !fclose(table));
}

static void refusals(void) {
    const ratmaze_maze maze = open_maze(3, 3);
    char note[RATMAZE_NOTE_BYTES] = "?";
    CHECK(ratmaze_maze_note(&maze, NULL, WORKSPACE, note, sizeof note - 1) == RATMAZE_BUFFER_TOO_SMALL && !*note);
    CHECK(ratmaze_maze_note(&maze, NULL, NULL, 0, note, sizeof note) == RATMAZE_WORKSPACE_TOO_SMALL);
    CHECK(ratmaze_maze_note(NULL, NULL, WORKSPACE, note, sizeof note) == RATMAZE_NULL_ARGUMENT);
}

MAIN("notes", the_table_of_cases, refusals)
