//! Solves a rule maze from what is printed, and holds it to its promises. It shares no code with the generator.

use std::collections::{BTreeMap, BTreeSet};

use mazepress_mazes::frozen::rule::Rule;

use super::printed::Printed;

/// This is a cell, with the cell that the car came from or the number of shapes so far. The finish needs neither.
type State = (usize, usize);

pub(super) struct Solution {
    pub(super) route: Vec<usize>,
    /// This many moves are choices forwards, and this many backwards.
    pub(super) choices: [usize; 2],
}

fn offset(printed: &Printed, from: usize, to: usize) -> [i32; 2] {
    [0, 1].map(|axis| printed.cells[to][axis] - printed.cells[from][axis])
}

fn arrow_towards([right, down]: [i32; 2]) -> Option<&'static str> {
    let is_in_line = right == 0 || down == 0 || right.abs() == down.abs();
    let compass = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];
    is_in_line.then(|| compass[(down.signum() + 1) as usize][(right.signum() + 1) as usize])
}

fn moves(printed: &Printed, (here, memory): State) -> Vec<State> {
    let (label, cells) = (printed.labels[here].as_deref(), 0..printed.cells.len());
    let paths = printed.passages.iter().enumerate().filter(|(_, ends)| ends.contains(&here));
    let paths = paths.map(|(path, ends)| (path, ends[0] + ends[1] - here));
    let next: Vec<State> = match printed.rule {
        _ if here == printed.goal => Vec::new(),
        Rule::Jump => {
            let number = label.and_then(|label| label.parse().ok()).unwrap_or(-1);
            let is_a_jump =
                |&to: &usize| [[number, 0], [0, number]].contains(&offset(printed, here, to).map(i32::abs));
            cells.filter(is_a_jump).map(|to| (to, 0)).collect()
        }
        Rule::Arrows => cells
            .filter(|&to| label.is_some() && arrow_towards(offset(printed, here, to)) == label)
            .map(|to| (to, 0))
            .collect(),
        Rule::NoLeft => {
            let [right, down] = offset(printed, memory, here);
            let is_allowed = |to: usize| {
                memory == here || [[right, down], [-down, right]].contains(&offset(printed, here, to))
            };
            paths.filter(|&(_, to)| is_allowed(to)).map(|(_, to)| (to, here)).collect()
        }
        _ => {
            let wanted = ["circle", "square", "triangle"][memory];
            paths
                .filter(|&(path, _)| printed.marks[path] == wanted)
                .map(|(_, to)| (to, (memory + 1) % 3))
                .collect()
        }
    };
    next.into_iter().map(|state| if state.0 == printed.goal { (printed.goal, 0) } else { state }).collect()
}

/// Whether always moving as near the finish as one can gets there, with any choice between ties.
fn haste_pays(printed: &Printed, first: State, graph: &BTreeMap<State, Vec<State>>) -> bool {
    let distance =
        |state: &State| offset(printed, state.0, printed.goal).iter().map(|part| part * part).sum::<i32>();
    let (mut seen, mut waiting) = (BTreeSet::from([first]), vec![first]);
    while let Some(state) = waiting.pop() {
        let nearest = graph[&state].iter().map(distance).min();
        waiting.extend(
            graph[&state].iter().filter(|next| Some(distance(next)) == nearest && seen.insert(**next)),
        );
    }
    seen.contains(&(printed.goal, 0))
}

/// An error ends the sentence "a rule maze".
pub(super) fn solve(printed: &Printed, is_cunning: bool) -> Result<Solution, &'static str> {
    let first = (printed.start, if printed.rule == Rule::NoLeft { printed.start } else { 0 });
    let (mut graph, mut waiting) = (BTreeMap::new(), vec![first]);
    while let Some(state) = waiting.pop() {
        graph.entry(state).or_insert_with(|| {
            Vec::from_iter(moves(printed, state).into_iter().inspect(|&next| waiting.push(next)))
        });
    }
    // Each layer holds the states that are first reached by one more move.
    let (mut layers, mut seen, last) = (vec![vec![first]], BTreeSet::from([first]), (printed.goal, 0));
    for _ in 0..printed.moves {
        let next = layers
            .last()
            .into_iter()
            .flatten()
            .flat_map(|state| &graph[state])
            .copied()
            .filter(|&next| seen.insert(next));
        layers.push(next.collect());
    }
    if !layers.pop().is_some_and(|layer| layer.contains(&last)) {
        return Err("does not take the moves that its sheet says");
    }
    let mut route = vec![last];
    for layer in layers.iter().rev() {
        let [&before] = Vec::from_iter(layer.iter().filter(|state| graph[state].contains(&route[0])))[..]
        else {
            return Err("has two shortest routes");
        };
        route.insert(0, before);
    }
    let ways_on =
        |step: usize| graph[&route[step]].iter().filter(|next| !route[..step].contains(next)).count();
    let ways_back = |step: usize| {
        graph
            .iter()
            .filter(|(from, next)| next.contains(&route[step + 1]) && !route[step + 1..].contains(from))
            .count()
    };
    let choices = [&ways_on as &dyn Fn(usize) -> usize, &ways_back]
        .map(|ways| (0..printed.moves).filter(|&step| ways(step) > 1).count());
    let route = Vec::from_iter(route.iter().map(|state| state.0));
    if choices.iter().any(|choices| choices * 2 < printed.moves) {
        Err("has too few choices")
    } else if is_cunning && haste_pays(printed, first, &graph) {
        Err("can be solved by heading for the finish")
    } else if is_cunning && !printed.passages.is_empty() && BTreeSet::from_iter(&route).len() == route.len() {
        Err("passes no place twice")
    } else {
        Ok(Solution { route, choices })
    }
}

#[cfg(test)]
mod tests {
    use mazepress_base::keyword::Keyword;
    use mazepress_mazes::frozen::rule::RuleRecipe;

    use super::*;

    #[test]
    fn a_spoiled_board_is_refused() {
        for &rule in Rule::ALL {
            let recipe = RuleRecipe { rule, side: 6, moves: 15, is_cunning: true };
            let maze = recipe.build(1).unwrap();
            let sound = Printed::of(recipe, &maze.board);
            let Solution { route, choices } = solve(&sound, true).unwrap();
            assert_eq!(choices, maze.choices, "{rule}");
            for moves in [14, 16] {
                assert!(solve(&Printed { moves, ..sound.clone() }, true).is_err(), "{rule}");
            }
            let mut cut = sound.clone();
            cut.labels[route[4]] = None;
            if let Some(path) =
                cut.passages.iter().position(|ends| ends.contains(&route[4]) && ends.contains(&route[5]))
            {
                cut.passages[path] = [cut.goal; 2];
            }
            assert!(solve(&cut, true).is_err(), "{rule}");
        }
    }
}
