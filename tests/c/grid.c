/* The call for a grid of up to 16x16, and the quick workspace of a listing. */
#include "check.h"

static List want, got;

static void agrees_with_find_paths(void) {
    CHECK(ratmaze_grid_paths(EXAMPLE, 4, 4, WORKSPACE, keep, cleared(&got)) == RATMAZE_OK && HOLDS(got, "RDDRDR\0RDRDDR"));
    CHECK(ratmaze_find_paths(open_cells(), 5, keep, cleared(&want)) == RATMAZE_OK);
    CHECK(ratmaze_grid_paths(open_cells(), 5, 5, WORKSPACE, keep, cleared(&got)) == RATMAZE_OK && same(&want, &got));
    CHECK(ratmaze_grid_paths(open_cells(), 1, 1, WORKSPACE, keep, cleared(&got)) == RATMAZE_OK && HOLDS(got, ""));
}

static void the_macro_is_the_exact_size_at_any_alignment(void) {
    for (size_t rows = 1; rows <= 16; rows++)
        for (size_t columns = 1; columns <= 16; columns++)
            for (size_t shift = 0; shift < 2; shift++) {
                const size_t size = RATMAZE_GRID_WORKSPACE(rows, columns);
                uint8_t *block = malloc(shift + size);
                cleared(&got)->stop_at = 1;
                CHECK(ratmaze_grid_paths(open_cells(), rows, columns, block + shift, size - 1, keep, &got) == RATMAZE_WORKSPACE_TOO_SMALL);
                CHECK(ratmaze_grid_paths(open_cells(), rows, columns, block + shift, size, keep, &got) == RATMAZE_STOPPED);
                CHECK(got.bytes == rows + columns - 1);
                free(block);
            }
}

static void bad_arguments_are_refused(void) {
    CHECK(ratmaze_grid_paths(open_cells(), 17, 2, WORKSPACE, keep, cleared(&got)) == RATMAZE_BAD_SIZE);
    CHECK(ratmaze_grid_paths(open_cells(), 2, 0, WORKSPACE, keep, &got) == RATMAZE_BAD_SIZE);
    CHECK(ratmaze_grid_paths((const uint8_t[]){1, 1, 1, 2}, 2, 2, WORKSPACE, keep, &got) == RATMAZE_BAD_CELL);
    CHECK(ratmaze_grid_paths(NULL, 2, 2, WORKSPACE, keep, &got) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_grid_paths(open_cells(), 2, 2, NULL, 999, keep, &got) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_grid_paths(open_cells(), 2, 2, WORKSPACE, NULL, &got) == RATMAZE_NULL_ARGUMENT && got.paths == 0);
}

/* The calls, of 100 steps each, that the first 700 paths of an open grid take. */
static size_t calls_in(size_t side, size_t size) {
    const ratmaze_maze maze = open_maze(side, side);
    ratmaze_list list;
    size_t calls = 1;
    CHECK(ratmaze_list_start(&list, &maze, NULL, unset_workspace(), size) == RATMAZE_OK);
    cleared(&got)->stop_at = 700;
    while (ratmaze_list_each(&list, 100, keep, &got) == RATMAZE_PAUSED) calls++;
    return calls;
}

static void a_listing_is_quick_in_its_quick_workspace(void) {
    for (size_t side = 5; side <= 14; side += 3)
        CHECK(2 * calls_in(side, RATMAZE_QUICK_LIST_WORKSPACE(side, side)) < calls_in(side, RATMAZE_LIST_WORKSPACE(side, side)));
}

MAIN("grid", agrees_with_find_paths, the_macro_is_the_exact_size_at_any_alignment, bad_arguments_are_refused,
     a_listing_is_quick_in_its_quick_workspace)
