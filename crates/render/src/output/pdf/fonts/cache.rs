//! Subsets that were built for earlier files. Building one costs more than the rest of a small PDF.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak};

use super::UsedFont;
use super::subset::{self, Subset};
use crate::draw::Face;

/// A cache that would pass this size starts afresh.
const MOST_BYTES: usize = 4 << 20;

/// A subset follows from its face, and from its glyphs and their texts in their order.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    face_address: usize,
    glyphs: Vec<u16>,
    texts: Vec<String>,
}

#[derive(Default)]
struct Kept {
    /// The weak handle keeps the face's address from being reused.
    subsets: HashMap<Key, (Weak<Face>, Arc<Subset>)>,
    bytes: usize,
}

#[derive(Default)]
pub struct FontCache(Mutex<Kept>);

impl FontCache {
    /// This cache outlives a job. A subset lists the letters of its texts, so a job with names must have its own.
    pub fn of_the_process() -> Arc<Self> {
        static SHARED: LazyLock<Arc<FontCache>> = LazyLock::new(Arc::default);
        SHARED.clone()
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn subset(&self, font: &UsedFont) -> Option<Arc<Subset>> {
        let key = Key {
            face_address: Arc::as_ptr(&font.face).addr(),
            glyphs: font.glyphs.clone(),
            texts: font.texts.clone(),
        };
        if let Some((_, subset)) = self.kept().subsets.get(&key) {
            return Some(subset.clone());
        }
        let subset = Arc::new(subset::build(font)?);
        if subset.bytes <= MOST_BYTES {
            let mut kept = self.kept();
            if kept.bytes + subset.bytes > MOST_BYTES {
                *kept = Kept::default();
            }
            kept.bytes += subset.bytes;
            kept.subsets.insert(key, (Arc::downgrade(&font.face), subset.clone()));
        }
        Some(subset)
    }
}
