//! What a script puts between sentences, and between the items of a list.

use super::Language;

pub(super) struct Punctuation {
    between_sentences: &'static str,
    /// The second is for items that have commas in them.
    between_items: [&'static str; 2],
}

impl Punctuation {
    pub(super) const LATIN: Self = Self { between_sentences: " ", between_items: [", ", "; "] };
    pub(super) const ARABIC: Self = Self { between_sentences: " ", between_items: ["، ", "؛ "] };
    pub(super) const CHINESE: Self = Self { between_sentences: "", between_items: ["、", "；"] };
}

impl Language {
    pub(crate) fn sentences(self, sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        sentences.into_iter().fold(String::new(), |text, next| {
            // A sentence of the user's may be in another script.
            let usual = if text.ends_with(|last: char| last.is_ascii()) {
                " "
            } else {
                self.locale().punctuation.between_sentences
            };
            let between = if text.is_empty() { "" } else { usual };
            text + between + next.as_ref()
        })
    }

    /// In a list that runs from right to left each item is isolated, so that a sum still reads as it does in its box.
    #[doc(hidden)]
    pub fn list(self, items: &[impl AsRef<str>]) -> String {
        let has_commas = items.iter().any(|item| item.as_ref().contains(','));
        let [open, close] = if self.is_right_to_left() { ["\u{2068}", "\u{2069}"] } else { [""; 2] };
        let items: Vec<String> = items.iter().map(|item| [open, item.as_ref(), close].concat()).collect();
        items.join(self.locale().punctuation.between_items[usize::from(has_commas)])
    }
}
