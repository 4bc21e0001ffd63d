//! The labels of a `match` maze: those that fit its rule, the near misses, and the plainly wrong.

use super::alphabet::{fellows, fellows_of, look_alikes};
use super::facts::{Sign, Sum};
use super::worth::swapped;
use super::{Items, Skill, are_alike};
use crate::frozen::rng::Rng;

/// A pool of numbers is a sample of at most this many.
const SAMPLE: usize = 48;
/// Each digit is often taken for these.
const LIKE_DIGITS: [[u32; 3]; 10] = [
    [6, 8, 9],
    [7, 4, 2],
    [5, 3, 7],
    [8, 5, 2],
    [9, 1, 7],
    [2, 6, 3],
    [9, 8, 5],
    [1, 2, 4],
    [3, 6, 9],
    [6, 4, 8],
];
/// Sums that equal a number gain taking away at the first of these levels, and times and sharing at the second.
const MORE_SIGNS: [u8; 2] = [3, 5];

pub(super) struct Pools {
    pub(super) right: Vec<String>,
    pub(super) near: Vec<String>,
    pub(super) far: Vec<String>,
}

fn texts<T: ToString>(values: impl IntoIterator<Item = T>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn sample<T>(values: impl IntoIterator<Item = T>, rng: &mut Rng) -> Vec<T> {
    let mut values = Vec::from_iter(values);
    rng.shuffle(&mut values);
    values.truncate(SAMPLE);
    values
}

fn either_side(number: u32, distances: &[u32]) -> impl Iterator<Item = u32> {
    distances
        .iter()
        .flat_map(move |&distance| [number.checked_sub(distance), Some(number + distance)])
        .flatten()
}

/// Lists every word that a maze of words may have, so that there can be room for the widest.
pub fn words_of(skill: &Skill, skill_level: u8) -> Vec<String> {
    // A word that would be rude beside another is replaced by one of the first level's.
    let pools = [1, skill_level].map(|level| Pools::of(skill, level, &mut Rng::new(0)));
    let mut words: Vec<String> =
        pools.into_iter().flat_map(|pools| [pools.right, pools.far]).flatten().collect();
    words.sort_unstable();
    words.dedup();
    words
}

impl From<[Vec<String>; 3]> for Pools {
    fn from([right, near, far]: [Vec<String>; 3]) -> Self {
        Self { right, near, far }
    }
}

impl Pools {
    pub(super) fn of(skill: &Skill, skill_level: u8, rng: &mut Rng) -> Self {
        match *skill {
            Skill::Letter(letter, alphabet) => {
                let in_alphabet = alphabet.map(|alphabet| alphabet.letters(letter.is_uppercase()));
                let fellows = in_alphabet.or_else(|| fellows(letter)).unwrap_or_default();
                let others = fellows.chars().filter(|&other| other != letter);
                Self { right: texts([letter]), near: texts(look_alikes(letter, fellows)), far: texts(others) }
            }
            Skill::Letters(ref letters) => Self::of_letters(letters),
            Skill::Words(ref sight) => Self::from(sight.pools()),
            Skill::Sound(sound) => Self::from(sound.word_pools(skill_level)),
            Skill::StartsWith(sound) => Self::from(sound.picture_pools()),
            Skill::Dots(number) => {
                let wrong =
                    (1..=(number + 2).clamp(6, number.next_multiple_of(10))).filter(|&other| other != number);
                let near = wrong.clone().filter(|other| other.abs_diff(number) == 1);
                Self {
                    right: texts([number]),
                    near: texts(near),
                    far: texts(wrong.filter(|other| other + 8 > number)),
                }
            }
            Skill::Number(number) => Self::of_one_number(number, rng),
            Skill::Even(most) => Self::of_numbers([1, most], |number| number % 2 == 0, &[1], rng),
            Skill::Odd(most) => Self::of_numbers([1, most], |number| number % 2 == 1, &[1], rng),
            Skill::Primes(most) => {
                let is_prime = |number: u32| (2..=number.isqrt()).all(|part| !number.is_multiple_of(part));
                Self::of_numbers([2, most], is_prime, &[2, 4, 6], rng)
            }
            Skill::Multiples(of) => {
                let most = of * [5, 10, 10, 12, 12, 15, 20][usize::from(skill_level) - 1];
                Self::of_numbers([of.min(10) - 1, most], |number| number % of == 0, &[1, 2, 10, of / 2], rng)
            }
            Skill::Factors(of) => {
                // Most factors are small, so wrong numbers from the whole range would stand out.
                let pools = Self::of_numbers([1, of], |number| of % number == 0, &[1, 2, 3], rng);
                Self { far: pools.near.clone(), ..pools }
            }
            Skill::Equals(total) => Self::of_sums(total, skill_level, rng),
            Skill::Bonds(total) => Self::of_sums(total, 1, rng),
            Skill::Fraction { top, bottom } => Self::of_fractions(top, bottom, skill_level),
            Skill::Items(ref items) => Self::of_items(items),
            _ => Self { right: Vec::new(), near: Vec::new(), far: Vec::new() },
        }
    }

    /// A right letter in its other case is neither right nor wrong, so it is left out.
    fn of_letters(letters: &str) -> Self {
        let right = texts(letters.chars());
        let wrong = |of_one: &dyn Fn(char, &str) -> Vec<char>| {
            let mut others = texts(
                letters.chars().zip(&right).flat_map(|(letter, text)| of_one(letter, fellows_of(text))),
            );
            others.retain(|other| right.iter().all(|letter| !are_alike(letter, other)));
            others.sort_unstable();
            others.dedup();
            others
        };
        Self { near: wrong(&look_alikes), far: wrong(&|_, fellows| fellows.chars().collect()), right }
    }

    fn of_items(items: &Items) -> Self {
        let listed = if let Items::Sorted(listed) = items { &listed[..] } else { &[] };
        let those = |wanted: bool| texts(listed.iter().filter(|item| item.1 == wanted).map(|item| &item.0));
        Self { right: those(true), near: Vec::new(), far: those(false) }
    }

    /// Near misses lie at one of the `distances` from a right number, or have its digits swapped.
    fn of_numbers(
        [least, most]: [u32; 2],
        fits: impl Fn(u32) -> bool,
        distances: &[u32],
        rng: &mut Rng,
    ) -> Self {
        let is_wrong = |number: &u32| (least..=most).contains(number) && !fits(*number);
        let right = sample((least..=most).filter(|&number| fits(number)), rng);
        let near = right.iter().flat_map(|&number| either_side(number, distances).chain(swapped(number)));
        Self {
            near: texts(sample(near.filter(is_wrong), rng)),
            far: texts(sample((least..=most).filter(is_wrong), rng)),
            right: texts(right),
        }
    }

    fn of_one_number(number: u32, rng: &mut Rng) -> Self {
        let unit = 10u32.pow(number.max(1).ilog10());
        let as_long = if unit == 1 { 0..10 } else { unit..unit * 10 };
        let misread = [1, 10, 100, 1000].into_iter().filter(|&worth| worth <= unit).flat_map(|worth| {
            let digit = number / worth % 10;
            LIKE_DIGITS[digit as usize].map(|other| number - digit * worth + other * worth)
        });
        let near =
            misread.chain(swapped(number)).chain(swapped(number)).filter(|other| as_long.contains(other));
        let far = sample(as_long.clone().filter(|&other| other != number), rng);
        Self { right: texts([number]), near: texts(near.chain(either_side(number, &[1]))), far: texts(far) }
    }

    fn of_sums(total: u32, skill_level: u8, rng: &mut Rng) -> Self {
        let mut making = |totals: &[u32]| {
            let mut sums = Vec::new();
            for &made in totals.iter().filter(|&&made| made >= 2) {
                let mut add = |all: Vec<Sum>| sums.extend(sample(all, rng).into_iter().take(12));
                add((1..made).map(|left| Sum::new(left, Sign::Plus, made - left)).collect());
                if skill_level >= MORE_SIGNS[0] {
                    add((1..=total).map(|right| Sum::new(made + right, Sign::Minus, right)).collect());
                }
                if skill_level >= MORE_SIGNS[1] {
                    let parts = (2..made).filter(|part| made % part == 0);
                    add(parts.map(|part| Sum::new(part, Sign::Times, made / part)).collect());
                    add((2..=5).map(|part| Sum::new(made * part, Sign::Over, part)).collect());
                }
            }
            texts(sample(sums, rng))
        };
        let further = if total > 20 { [2, 10] } else { [2, 3] };
        Self {
            right: making(&[total]),
            near: making(&[total - 1, total + 1]),
            far: making(&either_side(total, &further).collect::<Vec<_>>()),
        }
    }

    fn of_fractions(top: u32, bottom: u32, skill_level: u8) -> Self {
        let common =
            (1..=top).rfind(|&part| top.is_multiple_of(part) && bottom.is_multiple_of(part)).unwrap_or(1);
        let (top, bottom) = (top / common, bottom / common);
        let scales = || 1..=u32::from(skill_level) + 4;
        let written = |[over, under]: [u32; 2]| format!("{over}/{under}");
        // A wrong fraction is never more than a whole if the right one is less.
        let is_wrong = |&[over, under]: &[u32; 2]| {
            over > 0 && under > 1 && over * bottom != under * top && (over < under || top >= bottom)
        };
        let missing_by = |distance: u32| {
            let of_scale = move |scale: u32| {
                let [over, under] = [top * scale, bottom * scale];
                let [low_over, low_under] = [over, under].map(|part| part.saturating_sub(distance));
                // Children also add the same number to both parts, where they should multiply.
                let added = [top + scale, bottom + scale];
                [
                    [over + distance, under],
                    [low_over, under],
                    [over, under + distance],
                    [over, low_under],
                    added,
                ]
            };
            scales().flat_map(of_scale).filter(is_wrong).map(written).collect()
        };
        let right = scales().map(|scale| written([top * scale, bottom * scale])).collect();
        Self { right, near: missing_by(1), far: missing_by(2) }
    }
}
