//! The way by which an answer leaves. Its bytes go to the script as they are made, so this side's memory stays flat.

use std::io::{self, Write};

use mazepress_base::error::Result;
use mazepress_sheets::job::Progress;
use mazepress_web::{Head, Outlet, Problem};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    pub type Answer;

    /// Whatever was given before is dropped, so a job that fails half way can still be refused.
    #[wasm_bindgen(method)]
    fn begin(this: &Answer, status: u16);

    #[wasm_bindgen(method)]
    fn header(this: &Answer, name: &str, value: &str);

    #[wasm_bindgen(method)]
    fn append(this: &Answer, bytes: &[u8]);

    #[wasm_bindgen(method)]
    fn progress(this: &Answer, done: f64, total: f64);
}

impl Answer {
    fn open(&self, head: Head) {
        self.begin(head.status);
        head.headers.iter().for_each(|(name, value)| self.header(name, value));
    }

    pub(crate) fn whole(&self, head: Head, bytes: &[u8]) {
        self.open(head);
        self.append(bytes);
    }
}

struct Pipe<'a> {
    answer: &'a Answer,
    /// It is here until it has been sent.
    head: Option<&'a dyn Fn() -> Head>,
}

impl Write for Pipe<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(head) = self.head.take() {
            self.answer.open(head());
        }
        self.answer.append(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Outlet for Answer {
    fn stream(
        &self,
        _: &str,
        head: &dyn Fn() -> Head,
        write: &mut dyn FnMut(&mut dyn Write) -> Result<()>,
    ) -> Result<(), Problem> {
        Ok(write(&mut Pipe { answer: self, head: Some(head) })?)
    }

    fn confirm(&self, _: &str, head: Head) -> Result<(), Problem> {
        self.open(head);
        Ok(())
    }

    fn admit_batch(&self) -> Result<(), Problem> {
        Ok(())
    }

    fn report(&self, progress: Progress) {
        self.progress(progress.done as f64, progress.total as f64);
    }

    fn count_pages(&self, _: u32) {}
}
