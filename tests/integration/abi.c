/* The recorded ABI. It must compile on every target, with and without -fshort-enums.
   Programs rely on each line: add to this file, and never change or remove what is here. */
#include <ratmaze.h>

_Static_assert(RATMAZE_SMALL_MAX_MOVES == 24, "RATMAZE_SMALL_MAX_MOVES");
_Static_assert(RATMAZE_SMALL_MAX_BYTES == 156944, "RATMAZE_SMALL_MAX_BYTES");
_Static_assert(RATMAZE_MAX_SIDE == 1024, "RATMAZE_MAX_SIDE");
_Static_assert(RATMAZE_DOWN_RIGHT == 1, "RATMAZE_DOWN_RIGHT");
_Static_assert(RATMAZE_SHORTEST_FIRST == 2, "RATMAZE_SHORTEST_FIRST");
_Static_assert(RATMAZE_HAS_MAX_MOVES == 4, "RATMAZE_HAS_MAX_MOVES");
_Static_assert(RATMAZE_UNLIMITED == 4294967295, "RATMAZE_UNLIMITED");
_Static_assert(RATMAZE_MAX_FRONTIER == 64, "RATMAZE_MAX_FRONTIER");
_Static_assert(RATMAZE_OK == 0, "RATMAZE_OK");
_Static_assert(RATMAZE_PATH == 1, "RATMAZE_PATH");
_Static_assert(RATMAZE_DONE == 2, "RATMAZE_DONE");
_Static_assert(RATMAZE_PAUSED == 3, "RATMAZE_PAUSED");
_Static_assert(RATMAZE_STOPPED == 4, "RATMAZE_STOPPED");
_Static_assert(RATMAZE_BUFFER_FULL == 5, "RATMAZE_BUFFER_FULL");
_Static_assert(RATMAZE_NULL_ARGUMENT == -1, "RATMAZE_NULL_ARGUMENT");
_Static_assert(RATMAZE_BAD_SIZE == -2, "RATMAZE_BAD_SIZE");
_Static_assert(RATMAZE_BAD_CELL == -3, "RATMAZE_BAD_CELL");
_Static_assert(RATMAZE_BUFFER_TOO_SMALL == -4, "RATMAZE_BUFFER_TOO_SMALL");
_Static_assert(RATMAZE_WORKSPACE_TOO_SMALL == -5, "RATMAZE_WORKSPACE_TOO_SMALL");
_Static_assert(RATMAZE_BAD_LAYOUT == -6, "RATMAZE_BAD_LAYOUT");
_Static_assert(RATMAZE_BAD_WALL_BITS == -7, "RATMAZE_BAD_WALL_BITS");
_Static_assert(RATMAZE_START_OUTSIDE == -8, "RATMAZE_START_OUTSIDE");
_Static_assert(RATMAZE_GOAL_OUTSIDE == -9, "RATMAZE_GOAL_OUTSIDE");
_Static_assert(RATMAZE_BAD_MOVE_RANGE == -10, "RATMAZE_BAD_MOVE_RANGE");
_Static_assert(RATMAZE_NOT_A_PATH == -11, "RATMAZE_NOT_A_PATH");
_Static_assert(RATMAZE_BAD_NUMBER == -12, "RATMAZE_BAD_NUMBER");
_Static_assert(RATMAZE_NO_SUCH_PATH == -13, "RATMAZE_NO_SUCH_PATH");
_Static_assert(RATMAZE_COUNT_TOO_LARGE == -14, "RATMAZE_COUNT_TOO_LARGE");
_Static_assert(RATMAZE_FRONTIER_TOO_WIDE == -15, "RATMAZE_FRONTIER_TOO_WIDE");
_Static_assert(RATMAZE_BAD_OPTIONS == -16, "RATMAZE_BAD_OPTIONS");
_Static_assert(RATMAZE_NOT_STARTED == -17, "RATMAZE_NOT_STARTED");
_Static_assert(RATMAZE_BAD_LENGTH == -18, "RATMAZE_BAD_LENGTH");
_Static_assert(RATMAZE_LIST_WORKSPACE(16, 16) == 512 && RATMAZE_LIST_WORKSPACE(1024, 1024) == 2097152, "");
_Static_assert(RATMAZE_SHORTEST_WORKSPACE(16, 16) == 1536 && RATMAZE_SHORTEST_WORKSPACE(1024, 1024) == 10485760, "");
_Static_assert(RATMAZE_COUNT_BYTES(16, 16) == 87, "");

#define IS(value, type) _Static_assert(_Generic(value, type: 1, default: 0), #value)
#define W sizeof(size_t)
#define SIZE(name, size) _Static_assert(sizeof(name) == (size), #name)
#define FIELD(name, field, type, offset) \
    IS(((name *)0)->field, type);        \
    _Static_assert(offsetof(name, field) == (offset), #field)

typedef int32_t (*path_fn)(const char *, size_t, void *);
typedef int32_t (*progress_fn)(size_t, size_t, void *);
IS((ratmaze_status)0, int32_t);
IS((ratmaze_path_fn)0, path_fn);
IS((ratmaze_progress_fn)0, progress_fn);

SIZE(ratmaze_paths, 320);
SIZE(ratmaze_list, 384);
_Static_assert(_Alignof(ratmaze_paths) == _Alignof(uint64_t) && _Alignof(ratmaze_list) == _Alignof(uint64_t), "");

SIZE(ratmaze_fill, 4 * W);
FIELD(ratmaze_fill, paths, size_t, 0);
FIELD(ratmaze_fill, bytes, size_t, W);
FIELD(ratmaze_fill, paths_needed, size_t, 2 * W);
FIELD(ratmaze_fill, bytes_needed, size_t, 3 * W);

SIZE(ratmaze_cell, 2 * W);
FIELD(ratmaze_cell, row, size_t, 0);
FIELD(ratmaze_cell, column, size_t, W);

SIZE(ratmaze_maze, 15 * W + 8);
FIELD(ratmaze_maze, cells, const uint8_t *, 0);
FIELD(ratmaze_maze, size, size_t, W);
FIELD(ratmaze_maze, rows, size_t, 2 * W);
FIELD(ratmaze_maze, columns, size_t, 3 * W);
FIELD(ratmaze_maze, offset, size_t, 4 * W);
FIELD(ratmaze_maze, row_stride, ptrdiff_t, 5 * W);
FIELD(ratmaze_maze, column_stride, ptrdiff_t, 6 * W);
FIELD(ratmaze_maze, wall_down, uint8_t, 7 * W);
FIELD(ratmaze_maze, wall_left, uint8_t, 7 * W + 1);
FIELD(ratmaze_maze, wall_right, uint8_t, 7 * W + 2);
FIELD(ratmaze_maze, wall_up, uint8_t, 7 * W + 3);
FIELD(ratmaze_maze, flags, uint32_t, 7 * W + 4);
FIELD(ratmaze_maze, start, ratmaze_cell, 7 * W + 8);
FIELD(ratmaze_maze, goals, const ratmaze_cell *, 9 * W + 8);
FIELD(ratmaze_maze, goal_count, size_t, 10 * W + 8);

SIZE(ratmaze_list_options, 8 * W);
FIELD(ratmaze_list_options, flags, uint32_t, 0);
FIELD(ratmaze_list_options, min_moves, size_t, W);
FIELD(ratmaze_list_options, max_moves, size_t, 2 * W);
FIELD(ratmaze_list_options, first_path, const char *, 3 * W);

SIZE(ratmaze_count_options, 7 * W);
FIELD(ratmaze_count_options, flags, uint32_t, 0);
FIELD(ratmaze_count_options, on_progress, progress_fn, W);
FIELD(ratmaze_count_options, context, void *, 2 * W);

#define FUNCTION(result, name, ...) result (*const recorded_##name)(__VA_ARGS__) = ratmaze_##name
#define COUNTING const ratmaze_count_options *, void *, size_t

FUNCTION(uint32_t, version, void);
FUNCTION(const char *, status_message, int32_t);
FUNCTION(int32_t, find_paths, const uint8_t *, size_t, path_fn, void *);
FUNCTION(int32_t, find_paths_into, const uint8_t *, size_t, char *, size_t, ratmaze_fill *);
FUNCTION(int32_t, paths_start, ratmaze_paths *, const uint8_t *, size_t);
FUNCTION(int32_t, paths_next, ratmaze_paths *, const char **, size_t *);
FUNCTION(int32_t, list_workspace_size, size_t, size_t, const ratmaze_list_options *, size_t *);
FUNCTION(int32_t, list_start, ratmaze_list *, const ratmaze_maze *, const ratmaze_list_options *, void *, size_t);
FUNCTION(int32_t, list_next, ratmaze_list *, uint32_t, const char **, size_t *);
FUNCTION(int32_t, list_each, ratmaze_list *, uint32_t, path_fn, void *);
FUNCTION(int32_t, list_into, ratmaze_list *, uint32_t, char *, size_t, ratmaze_fill *);
FUNCTION(int32_t, count, const ratmaze_maze *, COUNTING, char *, size_t);
FUNCTION(int32_t, count_u64, const ratmaze_maze *, COUNTING, uint64_t *);
FUNCTION(int32_t, nth_path, const ratmaze_maze *, const char *, COUNTING, char *, size_t);
FUNCTION(int32_t, path_index, const ratmaze_maze *, const char *, COUNTING, char *, size_t);

_Static_assert(RATMAZE_EVERY_CELL == 8, "RATMAZE_EVERY_CELL");
_Static_assert(RATMAZE_NO_PATH == 6, "RATMAZE_NO_PATH");
_Static_assert(RATMAZE_VISIT_OUTSIDE == -19, "RATMAZE_VISIT_OUTSIDE");
_Static_assert(RATMAZE_NOT_RANDOM == -20, "RATMAZE_NOT_RANDOM");

SIZE(ratmaze_rules, 9 * W);
FIELD(ratmaze_rules, flags, uint32_t, 0);
FIELD(ratmaze_rules, min_moves, size_t, W);
FIELD(ratmaze_rules, max_moves, size_t, 2 * W);
FIELD(ratmaze_rules, visit, const ratmaze_cell *, 3 * W);
FIELD(ratmaze_rules, visit_count, size_t, 4 * W);
FIELD(ratmaze_list_options, rules, const ratmaze_rules *, 7 * W);
FIELD(ratmaze_count_options, rules, const ratmaze_rules *, 6 * W);
SIZE(ratmaze_sampler, 128);

typedef int32_t (*length_fn)(size_t, const char *, void *);
typedef uint32_t (*random_fn)(void *);
IS((ratmaze_length_fn)0, length_fn);
IS((ratmaze_random_fn)0, random_fn);

FUNCTION(int32_t, count_by_length, const ratmaze_maze *, COUNTING, length_fn, void *);
FUNCTION(int32_t, longest_path, const ratmaze_maze *, COUNTING, char *, size_t);
FUNCTION(uint32_t, random_from_seed, void *);
FUNCTION(int32_t, sampler_start, ratmaze_sampler *, const ratmaze_maze *, COUNTING);
FUNCTION(int32_t, sampler_draw, ratmaze_sampler *, random_fn, void *, const char **, size_t *);

_Static_assert(RATMAZE_BAD_MODULUS == -21, "RATMAZE_BAD_MODULUS");
FUNCTION(int32_t, count_modulo, const ratmaze_maze *, uint64_t, COUNTING, uint64_t *);
FUNCTION(int32_t, count_bits, const ratmaze_maze *, COUNTING, size_t *);

_Static_assert(RATMAZE_BAD_COSTS == -22, "RATMAZE_BAD_COSTS");
_Static_assert(RATMAZE_COSTS_TOO_LARGE == -23, "RATMAZE_COSTS_TOO_LARGE");
_Static_assert(RATMAZE_CELL_OUTSIDE == -24, "RATMAZE_CELL_OUTSIDE");
_Static_assert(RATMAZE_BAD_HEADING == -25, "RATMAZE_BAD_HEADING");
_Static_assert(RATMAZE_MAP_WORKSPACE(16, 16) == 513 && RATMAZE_MAP_WORKSPACE(32, 64) == 8195, "");
_Static_assert(RATMAZE_ROUTE_WORKSPACE(16, 16) == 2051, "");
IS(RATMAZE_LIST_WORKSPACE(1, 1), size_t);

SIZE(ratmaze_map, 48 * W);
SIZE(ratmaze_route, 60 * W);
SIZE(ratmaze_route_options, 6 * W + 8);
FIELD(ratmaze_route_options, straights, const uint32_t *, 0);
FIELD(ratmaze_route_options, straight_count, size_t, W);
FIELD(ratmaze_route_options, turn, uint32_t, 2 * W);
FIELD(ratmaze_route_options, heading, char, 2 * W + 4);
SIZE(ratmaze_straight, 2 * W);
FIELD(ratmaze_straight, moves, size_t, 0);
FIELD(ratmaze_straight, direction, char, W);
FIELD(ratmaze_straight, turn, int8_t, W + 1);

FUNCTION(int32_t, map_start, ratmaze_map *, const ratmaze_maze *, void *, size_t);
FUNCTION(int32_t, map_cell_changed, ratmaze_map *, size_t, size_t);
FUNCTION(int32_t, map_set_goals, ratmaze_map *, const ratmaze_cell *, size_t);
FUNCTION(int32_t, map_advise, ratmaze_map *, uint32_t, size_t, size_t, char, char *, size_t *);
FUNCTION(int32_t, route_start, ratmaze_route *, const ratmaze_maze *, const ratmaze_route_options *, void *, size_t);
FUNCTION(int32_t, route_find, ratmaze_route *, uint32_t, const char **, size_t *, uint32_t *);
FUNCTION(int32_t, first_straight, const char *, char, ratmaze_straight *);

_Static_assert(RATMAZE_PASS_GOALS == 16 && RATMAZE_END_ANYWHERE == 32 && RATMAZE_START_ANYWHERE == 64 && RATMAZE_LOOP == 128, "");
_Static_assert(RATMAZE_HAS_MOVES == 256 && RATMAZE_HAS_PUZZLE == 512, "");
_Static_assert(RATMAZE_LOOP_WITH_GOALS == -26 && RATMAZE_ORDER_WITHOUT_START == -27 && RATMAZE_VIA_OUTSIDE == -28, "");
_Static_assert(RATMAZE_CROSS_OUTSIDE == -29 && RATMAZE_ONE_WAY_OUTSIDE == -30 && RATMAZE_BAD_MOVE == -31, "");
_Static_assert(RATMAZE_PUZZLE_WORKSPACE(7, 7, 6) == 504 && RATMAZE_FIND_WORKSPACE(7, 7, 6) == 1332 && RATMAZE_PATH_BYTES(7, 7) == 60, "");

SIZE(ratmaze_via, 4 * W);
FIELD(ratmaze_via, moves, size_t, 2 * W);
FIELD(ratmaze_via, flags, uint32_t, 3 * W);
SIZE(ratmaze_passage, 3 * W);
FIELD(ratmaze_passage, letter, char, 2 * W);
SIZE(ratmaze_puzzle, 11 * W);
FIELD(ratmaze_puzzle, flags, uint32_t, 0);
FIELD(ratmaze_puzzle, via, const ratmaze_via *, W);
FIELD(ratmaze_puzzle, via_count, size_t, 2 * W);
FIELD(ratmaze_puzzle, cross, const ratmaze_passage *, 3 * W);
FIELD(ratmaze_puzzle, cross_count, size_t, 4 * W);
FIELD(ratmaze_puzzle, one_way, const ratmaze_passage *, 5 * W);
FIELD(ratmaze_puzzle, one_way_count, size_t, 6 * W);

FUNCTION(int32_t, list_start_puzzle, ratmaze_list *, const ratmaze_maze *, const ratmaze_list_options *, const ratmaze_puzzle *, void *, size_t);
FUNCTION(int32_t, count_use_puzzle, ratmaze_count_options *, const ratmaze_puzzle *);
FUNCTION(int32_t, path_start, const char *, ratmaze_cell *, const char **);
FUNCTION(int32_t, heat, const ratmaze_maze *, COUNTING, int32_t (*)(size_t, size_t, const char *, void *), void *);
FUNCTION(int32_t, any_path, const ratmaze_maze *, uint64_t, COUNTING, char *, size_t);

_Static_assert(RATMAZE_HAS_THREADS == 1024, "");
SIZE(ratmaze_threads, 7 * W);
FIELD(ratmaze_threads, flags, uint32_t, 0);
FIELD(ratmaze_threads, run, ratmaze_run_fn, W);
FIELD(ratmaze_threads, context, void *, 2 * W);
IS((ratmaze_run_fn)0, void (*)(size_t, void (*)(size_t, void *), void *, void *));
FUNCTION(int32_t, count_use_threads, ratmaze_count_options *, const ratmaze_threads *);

_Static_assert(RATMAZE_PACKED == 2048 && RATMAZE_SEEN_ONLY == 4096 && RATMAZE_IN_FLASH == 8192 && RATMAZE_BAD_DIAGONAL_COSTS == -32, "");
_Static_assert(RATMAZE_PIVOT == 1 && RATMAZE_STRAIGHT == 2 && RATMAZE_DIAGONAL == 3 && RATMAZE_TURN_90 == 4 && RATMAZE_TURN_180 == 5, "");
_Static_assert(RATMAZE_IN_45 == 6 && RATMAZE_IN_135 == 7 && RATMAZE_OUT_45 == 8 && RATMAZE_OUT_135 == 9 && RATMAZE_V90 == 10, "");
_Static_assert(RATMAZE_COMPACT_ROUTE_WORKSPACE(16, 16) == 1025 && RATMAZE_DIAGONAL_WORKSPACE(16, 16) == 16384, "");
_Static_assert(RATMAZE_COMPACT_DIAGONAL_WORKSPACE(32, 32) == 15911, "");
SIZE(ratmaze_diagonal_route, 96 * W);
SIZE(ratmaze_diagonals, 7 * W + 16);
FIELD(ratmaze_diagonals, diagonals, const uint32_t *, 0);
FIELD(ratmaze_diagonals, diagonal_count, size_t, W);
FIELD(ratmaze_diagonals, turn_45, uint32_t, 2 * W);
FIELD(ratmaze_diagonals, turn_90, uint32_t, 2 * W + 4);
FIELD(ratmaze_diagonals, turn_135, uint32_t, 2 * W + 8);
FIELD(ratmaze_diagonals, turn_180, uint32_t, 2 * W + 12);
FIELD(ratmaze_diagonals, v90, uint32_t, 2 * W + 16);
SIZE(ratmaze_motion, 3 * W);
FIELD(ratmaze_motion, length, size_t, 0);
FIELD(ratmaze_motion, cells_done, size_t, W);
FIELD(ratmaze_motion, degrees, int16_t, 2 * W);
FIELD(ratmaze_motion, kind, uint8_t, 2 * W + 2);

FUNCTION(int32_t, route_start_compact, ratmaze_route *, const ratmaze_maze *, const ratmaze_route_options *, void *, size_t);
FUNCTION(int32_t, diagonal_start, ratmaze_diagonal_route *, const ratmaze_maze *, const ratmaze_route_options *, const ratmaze_diagonals *, void *, size_t);
FUNCTION(int32_t, diagonal_find, ratmaze_diagonal_route *, uint32_t, const char **, size_t *, uint32_t *);
FUNCTION(int32_t, next_motion, const char *, size_t, char, ratmaze_motion *);
FUNCTION(const char *, status_message_in_flash, int32_t);

_Static_assert(RATMAZE_ARROWS == 16384 && RATMAZE_BAD_TEXT == -33, "");
SIZE(ratmaze_text_options, 8 * W);
FIELD(ratmaze_text_options, flags, uint32_t, 0);
FIELD(ratmaze_text_options, open, const char *, W);
FIELD(ratmaze_text_options, start, const char *, 2 * W);
FIELD(ratmaze_text_options, goals, const char *, 3 * W);
SIZE(ratmaze_text, sizeof(ratmaze_maze) + 9 * W + 256);
FIELD(ratmaze_text, maze, ratmaze_maze, 0);
FIELD(ratmaze_text, one_way, const ratmaze_passage *, sizeof(ratmaze_maze));
FIELD(ratmaze_text, one_way_count, size_t, sizeof(ratmaze_maze) + W);
FIELD(ratmaze_text, workspace_needed, size_t, sizeof(ratmaze_maze) + 2 * W);
FIELD(ratmaze_text, line, size_t, sizeof(ratmaze_maze) + 3 * W);
FIELD(ratmaze_text, column, size_t, sizeof(ratmaze_maze) + 4 * W);
FIELD(ratmaze_text, message, char *, sizeof(ratmaze_maze) + 5 * W);
#if defined(__linux__) || defined(_WIN32) || defined(__APPLE__)
FUNCTION(int32_t, read_text, const void *, size_t, const ratmaze_text_options *, void *, size_t, ratmaze_text *);
FUNCTION(int32_t, maze_note, const ratmaze_maze *, COUNTING, char *, size_t);
#endif

_Static_assert(RATMAZE_NOTE_BYTES == 256, "");

_Static_assert(RATMAZE_BAD_MASKS == -34 && RATMAZE_GRID_WORKSPACE(8, 8) == 704 && RATMAZE_QUICK_LIST_WORKSPACE(8, 8) == 1122, "");
FIELD(ratmaze_maze, blocked_bits, uint8_t, 11 * W + 8);
FIELD(ratmaze_maze, goal_bits, uint8_t, 11 * W + 9);
FUNCTION(int32_t, grid_paths, const uint8_t *, size_t, size_t, void *, size_t, ratmaze_path_fn, void *);
FUNCTION(int32_t, map_start_open, ratmaze_map *, size_t, size_t, void *, size_t);
FUNCTION(int32_t, map_set_wall, ratmaze_map *, size_t, size_t, char, uint8_t);
FUNCTION(int32_t, any_path_of_puzzle, const ratmaze_maze *, uint64_t, const ratmaze_count_options *, const ratmaze_puzzle *, void *, size_t, char *, size_t);

_Static_assert(RATMAZE_COSTS_8 == 32768 && RATMAZE_COSTS_16 == 65536 && RATMAZE_HAS_COSTS == -35, "");
_Static_assert(RATMAZE_COST_ROUTE_WORKSPACE(16, 16) == 3075 && RATMAZE_QUICK_ROUTE_WORKSPACE(16, 16) == 5416, "");
_Static_assert(RATMAZE_COST_MAP_WORKSPACE(16, 16) == 4903 && RATMAZE_COST_LIST_WORKSPACE(16, 16, 2) == 6726, "");
SIZE(ratmaze_cost_map, 48 * W);
FUNCTION(int32_t, route_start_with_costs, ratmaze_route *, const ratmaze_maze *, const ratmaze_route_options *, const ratmaze_passage *, size_t, void *, size_t);
FUNCTION(int32_t, cost_map_start, ratmaze_cost_map *, const ratmaze_maze *, const ratmaze_passage *, size_t, void *, size_t);
FUNCTION(int32_t, cost_map_cell_changed, ratmaze_cost_map *, size_t, size_t);
FUNCTION(int32_t, cost_map_advise, ratmaze_cost_map *, uint32_t, size_t, size_t, char, char *, size_t *);
FUNCTION(int32_t, path_cost, const ratmaze_maze *, const char *, uint64_t *);
FUNCTION(int32_t, list_start_shortest, ratmaze_list *, const ratmaze_maze *, const ratmaze_list_options *, const ratmaze_puzzle *, void *, size_t);
FUNCTION(int32_t, count_use_shortest, ratmaze_count_options *, const ratmaze_puzzle *);

_Static_assert(RATMAZE_READ_COSTS == 131072 && RATMAZE_ZIP == 262144 && RATMAZE_NUMBRIX == 524288, "");
FIELD(ratmaze_text_options, cell_width, uint16_t, 4 * W);
FIELD(ratmaze_text_options, columns, uint16_t, 4 * W + 2);
FIELD(ratmaze_text, rules, const ratmaze_rules *, sizeof(ratmaze_maze) + 5 * W + 256);
FIELD(ratmaze_text, puzzle, const ratmaze_puzzle *, sizeof(ratmaze_maze) + 6 * W + 256);
