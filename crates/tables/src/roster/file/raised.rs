//! Text that a workbook sets above or below the line, such as the 2 of 5².

use super::Purpose;

const PLAIN: &str = "0123456789+-−=()abcdefghijklmnoprstuvwxyz";
const ABOVE: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ";
/// Unicode has no small form of the letters that have a space here.
const BELOW: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐ   ₑ  ₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥ ₓ  ";
/// These mean the same on the line.
const ORDINALS: [&str; 9] = ["st", "nd", "rd", "th", "er", "re", "ère", "ème", "°"];

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Height {
    #[default]
    OnLine,
    Above,
    Below,
}

impl Height {
    /// Writes a run of text so that it keeps its meaning without its formatting.
    pub(crate) fn written(self, run: &str, purpose: Purpose) -> String {
        let (small, sign) = match self {
            Self::OnLine => return run.into(),
            Self::Above => (ABOVE, '^'),
            Self::Below => (BELOW, '_'),
        };
        let inner = run.trim();
        let small_form = |mark: char| {
            small.chars().nth(PLAIN.chars().position(|letter| letter == mark)?).filter(|&found| found != ' ')
        };
        let written = match purpose {
            // Beside a name, a raised figure points to a footnote, but the c of Mc is a part of it.
            Purpose::Pupils => inner.chars().filter(|mark| mark.is_alphabetic()).collect(),
            Purpose::Items(_) if ORDINALS.contains(&inner) => inner.into(),
            Purpose::Items(_) => {
                inner.chars().map(small_form).collect::<Option<String>>().unwrap_or_else(|| {
                    if inner.chars().count() == 1 {
                        format!("{sign}{inner}")
                    } else {
                        format!("{sign}({inner})")
                    }
                })
            }
        };
        run.replacen(inner, &written, 1)
    }
}

#[cfg(test)]
mod tests {
    use mazepress_render::draw::{Fonts, Weight};

    use super::*;

    #[test]
    fn every_small_form_is_in_its_place_and_in_the_bundled_fonts() {
        use unicode_normalization::UnicodeNormalization;
        for small in [ABOVE, BELOW] {
            assert_eq!(small.chars().count(), PLAIN.chars().count());
            for (own, plain) in
                small.chars().zip(PLAIN.replace('-', "−").chars()).filter(|pair| pair.0 != ' ')
            {
                assert_eq!(own.to_string().nfkc().collect::<String>(), plain.to_string());
                assert!(
                    !Fonts::default().line(&own.to_string(), Weight::Bold).unwrap().runs[0].face.is_foreign
                );
            }
        }
    }
}
