//! The centre lines of the letters, in the pen's notation. They are the forms that children are taught.
//!
//! Ten units of x part the two stems of an n. The baseline is at y = 0, and a descender ends at -10. A
//! capital is 10 high. So is a small x, and an ascender reaches 20.

pub(super) mod accents;
mod cyrillic;
mod greek;
mod latin;

/// What the pen writes for one character.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub(super) body: &'static str,
    /// These strokes stand apart, and are not maze.
    pub(super) mark: &'static str,
    pub(super) is_capital: bool,
}

/// These small letters have three bars one above another, so they cannot be as low as the rest.
pub(super) const THREE_BARRED: &str = "esæœøßбвезѕъыьэєяљњβδεθξ";
/// These letters have a dot, unless an accent takes its place.
pub(super) const DOTTED: &str = "ijіј";

pub(super) fn form(character: char) -> Option<Form> {
    let small = [latin::small, cyrillic::small, greek::small].map(|set| set(character));
    let capital = [latin::capital, cyrillic::capital, greek::capital, digit].map(|set| set(character));
    let plain = |found: &[Option<&'static str>], is_capital| {
        found.iter().flatten().next().map(|body| Form { body, mark: "", is_capital })
    };
    plain(&small, false).or(plain(&capital, true)).or_else(|| punctuation(character))
}

fn digit(character: char) -> Option<&'static str> {
    Some(match character {
        '0' => "0,5 0,10~ 11.5,10~ 11.5,0~ 0,0~ 0,5",
        '1' => "0,7.8 7,10 | 7,10 7,0",
        '2' => "0,8.4 1,10~ 11.5,10~ 11.5,5.5~ 0,0 | 0,0 12,0",
        '3' => "0.5,9.3 3,10~ 11,10~ 11,5.2~ 4.5,5.2 | 4.5,5.2 11.5,5.2~ 11.5,0~ 3,0~ 0,0.7",
        '4' => "4,10 0,3.3 17,3.3 | 13,7.5 13,0",
        '5' => "10.5,10 1,10 0.5,5.6 11.5,6~ 11.5,0~ 3,0~ 0,0.7",
        '6' => "9.5,10 0,10~ 0,0~ 11.5,0~ 11.5,5.4~ 0,5.4~ 0,2.7",
        '7' => "0,10 12,10 4,0",
        '8' => "6,5.2 0.5,5.2~ 0.5,10~ 11.5,10~ 11.5,5.2~ 6,5.2 0,5.2~ 0,0~ 12,0~ 12,5.2~ 6,5.2",
        '9' => "2,0 11.5,0~ 11.5,10~ 0,10~ 0,4.6~ 11.5,4.6~ 11.5,7.3",
        _ => return None,
    })
}

fn punctuation(character: char) -> Option<Form> {
    let (body, mark, is_capital) = match character {
        '&' => ("19,0 3,7~ 3,10~ 14,10~ 14,7.2~ 0,4~ 0,0~ 13,0~ 19,4.2", "", true),
        '-' | '\u{2010}' | '\u{2011}' => ("0,5 5,5", "", false),
        '\'' | '’' | 'ʼ' => ("", "1.3,10 0,8.3", true),
        '‘' | 'ʻ' => ("", "0,10 1.3,8.3", true),
        '.' => ("", "0,0", true),
        ',' => ("", "1.5,0 0,-4", true),
        '!' => ("0,10 0,4", "0,0", true),
        '?' => ("0,9 2,10~ 11,10~ 11,6~ 5,5~ 5,3.8", "5,0", true),
        _ => return None,
    };
    Some(Form { body, mark, is_capital })
}
