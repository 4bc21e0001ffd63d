//! Works through a job in small batches, so that memory stays flat. Each batch is made and rendered on
//! one thread, while the calling thread writes the earlier ones in order.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::mpsc;

use index_vec::{IndexVec, index_vec};
use mazepress_base::error::{Error, Result};
use mazepress_base::meter;

use crate::document::{Document, LeafId, Puzzles};
use crate::plan::{Plan, PuzzleId};

/// A batch is full at this many cells, which fit in a processor's cache.
const BATCH_CELLS: usize = 4_000;
/// A batch is cut at this many cells or tasks, even if a puzzle must then be made twice.
const MOST_BATCH_CELLS: usize = 2_000_000;
const BATCH_TASKS: usize = 64;
/// Each thread has this many batches under way. More than one evens out a slow search.
const AHEAD: usize = 3;
/// Fewer batches are under way where they would hold more than this many cells between them.
const CELLS_AHEAD: usize = 500_000;

/// Lists every leaf, each as soon as its puzzles can be at hand. A key is thus made beside its sheet.
pub(super) fn leaves_as_ready(document: &Document) -> Vec<LeafId> {
    let mut leaves: Vec<LeafId> = document.pagination.leaves.indices().collect();
    leaves.sort_by_cached_key(|&leaf| document.puzzles_on(leaf).into_iter().max());
    leaves
}

fn largest_puzzle(plan: &Plan) -> usize {
    plan.designs.iter().map(|planned| planned.design.needs.cells).max().unwrap_or(1)
}

/// Cuts the tasks where no puzzle is wanted on both sides, so that none is made twice.
pub(super) fn batches<T>(plan: &Plan, tasks: &[T], needs: impl Fn(&T) -> Vec<PuzzleId>) -> Vec<Range<usize>> {
    let mut last_use: IndexVec<PuzzleId, usize> = index_vec![0; plan.puzzles.len()];
    for (index, task) in tasks.iter().enumerate() {
        needs(task).into_iter().for_each(|puzzle| last_use[puzzle] = index);
    }
    let (mut batches, mut start, mut cells, mut tied_until) = (Vec::new(), 0, 0, 0);
    let most_tasks = (MOST_BATCH_CELLS / largest_puzzle(plan)).clamp(2, BATCH_TASKS);
    for (index, task) in tasks.iter().enumerate() {
        for puzzle in needs(task) {
            tied_until = tied_until.max(last_use[puzzle]);
            cells += if last_use[puzzle] == index { plan.design_of(puzzle).needs.cells } else { 0 };
        }
        let is_full = (cells >= BATCH_CELLS || index - start >= BATCH_TASKS / 2) && tied_until == index;
        if is_full || index + 1 - start >= most_tasks || index + 1 == tasks.len() {
            batches.push(std::mem::replace(&mut start, index + 1)..index + 1);
            cells = 0;
        }
    }
    batches
}

/// Renders each task, given the puzzles that it `needs`, and hands the results to `write` in order.
pub(super) fn run<T: Sync, R: Send>(
    document: &Document,
    tasks: &[T],
    needs: impl Fn(&T) -> Vec<PuzzleId> + Sync,
    render: impl Fn(&T, &Puzzles) -> Result<R> + Sync,
    mut write: impl FnMut(&T, R) -> Result<()>,
) -> Result<()> {
    let render_next = |task: &T, puzzles: &mut Puzzles| {
        meter::check_in();
        document.generate(needs(task), puzzles)?;
        render(task, puzzles)
    };
    let batches = batches(&document.plan, tasks, &needs);
    // Starting threads would cost a short job more than it saves.
    let threads = if batches.len() > 1 { document.context.settings.threads() } else { 1 };
    let mut batches = batches.into_iter().map(|batch| &tasks[batch]);
    if threads == 1 {
        return batches.try_for_each(|batch| {
            let mut puzzles = Puzzles::new();
            batch.iter().try_for_each(|task| write(task, render_next(task, &mut puzzles)?))
        });
    }
    let ahead = (threads * AHEAD).min(CELLS_AHEAD / largest_puzzle(&document.plan)).max(2);
    run_on_threads(batches, ahead, &render_next, write)
}

/// Keeps `ahead` batches under way on rayon's threads.
fn run_on_threads<'a, T: Sync + 'a, R: Send>(
    mut waiting: impl Iterator<Item = &'a [T]>,
    ahead: usize,
    render: &(impl Fn(&T, &mut Puzzles) -> Result<R> + Sync),
    mut write: impl FnMut(&T, R) -> Result<()>,
) -> Result<()> {
    rayon::in_place_scope(|scope| {
        let mut under_way = VecDeque::new();
        loop {
            for batch in waiting.by_ref().take(ahead - under_way.len()) {
                let (sender, receiver) = mpsc::sync_channel(1);
                under_way.push_back((batch, receiver));
                scope.spawn(move |_| {
                    let mut puzzles = Puzzles::new();
                    _ = sender.send(
                        batch.iter().map(|task| render(task, &mut puzzles)).collect::<Result<Vec<R>>>(),
                    );
                });
            }
            let Some((batch, receiver)) = under_way.pop_front() else { return Ok(()) };
            let rendered = receiver.recv().map_err(|_| Error::internal("a thread stopped"))??;
            batch.iter().zip(rendered).try_for_each(|(task, result)| write(task, result))?;
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_in_the_same_batch_as_its_sheets() {
        let document = Document::from_toml("count = 200\nkeys_per_page = 6").unwrap();
        let leaves = leaves_as_ready(&document);
        let batches = batches(&document.plan, &leaves, |&leaf| document.puzzles_on(leaf));
        let made_in = |batch: &Range<usize>| {
            let puzzles = leaves[batch.clone()].iter().flat_map(|&leaf| document.puzzles_on(leaf));
            puzzles.collect::<std::collections::HashSet<_>>().len()
        };
        assert!(batches.len() > 2);
        assert_eq!(batches.iter().map(made_in).sum::<usize>(), 200);
    }
}
