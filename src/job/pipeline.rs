//! Works through a job in small batches, so that memory stays flat. Each batch is made and rendered on
//! one thread, while the calling thread writes the earlier ones in order.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::ops::Range;
use std::sync::mpsc;

use super::Job;
use super::puzzles::{self, Puzzle};
use crate::error::{Error, Result};

/// A batch is full at this many cells, which fit in a processor's cache.
const BATCH_CELLS: usize = 4_000;
const BATCH_TASKS: usize = 64;
/// The batches under way for each thread. More than one evens out a slow search.
const AHEAD: usize = 3;
/// Fewer batches are under way where they would hold more than this many cells between them.
const CELLS_AHEAD: usize = 500_000;

/// The puzzles at hand, by draw.
pub(super) type Window = HashMap<u32, Puzzle>;

impl Job {
    /// Adds the draws that `window` lacks.
    pub(super) fn fill(&self, window: &mut Window, draws: Vec<u32>) -> Result<()> {
        for draw in draws {
            if let Entry::Vacant(place) = window.entry(draw) {
                place.insert(puzzles::make(&self.context, &self.plan, draw)?);
            }
        }
        Ok(())
    }

    fn largest_puzzle(&self) -> usize {
        self.plan.designs.iter().map(|design| design.cells()).max().unwrap_or(1)
    }

    /// Cuts the tasks where no puzzle is wanted on both sides, so that a key is made beside its sheet.
    fn batches<T>(&self, tasks: &[T], needs: impl Fn(&T) -> Vec<u32>) -> Vec<Range<usize>> {
        let mut last_use = vec![0; self.plan.draws.len()];
        for (index, task) in tasks.iter().enumerate() {
            needs(task).into_iter().for_each(|draw| last_use[draw as usize] = index);
        }
        let (mut batches, mut start, mut cells, mut tied_until) = (Vec::new(), 0, 0, 0);
        let most_tasks = (4 * CELLS_AHEAD / self.largest_puzzle()).clamp(2, BATCH_TASKS);
        for (index, task) in tasks.iter().enumerate() {
            for draw in needs(task) {
                tied_until = tied_until.max(last_use[draw as usize]);
                cells += if last_use[draw as usize] == index { self.plan.design_of(draw).cells() } else { 0 };
            }
            let is_full = (cells >= BATCH_CELLS || index - start >= BATCH_TASKS / 2) && tied_until == index;
            if is_full || index + 1 - start >= most_tasks || index + 1 == tasks.len() {
                batches.push(std::mem::replace(&mut start, index + 1)..index + 1);
                cells = 0;
            }
        }
        batches
    }

    /// Renders each task, given the draws that it `needs`, and hands the results to `write` in order.
    pub(super) fn run<T: Sync, R: Send>(
        &self,
        tasks: &[T],
        needs: impl Fn(&T) -> Vec<u32> + Sync,
        render: impl Fn(&T, &Window) -> Result<R> + Sync,
        mut write: impl FnMut(&T, R) -> Result<()>,
    ) -> Result<()> {
        let render_next = &|task: &T, window: &mut Window| {
            self.context.settings.check_in()?;
            self.fill(window, needs(task))?;
            render(task, window)
        };
        let batches = self.batches(tasks, &needs);
        // Starting threads would cost a short job more than it saves.
        let threads = if batches.len() > 1 { self.context.settings.threads() } else { 1 };
        if threads == 1 {
            return batches.into_iter().try_for_each(|batch| {
                let mut window = Window::new();
                tasks[batch].iter().try_for_each(|task| write(task, render_next(task, &mut window)?))
            });
        }

        let ahead = (threads * AHEAD).min(CELLS_AHEAD / self.largest_puzzle()).max(2);
        rayon::in_place_scope(|scope| {
            let (mut waiting, mut under_way) =
                (batches.into_iter().map(|batch| &tasks[batch]), VecDeque::new());
            loop {
                for batch in waiting.by_ref().take(ahead - under_way.len()) {
                    let (sender, receiver) = mpsc::sync_channel(1);
                    under_way.push_back((batch, receiver));
                    scope.spawn(move |_| {
                        let mut window = Window::new();
                        _ = sender.send(
                            batch
                                .iter()
                                .map(|task| render_next(task, &mut window))
                                .collect::<Result<Vec<R>>>(),
                        );
                    });
                }
                let Some((batch, receiver)) = under_way.pop_front() else { return Ok(()) };
                let rendered = receiver.recv().map_err(|_| Error::internal("a thread stopped"))??;
                batch.iter().zip(rendered).try_for_each(|(task, result)| write(task, result))?;
            }
        })
    }
}
