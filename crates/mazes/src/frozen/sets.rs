//! Disjoint sets, for carvers and shapes. They may order things by a set's root, so the root is fixed.

pub(crate) struct Sets(Vec<u32>);

impl Sets {
    pub(crate) fn new(members: usize) -> Self {
        Self((0..members as u32).collect())
    }

    /// The lowest member of this one's set.
    pub(crate) fn root(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            let above = self.0[self.0[member as usize] as usize];
            self.0[member as usize] = above;
            member = above;
        }
        member
    }

    /// False if they were in one set already.
    pub(crate) fn unite(&mut self, first: u32, second: u32) -> bool {
        let (first, second) = (self.root(first), self.root(second));
        self.0[first.max(second) as usize] = first.min(second);
        first != second
    }
}
