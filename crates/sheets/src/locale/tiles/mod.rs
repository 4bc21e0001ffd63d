//! What a language says on the tile puzzle's pages. The rules are written for a twelve-year-old.

pub(super) mod de;
pub(super) mod en;
pub(super) mod es;
pub(super) mod fr;
pub(super) mod pt;

pub(crate) struct TileWords {
    pub(crate) goal_title: &'static str,
    pub(crate) first_goal: fn(tokens: usize) -> String,
    pub(crate) second_goal: fn(tokens: usize, moves: usize) -> String,
    pub(crate) set_up_title: &'static str,
    pub(crate) set_up: &'static str,
    pub(crate) rules_title: &'static str,
    pub rules: &'static [&'static str],
    /// The pictures show a slide, stairs and a search.
    pub(crate) picture_captions: [&'static str; 3],
    /// These are in the order of play.
    pub(crate) actions: [&'static str; 6],
    pub(crate) example_title: &'static str,
    pub(crate) example_caption: &'static str,
    /// These tell the moves of a worked round. `way` is one of `actions`.
    pub(crate) climbs: fn(token: &str) -> String,
    pub(crate) slides: fn(token: &str, way: &str, cells: u32) -> String,
    pub(crate) searches: fn(token: &str) -> String,
    pub(crate) notes_title: &'static str,
    pub notes: &'static str,
    pub(crate) cut_out: &'static str,
    pub(crate) marker: &'static str,
    /// In the key's table, a tile's number follows this.
    pub tile: &'static str,
    pub(crate) key_explanation: &'static str,
    /// These describe the page of pieces, and the picture on the key.
    pub(crate) pieces_description: &'static str,
    pub(crate) key_description: &'static str,
}
