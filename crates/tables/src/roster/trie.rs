//! Finds every entry that a text begins with, in one pass over it.

/// Each entry has a set of bits, which is never empty.
pub(super) struct Trie {
    nodes: Vec<Node>,
}

#[derive(Default)]
struct Node {
    /// Each byte that can follow comes with the place of its node.
    next: Vec<(u8, u32)>,
    bits: u32,
}

impl Default for Trie {
    fn default() -> Self {
        Self { nodes: vec![Node::default()] }
    }
}

impl Trie {
    fn after(&self, node: usize, byte: u8) -> Option<usize> {
        self.nodes[node].next.iter().find(|next| next.0 == byte).map(|next| next.1 as usize)
    }

    /// Adds bits to those that an entry already has.
    pub(super) fn add(&mut self, entry: &str, bits: u32) {
        let mut node = 0;
        for byte in entry.bytes() {
            node = self.after(node, byte).unwrap_or_else(|| {
                let new = self.nodes.len();
                self.nodes[node].next.push((byte, new as u32));
                self.nodes.push(Node::default());
                new
            });
        }
        self.nodes[node].bits |= bits;
    }

    /// Gives the length and the bits of each entry that `text` begins with, the shortest first.
    pub(super) fn starts(&self, text: &str) -> impl Iterator<Item = (usize, u32)> {
        let path = text.bytes().scan(0, |node, byte| {
            *node = self.after(*node, byte)?;
            Some(self.nodes[*node].bits)
        });
        (1..).zip(path).filter(|&(_, bits)| bits != 0)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_entry_at_the_start_is_found_with_all_its_bits() {
        let mut trie = super::Trie::default();
        [("name", 1), ("names", 2), ("name", 4), ("am", 8), ("namesakes", 16)]
            .into_iter()
            .for_each(|(entry, bits)| trie.add(entry, bits));
        assert_eq!(trie.starts("namesake").collect::<Vec<_>>(), [(4, 5), (5, 2)]);
    }
}
