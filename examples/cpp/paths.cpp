// The pull API as a C++11 range.
#include <ratmaze.h>

#include <iostream>
#include <stdexcept>
#include <vector>

// The maze's cells and goals must outlive the range. A path is valid until the next one.
class Paths {
public:
    explicit Paths(const ratmaze_maze &maze, const ratmaze_list_options *options = nullptr) {
        size_t size;
        check(ratmaze_list_workspace_size(maze.rows, maze.columns, options, &size));
        size += 1 << 20;  // Spare workspace makes a long listing much faster.
        workspace.resize(size);
        check(ratmaze_list_start(&list, &maze, options, workspace.data(), size));
    }
    Paths(const Paths &) = delete;
    Paths &operator=(const Paths &) = delete;

    struct Iterator {
        ratmaze_list *list;
        const char *path;

        const char *operator*() const { return path; }
        bool operator!=(const Iterator &other) const { return path != other.path; }
        Iterator &operator++() {
            size_t length;
            check(ratmaze_list_next(list, RATMAZE_UNLIMITED, &path, &length));
            return *this;
        }
    };
    Iterator begin() { return ++end(); }
    Iterator end() { return {&list, nullptr}; }

private:
    static void check(ratmaze_status status) {
        if (status < 0) throw std::runtime_error(ratmaze_status_message(status));
    }

    ratmaze_list list;
    std::vector<unsigned char> workspace;
};

int main() {
    const uint8_t cells[] = {1, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1};
    ratmaze_maze maze = {};
    maze.cells = cells;
    maze.size = sizeof cells;
    maze.rows = maze.columns = 4;
    for (const char *path : Paths(maze)) std::cout << path << '\n';
}
