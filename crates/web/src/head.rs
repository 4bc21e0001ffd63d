//! An answer's status and headers.

pub struct Head {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
}

impl Head {
    pub const NOT_MODIFIED: u16 = 304;

    pub fn new(status: u16) -> Self {
        Self { status, headers: Vec::new() }
    }

    pub fn ok(media_type: &str) -> Self {
        Self::new(200).with("content-type", media_type)
    }

    /// `value` is visible ASCII.
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.headers.push((name, value.to_string()));
        self
    }
}
