//! What is said of a tile puzzle's options.

mazepress_base::phrases! {
    pub(super) enum TilePhrase {
        HasItsLayout, "a tile puzzle has its own layout";
        HasItsKey, "a tile puzzle has its own kind of key";
    }
}
