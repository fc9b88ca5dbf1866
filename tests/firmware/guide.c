/* What a mouse asks, of seeded packed walls and of a maze in flash. */
#include "answers.h"
#include "mouse_maze.h"

static uint8_t workspace[RATMAZE_DIAGONAL_WORKSPACE(10, 10)], bits[2][25];
#define WORKSPACE workspace, sizeof workspace

static void guide(const ratmaze_maze *maze, uint32_t scale) {
    const uint32_t straights[] = {18 * scale, 30 * scale, 39 * scale}, table[] = {(7 + below(9)) * scale, 22 * scale};
    const ratmaze_route_options options = {.straights = straights, .straight_count = 3, .turn = 30 * scale, .heading = 'U'};
    const ratmaze_diagonals diagonals = {
        .diagonals = table, .diagonal_count = 2, .turn_45 = below(30) * scale, .turn_90 = 28 * scale, .turn_135 = below(50) * scale,
        .turn_180 = 52 * scale, .v90 = below(40) * scale,
    };
    static ratmaze_diagonal_route smooth;
    static ratmaze_route route;
    ratmaze_motion motion = {0};
    const char *path;
    size_t length;
    uint32_t cost;
    answered(ratmaze_diagonal_start(&smooth, maze, &options, &diagonals, WORKSPACE));
    if (answered(ratmaze_diagonal_find(&smooth, RATMAZE_UNLIMITED, &path, &length, &cost)) != RATMAZE_PATH) return;
    note_text(path, 0, NULL), note(cost);
    while (answered(ratmaze_next_motion(path, length, 'U', &motion)) == RATMAZE_OK)
        note(motion.kind), note((uint32_t)motion.degrees), note(motion.length);
    if (scale > 10) return;
    answered(ratmaze_route_start_compact(&route, maze, &options, WORKSPACE));
    if (answered(ratmaze_route_find(&route, RATMAZE_UNLIMITED, &path, &length, &cost)) == RATMAZE_PATH) note_text(path, 0, NULL), note(cost);
}

int main(void) {
    guide(&mouse_maze, 10);
    print_hash("in flash");
    for (int round = 0; round < 24; round++) {
        const ratmaze_maze maze = {
            .cells = &bits[0][0], .size = sizeof bits, .rows = 2 + below(9), .columns = 2 + below(9), .wall_down = 1, .wall_right = 2,
            .flags = RATMAZE_PACKED | (round % 2 ? RATMAZE_SEEN_ONLY : 0),
        };
        for (size_t at = 0; at < sizeof bits; at++) {
            const unsigned few = below(256), fewer = few & below(256);
            bits[at % 2][at / 2] = (uint8_t)((fewer & below(256)) ^ (at % 2 ? 255 : 0));
        }
        /* Some costs need more than 16 bits. */
        guide(&maze, round % 3 ? 1 : 1000);
    }
    print_hash("packed");
    for (ratmaze_status status = -40; status < 10; status++) {
        /* This one names the largest side, which depends on the target. */
        if (status == RATMAZE_BAD_SIZE) continue;
        for (const char *text = ratmaze_status_message_in_flash(status); pgm_read_byte(text); text++) note((uint8_t)pgm_read_byte(text));
    }
    print_hash("messages");
    return has_failed;
}
