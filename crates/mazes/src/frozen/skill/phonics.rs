//! The sounds of English, in words and in the names of pictures. Its two lists decide what codes give, so they never change.

/// Each line has a word, and then its sounds.
pub const SOUNDED_WORDS: &str = include_str!("../../../wordlists/sounds.txt");
/// Each line has an emoji, its name and that name's first sound, and then the first sounds of other names that a child might use.
pub const NAMED_PICTURES: &str = include_str!("../../../wordlists/pictures.txt");
/// A spelling stands for the sound of its own name, or else for the one after its colon. A code holds its place here.
const SPELLINGS: &str = "a b c:k d e f g h i j k l m n o p qu r s t u v w x y z ch sh th ng ck:k ph:f wh:w ai ay:ai ee \
    ea:ee igh ie:igh oa oo ar or aw:or ur ir:ur er:ur ow ou:ow oi oy:oi air ear ff:f ll:l ss:s zz:z";
/// In some accent, a child could hear the first sound of each group in one of the others.
const HEARD_IN: &str = "a,air,ar ai,air e,air ee,ear i,ear o,or,ar or,o,ar ar,o,or u,uu oo,uu r,ar,or,ur,air,ear n,ng g,ng \
    k,x,qu s,x w,qu";
/// Below this level words are short, and spell their sound in the way that was asked for.
const ANY_SPELLING: u8 = 3;
const SHORT_WORD: usize = 4;
const FEWEST_WORDS: usize = 4;

/// A sound, as a teacher has spelt it.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Sound(pub(super) u32);

fn entries(list: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    list.lines().map(|line| line.split(' ').collect())
}

impl Sound {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SPELLINGS.split(' ').count() as u32).map(Self)
    }

    fn entry(self) -> impl Iterator<Item = &'static str> {
        SPELLINGS.split(' ').nth(self.0 as usize).unwrap_or_default().split(':')
    }

    pub fn spelling(self) -> &'static str {
        self.entry().next().unwrap_or_default()
    }

    /// Gives the name by which the lists know it.
    pub fn name(self) -> &'static str {
        self.entry().last().unwrap_or_default()
    }

    /// Gives the pictures whose names begin with it, and with its very letters, so that none teaches a wrong spelling.
    pub fn pictures(self) -> Vec<&'static str> {
        let begins = |entry: &Vec<&str>| entry[2] == self.name() && entry[1].starts_with(self.spelling());
        entries(NAMED_PICTURES).filter(begins).map(|entry| entry[1]).collect()
    }

    /// Gives the right names, no near misses, and the wrong names. A picture is wrong only if no likely name for it begins with the sound, or with its letters.
    pub(super) fn picture_pools(self) -> [Vec<String>; 3] {
        let is_wrong =
            |entry: &Vec<&str>| !entry[2..].contains(&self.name()) && !entry[1].starts_with(self.spelling());
        let far = entries(NAMED_PICTURES).filter(is_wrong).map(|entry| entry[1].into()).collect();
        [self.pictures().into_iter().map(String::from).collect(), Vec::new(), far]
    }

    /// Gives the right words, the near misses and the wrong words. A near miss differs from a right word in just one sound.
    pub(super) fn word_pools(self, skill_level: u8) -> [Vec<String>; 3] {
        let (name, spelling, is_early) = (self.name(), self.spelling(), skill_level < ANY_SPELLING);
        let group = HEARD_IN.split(' ').find(|group| group.split(',').next() == Some(name)).unwrap_or(name);
        let narrowed = |all: Vec<Vec<&'static str>>, test: &dyn Fn(&str) -> bool| {
            let some: Vec<_> = all.iter().filter(|entry| test(entry[0])).cloned().collect();
            if is_early && some.len() >= FEWEST_WORDS { some } else { all }
        };
        let right = entries(SOUNDED_WORDS).filter(|entry| entry[1..].contains(&name)).collect();
        let right =
            narrowed(narrowed(right, &|word| word.contains(spelling)), &|word| word.len() <= SHORT_WORD);
        let longest =
            right.iter().fold(SHORT_WORD + usize::from(!is_early), |most, entry| most.max(entry[0].len()));
        let is_wrong = |entry: &Vec<&str>| {
            let misleads = is_early && entry[0].contains(spelling);
            !group.split(',').any(|sound| entry[1..].contains(&sound))
                && !misleads
                && entry[0].len() <= longest
        };
        let far: Vec<_> = entries(SOUNDED_WORDS).filter(is_wrong).collect();
        let is_near = |entry: &&Vec<&str>| {
            let differences =
                |other: &Vec<&str>| entry[1..].iter().zip(&other[1..]).filter(|(a, b)| a != b).count();
            right.iter().any(|other| other.len() == entry.len() && differences(other) == 1)
        };
        let word = |entry: &Vec<&str>| entry[0].to_owned();
        [
            right.iter().map(word).collect(),
            far.iter().filter(is_near).map(word).collect(),
            far.iter().map(word).collect(),
        ]
    }
}

/// Gives the emoji that has this name.
pub fn picture_named(name: &str) -> Option<char> {
    NAMED_PICTURES.lines().find(|line| line.split(' ').nth(1) == Some(name))?.chars().next()
}
