//! The obviously correct solver that checks every fast one.

/// Row and column.
pub type At = (usize, usize);

/// Every path in alphabetical order, by plain recursion. `step` says where a move leads, if it is
/// allowed at all.
pub fn paths(start: At, goals: &[At], step: &impl Fn(At, char) -> Option<At>) -> Vec<String> {
    fn walk(
        head: At,
        used: &mut Vec<At>,
        moves: &mut String,
        goals: &[At],
        step: &impl Fn(At, char) -> Option<At>,
        found: &mut Vec<String>,
    ) {
        if goals.contains(&head) {
            return found.push(moves.clone());
        }
        for letter in ['D', 'L', 'R', 'U'] {
            if let Some(next) = step(head, letter).filter(|next| !used.contains(next)) {
                used.push(next);
                moves.push(letter);
                walk(next, used, moves, goals, step, found);
                moves.pop();
                used.pop();
            }
        }
    }
    let mut found = Vec::new();
    walk(
        start,
        &mut vec![start],
        &mut String::new(),
        goals,
        step,
        &mut found,
    );
    found
}

/// The cell next to `at`, if it lies within `rows` and `columns`.
pub fn neighbour((row, column): At, letter: char, rows: usize, columns: usize) -> Option<At> {
    let next = match letter {
        'D' => (row + 1, column),
        'L' => (row, column.checked_sub(1)?),
        'R' => (row, column + 1),
        _ => (row.checked_sub(1)?, column),
    };
    (next.0 < rows && next.1 < columns).then_some(next)
}

/// The paths of an n x n grid of cells, corner to corner.
pub fn square_paths(cells: &[u8], n: usize) -> Vec<String> {
    if cells[0] == 0 || cells[n * n - 1] == 0 {
        return Vec::new();
    }
    let step = |at, letter| neighbour(at, letter, n, n).filter(|(r, c)| cells[r * n + c] == 1);
    paths((0, 0), &[(n - 1, n - 1)], &step)
}
