//! Works through a job in batches, so that memory stays flat: puzzles are made and rendered in parallel
//! while the batch before is written.

use std::collections::HashMap;
use std::sync::Arc;

use super::Job;
use super::puzzles::{self, Puzzle};
use crate::error::Result;

/// A batch ends at this many cells, or tasks.
const BATCH_CELLS: usize = 100_000;
const BATCH_TASKS: usize = 128;

/// The puzzles at hand, by draw.
pub(super) type Window = HashMap<u32, Arc<Puzzle>>;

impl Job {
    /// Keeps what `old` has of `draws`, and makes the rest.
    pub(super) fn window(&self, mut draws: Vec<u32>, mut old: Window) -> Result<Window> {
        draws.sort_unstable();
        draws.dedup();
        old.retain(|draw, _| draws.binary_search(draw).is_ok());
        draws.retain(|draw| !old.contains_key(draw));
        let made = self
            .context
            .settings
            .map(&draws, |&draw| puzzles::make(&self.context, &self.plan, draw).map(Arc::new))?;
        old.extend(draws.into_iter().zip(made));
        Ok(old)
    }

    /// Renders each task, given the draws that it `needs`, and hands the results to `write` in order.
    pub(super) fn run<T: Sync, R: Send>(
        &self,
        tasks: &[T],
        needs: impl Fn(&T) -> Vec<u32> + Sync,
        render: impl Fn(&T, &Window) -> Result<R> + Sync,
        mut write: impl FnMut(&T, R) -> Result<()>,
    ) -> Result<()> {
        let settings = &self.context.settings;
        // Starting threads would cost a short job more than it saves.
        let alone = settings.one_thread || self.plan.draws.len() < 2;
        let mut window = Window::new();
        let mut produce = |rest: &[T]| -> Result<Vec<R>> {
            let (mut draws, mut cells, mut count) = (Vec::new(), 0, 0);
            while count < rest.len().min(if alone { 1 } else { BATCH_TASKS })
                && (cells < BATCH_CELLS || count < 4)
            {
                let needed = needs(&rest[count]);
                cells += needed.iter().map(|&draw| self.plan.design_of(draw).cells()).sum::<usize>();
                draws.extend(needed);
                count += 1;
            }
            settings.check_in()?;
            window = self.window(draws, std::mem::take(&mut window))?;
            settings.map(&rest[..count], |task| render(task, &window))
        };
        let (mut rest, mut ready) = (tasks, produce(tasks)?);
        while !rest.is_empty() {
            let batch = rest.split_off(..ready.len()).unwrap_or_default();
            let write_batch = || batch.iter().zip(ready).try_for_each(|(task, result)| write(task, result));
            let mut next = Ok(Vec::new());
            if alone || rest.is_empty() {
                write_batch()?;
                next = produce(rest);
            } else {
                rayon::in_place_scope(|scope| {
                    scope.spawn(|_| next = produce(rest));
                    write_batch()
                })?;
            }
            ready = next?;
        }
        Ok(())
    }
}
