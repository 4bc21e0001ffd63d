//! Mazes of bars and underscores, where each line holds a row of cells and the walls under them.

use mazepress_base::error::Result;

use super::{Characters, Lattice, Rewritten, common_step, end_letter, longest_run};

pub(super) fn rewrite(lines: &[&str]) -> Option<Result<Rewritten>> {
    let is_part = |line: &&str| {
        line.contains(['_', '|'])
            && line.chars().all(|mark| "_| .*,".contains(mark) || end_letter(mark).is_some())
    };
    let text = Characters::new(&lines[longest_run(lines, is_part, |_, _| true)?]);
    let bars = || text.places(|mark| mark == '|').map(|(x, _)| x);
    let (left, right) = (bars().min()?, bars().max()?);
    let width = Some(common_step(bars().map(|x| x - left)))
        .filter(|&width| width > 1 && !text.0[0].contains(&'|'))?;
    let inside = |x: usize, line: usize| text.stretch(left + x * width + 1, line, width - 1);
    let lattice = Lattice {
        columns: (right - left) / width,
        rows: text.0.len() - 1,
        has_wall_above: &|x, y| inside(x, y).any(|mark| mark == '_'),
        has_wall_at_left: &|x, y| text.at(left + x * width, y + 1) == '|',
        letter: &|x, y| inside(x, y + 1).find_map(end_letter),
    };
    Some(lattice.as_posts())
}
