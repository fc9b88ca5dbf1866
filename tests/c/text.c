/* Reading a maze from a file's bytes. */
#include "check.h"

static ratmaze_text text;
static uint8_t storage[600], workspace[4096];

static ratmaze_status read_with(const char *source, const ratmaze_text_options *options) {
    return ratmaze_read_text(source, strlen(source), options, storage + 1, sizeof storage - 1, &text);
}

static uint64_t count(void) {
    ratmaze_count_options options = {.rules = text.rules};
    uint64_t paths;
    CHECK(ratmaze_count_use_puzzle(&options, text.puzzle) == RATMAZE_OK);
    CHECK(ratmaze_count_u64(&text.maze, &options, workspace, sizeof workspace, &paths) == RATMAZE_OK);
    return paths;
}

static void formats(void) {
    static const uint8_t maz[] = {12, 8, 9, 4, 0, 1, 6, 2, 3};
    CHECK(read_with("Level 1\r\n1,1,0,0\r\n0,1,1,0\r\n1,1,1,0\r\n1,0,1,1\r\n", NULL) == RATMAZE_OK);
    CHECK(count() == 2 && text.maze.rows == 4 && !text.message[0]);
    CHECK(read_with("┌───┬───┐\n│ S     │\n├   ┼   ┤\n│     G │\n└───┴───┘\n", NULL) == RATMAZE_OK && count() == 2);
    CHECK(ratmaze_read_text(maz, sizeof maz, NULL, storage, sizeof storage, &text) == RATMAZE_OK && count() == 8);
    CHECK(read_with("+-+-+\n|   |\n+-+-+", NULL) == RATMAZE_OK && strstr(text.message, "no goal"));
}

static void choices(void) {
    ratmaze_text_options options = {.open = "0"};
    CHECK(read_with("2,0,1\n0,0,3\n1,1,1", &options) == RATMAZE_BAD_TEXT && strstr(text.message, "(start = \"2\")"));
    options.start = "2", options.goals = "3";
    CHECK(read_with("2,0,1\n0,0,3\n1,1,1", &options) == RATMAZE_OK && count() == 2 && !text.message[0]);
    options = (ratmaze_text_options){.flags = RATMAZE_ARROWS};
    CHECK(read_with("S<.\n..G", &options) == RATMAZE_OK && text.one_way_count == 2 && count() == 1);
}

static void shapes(void) {
    CHECK(read_with("[1, 1, 1, 1]", NULL) == RATMAZE_BAD_TEXT && strstr(text.message, "(columns"));
    CHECK(read_with("[1, 1, 1, 1]", &(ratmaze_text_options){.columns = 2}) == RATMAZE_OK && count() == 2);
    CHECK(read_with("S   \n##G ", &(ratmaze_text_options){.cell_width = 2}) == RATMAZE_OK && text.maze.columns == 2);
}

static void costs_and_clues(void) {
    uint64_t cost;
    CHECK(read_with("13\n#5", &(ratmaze_text_options){.flags = RATMAZE_READ_COSTS}) == RATMAZE_OK);
    CHECK(text.maze.flags == RATMAZE_COSTS_8 && ratmaze_path_cost(&text.maze, "RD", &cost) == RATMAZE_OK && cost == 8);
    CHECK(read_with("1,300\n0,5", &(ratmaze_text_options){.flags = RATMAZE_READ_COSTS}) == RATMAZE_OK);
    CHECK(text.maze.flags == RATMAZE_COSTS_16 && ratmaze_path_cost(&text.maze, "RD", &cost) == RATMAZE_OK && cost == 305);
    CHECK(read_with("1..\n.2.\n3..", &(ratmaze_text_options){.flags = RATMAZE_ZIP}) == RATMAZE_OK && count() == 2);
    CHECK(read_with(". 2\n4 .", &(ratmaze_text_options){.flags = RATMAZE_NUMBRIX}) == RATMAZE_OK && count() == 2);
}

static void workspaces(void) {
    const ratmaze_text_options options = {.flags = RATMAZE_ARROWS};
    CHECK(ratmaze_read_text("S>G\nG..", 7, &options, NULL, 0, &text) == RATMAZE_WORKSPACE_TOO_SMALL);
    CHECK(!text.maze.cells && !text.one_way_count);
    for (size_t offset = 0, needed = text.workspace_needed; offset < 8; offset++) {
        memset(storage, 0xAA, sizeof storage);
        CHECK(ratmaze_read_text("S>G\nG..", 7, &options, storage + offset, needed, &text) == RATMAZE_OK);
        CHECK(count() == 2 && storage[offset + needed] == 0xAA);
    }
}

static void refusals(void) {
    CHECK(read_with("..\n.é~", NULL) == RATMAZE_BAD_TEXT && text.line == 2 && text.column == 2);
    CHECK(strstr(text.message, "(open)") && !text.maze.cells);
    CHECK(read_with("..\n.\xFF", NULL) == RATMAZE_BAD_TEXT && text.line == 2 && strstr(text.message, "UTF-8"));
    CHECK(read_with("B93\nC2A\nD46", NULL) == RATMAZE_BAD_TEXT && strstr(text.message, "to the library"));
    CHECK(ratmaze_read_text(NULL, 0, NULL, NULL, 0, &text) == RATMAZE_BAD_TEXT);
    CHECK(ratmaze_read_text(NULL, 1, NULL, NULL, 0, &text) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_read_text("1", 1, NULL, NULL, 0, NULL) == RATMAZE_NULL_ARGUMENT);
    CHECK(read_with("1", &(ratmaze_text_options){.flags = RATMAZE_LOOP}) == RATMAZE_BAD_OPTIONS);
    CHECK(read_with("1", &(ratmaze_text_options){.open = "\xFF"}) == RATMAZE_BAD_OPTIONS);
    CHECK(read_with("1", &(ratmaze_text_options){.reserved = {0, 0, 1}}) == RATMAZE_BAD_OPTIONS);
}

MAIN("text", formats, choices, shapes, costs_and_clues, workspaces, refusals)
