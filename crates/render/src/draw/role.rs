//! What a group of items is. An SVG names its groups by this, and a PDF tags them. Anything outside a text or a
//! figure is decoration, which a screen reader passes over.

/// This is a language's tag, or `None` for the document's own language.
pub type Spoken = Option<&'static str>;

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Text(Tag, Spoken),
    /// A puzzle or a picture comes with the words that describe it.
    Figure(String, Spoken),
    Background,
    Walls,
    Shading,
    Route,
    Start,
    Finish,
    Logo,
}

/// A list holds items and an item holds a body. A table holds rows, and a row holds cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tag {
    Title,
    Heading,
    Paragraph,
    List,
    ListItem,
    ListBody,
    Table,
    Row,
    HeaderCell,
    Cell,
}

impl Tag {
    pub(crate) fn holds_others(self) -> bool {
        matches!(self, Self::List | Self::ListItem | Self::Table | Self::Row)
    }
}
