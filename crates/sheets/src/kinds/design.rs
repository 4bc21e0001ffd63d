//! A design of any kind. One job can hold several.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::meter;
use mazepress_mazes::difficulty::Promises;
use mazepress_mazes::frozen::Code;

use super::{Kind, Layout, Needs, Puzzle, Seed};
use crate::context::{Context, Shortfall};
use crate::locale::Language;
use crate::spec::Preset;

#[derive(Clone)]
pub struct Design {
    pub needs: Needs,
    /// The level is from 1 to 7, or 0 for none.
    pub level: u8,
    pub preset: Option<String>,
    pub(crate) kind: Arc<dyn Kind>,
    /// All its puzzles fall short in these ways.
    pub(crate) shortfalls: Vec<Shortfall>,
    /// Only the mazes of a fair set have these.
    pub(crate) promises: Option<Promises>,
}

/// One puzzle, with its code.
pub(crate) struct CodedPuzzle {
    /// A program gets back the code that it gave, though the sheet may bear another spelling of it.
    pub code: Option<Code>,
    pub(crate) printed_code: Option<Code>,
    pub(crate) content: Box<dyn Puzzle>,
}

impl Design {
    pub(super) fn new(kind: impl Kind, preset: Option<&Preset>, language: Language) -> Self {
        Self {
            needs: kind.measure(language),
            level: preset.map_or(0, |preset| preset.level),
            preset: preset.map(|preset| preset.name.clone()),
            kind: Arc::new(kind),
            shortfalls: Vec::new(),
            promises: None,
        }
    }

    pub fn code(&self, seed: u64) -> Result<Option<Code>> {
        self.kind.recipe(seed).map(|recipe| Code::new(recipe, self.level)).transpose()
    }

    pub(crate) fn generate(&self, layout: &Layout, seed: &Seed, context: &Context) -> Result<CodedPuzzle> {
        meter::check_in();
        let content = (layout.generate)(seed, context)?;
        let spelt = |recipe| Code::in_variant(recipe, self.level, seed.code_variant.unwrap_or(0));
        let given = self.kind.recipe(seed.value()).map(spelt).transpose()?;
        let printed_code = given.as_ref().map(Code::printable).transpose()?;
        let code = if seed.code_variant.is_some() { given } else { printed_code.clone() };
        Ok(CodedPuzzle { code, printed_code, content })
    }
}
