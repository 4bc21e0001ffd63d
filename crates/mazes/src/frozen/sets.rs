//! Disjoint sets, for carvers and shapes. They may order things by a set's root, so the root is fixed.

pub(crate) struct Sets(Vec<u32>);

impl Sets {
    pub(crate) fn new(members: usize) -> Self {
        Self((0..members as u32).collect())
    }

    /// Gives a new member, in a set of its own.
    pub(crate) fn add(&mut self) -> u32 {
        let member = self.0.len() as u32;
        self.0.push(member);
        member
    }

    /// Gives each member's set. They are numbered in the order of their lowest members.
    pub(crate) fn numbered(mut self) -> Vec<u32> {
        let mut sets = 0;
        for member in 0..self.0.len() {
            // A member points at itself or at a lower one, which has its number by now.
            let above = self.0[member] as usize;
            self.0[member] = if above == member { sets } else { self.0[above] };
            sets += u32::from(above == member);
        }
        self.0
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
