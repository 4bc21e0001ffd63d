//! A keyword that may also be `mixed`, to vary it through a set.

use mazepress_base::error::Result;
use mazepress_base::keyword::{Keyword, position};
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::shape::Outline;
use serde_json::Value;

use super::{OptionValue, Takes, scalar};

pub const MIXED: &str = "mixed";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OrMixed<K> {
    One(K),
    Mixed,
}

impl<K> From<K> for OrMixed<K> {
    fn from(keyword: K) -> Self {
        Self::One(keyword)
    }
}

/// A keyword's own names, and then `mixed`.
pub trait Mixable: Keyword {
    const CHOICES: &'static [&'static str];
}

const fn with_mixed<const LENGTH: usize>(names: &[&'static str]) -> [&'static str; LENGTH] {
    let mut choices = [MIXED; LENGTH];
    choices.split_at_mut(names.len()).0.copy_from_slice(names);
    choices
}

impl Mixable for GridKind {
    const CHOICES: &'static [&'static str] = &with_mixed::<{ GridKind::NAMES.len() + 1 }>(Self::NAMES);
}

impl Mixable for Outline {
    const CHOICES: &'static [&'static str] = &with_mixed::<{ Outline::NAMES.len() + 1 }>(Self::NAMES);
}

impl<K: Mixable> OptionValue for OrMixed<K> {
    const TAKES: Takes = Takes::Choice(K::CHOICES);

    fn read(value: &Value) -> Result<Self> {
        Ok(K::ALL.get(position(&scalar(value)?, K::CHOICES)?).copied().map_or(Self::Mixed, Self::One))
    }

    fn write(&self) -> Value {
        if let Self::One(keyword) = self { keyword.name() } else { MIXED }.into()
    }
}
