//! A maze with a rule. It counts every walk of each length, and so needs no search for the shortest.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::{Sheet, Verdict, demand};

const COMPASS: [(&str, [i32; 2]); 8] = [
    ("↑", [0, -1]),
    ("↗", [1, -1]),
    ("→", [1, 0]),
    ("↘", [1, 1]),
    ("↓", [0, 1]),
    ("↙", [-1, 1]),
    ("←", [-1, 0]),
    ("↖", [-1, -1]),
];

/// This is a cell, with the car's last step or with the moves so far in threes.
type Walker = (usize, [i32; 2]);

struct Board<'a> {
    sheet: &'a Sheet,
    entry: &'a Value,
    squares: Vec<[i32; 2]>,
}

impl Board<'_> {
    fn next(&self, (cell, memory): Walker) -> Vec<Walker> {
        let ([x, y], label) = (self.squares[cell], self.entry["labels"][cell].as_str().unwrap_or_default());
        let landing = |[right, down]: [i32; 2], far: i32| {
            Some((
                self.squares.iter().position(|&square| square == [x + right * far, y + down * far])?,
                [0; 2],
            ))
        };
        let paths = self
            .sheet
            .passages
            .iter()
            .enumerate()
            .flat_map(|(path, &[a, b])| [(path, a, b), (path, b, a)])
            .filter(|path| path.1 == cell);
        let all: Vec<Walker> = match self.entry["rule"].as_str().unwrap_or_default() {
            _ if cell == self.sheet.goal => Vec::new(),
            "jump" => COMPASS
                .iter()
                .step_by(2)
                .filter_map(|(_, step)| landing(*step, label.parse().ok()?))
                .collect(),
            "arrows" => COMPASS
                .iter()
                .filter(|way| way.0 == label)
                .flat_map(|(_, step)| (1..12).filter_map(|far| landing(*step, far)))
                .collect(),
            "no-left" => {
                let steps = paths.map(|(_, _, to)| (to, [self.squares[to][0] - x, self.squares[to][1] - y]));
                // The page's y runs down, so a left turn has a cross product below zero.
                steps
                    .filter(|(_, step)| {
                        memory[0] * step[1] - memory[1] * step[0] >= 0
                            && memory[0] * step[0] + memory[1] * step[1] >= 0
                    })
                    .collect()
            }
            _ => {
                let is_next = |path: usize| {
                    self.entry["marks"][path] == ["circle", "square", "triangle"][memory[0] as usize]
                };
                paths
                    .filter(|path| is_next(path.0))
                    .map(|(_, _, to)| (to, [(memory[0] + 1) % 3, 0]))
                    .collect()
            }
        };
        all.into_iter()
            .map(|walker| if walker.0 == self.sheet.goal { (walker.0, [0; 2]) } else { walker })
            .collect()
    }
}

pub(super) fn check(sheet: &Sheet, entry: &Value) -> Verdict {
    let (board, first, last) =
        (Board { sheet, entry, squares: sheet.squares() }, (sheet.start, [0; 2]), (sheet.goal, [0; 2]));
    let (mut onward, mut waiting) = (HashMap::<Walker, Vec<Walker>>::new(), vec![first]);
    while let Some(walker) = waiting.pop() {
        onward.entry(walker).or_insert_with(|| {
            Vec::from_iter(board.next(walker).into_iter().inspect(|next| waiting.push(*next)))
        });
    }
    let (mut walks, mut trail, moves) = (HashMap::from([(first, 1u64)]), vec![first], sheet.route.len() - 1);
    for (step, &cell) in sheet.route.iter().enumerate().skip(1) {
        let mut longer = HashMap::new();
        for (next, count) in
            walks.iter().flat_map(|(walker, count)| onward[walker].iter().map(move |next| (*next, *count)))
        {
            longer.entry(next).and_modify(|all: &mut u64| *all = all.saturating_add(count)).or_insert(count);
        }
        walks = longer;
        demand(
            walks.get(&last).copied() == (step == moves).then_some(1),
            "it has a shorter route, or another as short",
        )?;
        trail.push(
            *onward[&trail[step - 1]]
                .iter()
                .find(|next| next.0 == cell)
                .ok_or("its route breaks the rule")?,
        );
    }
    let forwards = (0..moves)
        .filter(|&step| onward[&trail[step]].iter().filter(|next| !trail[..step].contains(next)).count() > 1)
        .count();
    let ways_in = |step: usize| {
        onward.iter().filter(|(from, to)| to.contains(&trail[step]) && !trail[step..].contains(from)).count()
    };
    let backwards = (1..=moves).filter(|&step| ways_in(step) > 1).count();
    demand(forwards.min(backwards) * 2 >= moves, "too few of its moves are choices")?;
    demand(
        [moves, forwards, backwards]
            .iter()
            .zip(["route", "choices", "choices_back"])
            .all(|(own, name)| entry["stats"][name] == *own),
        "its stats are wrong",
    )?;
    if !sheet.is_advanced() {
        return Ok(());
    }
    demand(
        sheet.passages.is_empty() || HashSet::<&usize>::from_iter(&sheet.route).len() <= moves,
        "it passes no place twice",
    )?;
    for power in [1, 2] {
        let distance = |walker: &Walker| {
            (0..2)
                .map(|axis| {
                    (board.squares[walker.0][axis] - board.squares[sheet.goal][axis]).abs().pow(power)
                })
                .sum::<i32>()
        };
        let mut hasty = HashSet::from([first]);
        for _ in 0..onward.len() {
            let nearest = |walker: &Walker| onward[walker].iter().map(distance).min();
            hasty = hasty
                .iter()
                .flat_map(|walker| {
                    onward[walker].iter().filter(move |next| Some(distance(next)) == nearest(walker))
                })
                .copied()
                .collect();
            demand(!hasty.contains(&last), "heading for the finish solves it")?;
        }
    }
    Ok(())
}
