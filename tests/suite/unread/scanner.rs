//! Finds rude words on sheets, as a bored child would. It shares the product's list, but none of its code.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

/// These must be found whatever the product's list has. They are in ROT13.
const WORST: &str = "frk shpx fuvg phag cvff gjng jnax nefr nff gvg snt phz pbpx qvpx fyhg juber ovgpu avttre avttn \
    pbba cnxv fcvp xvxr jbt xxx anmv encr cbea nany nahf cravf chgn zreqr xhejn svpx";

pub(super) fn unveiled(text: &str) -> String {
    let turn = |letter: char| char::from(b'a' + (letter as u8 - b'a' + 13) % 26);
    text.chars().map(|mark| if mark.is_ascii_lowercase() { turn(mark) } else { mark }).collect()
}

pub(crate) struct Scanner {
    words: HashSet<String>,
    beginnings: HashSet<String>,
}

impl Scanner {
    pub(crate) fn new() -> Self {
        let list =
            BASE64_STANDARD.decode(include_bytes!("../../../crates/mazes/wordlists/rude.base64")).unwrap();
        let all = String::from_utf8(list).unwrap() + &unveiled(WORST);
        let words: HashSet<String> = all.split_whitespace().map(String::from).collect();
        let beginnings =
            words.iter().flat_map(|word| word.char_indices().map(|(at, _)| word[..at].to_owned()));
        Self { beginnings: beginnings.collect(), words }
    }

    /// Gives the places of each rude word in a line, read either way.
    fn in_line(&self, line: &[usize], labels: &[String]) -> Vec<Vec<usize>> {
        let (mut found, mut text) = (Vec::new(), String::new());
        for line in [line.to_vec(), line.iter().rev().copied().collect()] {
            for first in 0..line.len() {
                text.clear();
                for last in first..line.len() {
                    text += &labels[line[last]];
                    if last > first && self.words.contains(&text) {
                        found.push(line[first..=last].to_vec());
                    }
                    if !self.beginnings.contains(&text) {
                        break;
                    }
                }
            }
        }
        found
    }

    /// Looks along the rows, the columns and the diagonals, and jumps over any gap. `places` are columns and rows.
    fn in_straight_lines(&self, places: &[[i64; 2]], labels: &[String]) -> Vec<Vec<usize>> {
        let mut found = Vec::new();
        let keys: [fn([i64; 2]) -> i64; 4] = [|[x, _]| x, |[_, y]| y, |[x, y]| x + y, |[x, y]| x - y];
        for key in keys {
            let mut filled: Vec<usize> =
                (0..labels.len()).filter(|&index| !labels[index].is_empty()).collect();
            filled.sort_by_key(|&index| (key(places[index]), places[index]));
            for line in filled.chunk_by(|&a, &b| key(places[a]) == key(places[b])) {
                found.extend(self.in_line(line, labels));
            }
        }
        found
    }

    pub(crate) fn in_boxes(&self, labels: &[Option<&str>], columns: usize) -> Vec<Vec<usize>> {
        let small: Vec<String> =
            labels.iter().map(|label| label.unwrap_or_default().to_lowercase()).collect();
        let places: Vec<[i64; 2]> =
            (0..labels.len()).map(|index| [index % columns, index / columns].map(|n| n as i64)).collect();
        self.in_straight_lines(&places, &small)
    }

    /// `sheet` is the manifest's entry for a maze with a secret. Words that are a stretch of the secret do not count.
    pub(super) fn in_secret(&self, sheet: &Value) -> Vec<Vec<usize>> {
        let field = |name: &str| sheet[name].clone();
        let labels: Vec<Option<String>> = serde_json::from_value(field("labels")).unwrap();
        let labels: Vec<String> =
            labels.into_iter().map(|label| label.unwrap_or_default().to_lowercase()).collect();
        let passages: Vec<[usize; 2]> = serde_json::from_value(field("passages")).unwrap();
        let mut route: Vec<usize> = serde_json::from_value(field("route")).unwrap();
        let mut neighbours = vec![Vec::new(); labels.len()];
        for [one, other] in passages {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
        let (mut found, mut walks) = (Vec::new(), vec![(route[0], route[0], Vec::new())]);
        while let Some((here, before, mut collected)) = walks.pop() {
            if !labels[here].is_empty() {
                collected.push(here);
                found.extend(self.in_line(&collected, &labels));
            }
            walks.extend(
                neighbours[here]
                    .iter()
                    .filter(|&&next| next != before)
                    .map(|&next| (next, here, collected.clone())),
            );
        }
        if sheet["settings"]["grid"] == "square" && sheet["settings"]["outline"] == "rectangle" {
            let cells: Vec<[f64; 2]> = serde_json::from_value(field("cells")).unwrap();
            let pitch = cells[1][0] - cells[0][0];
            let place =
                |cell: &[f64; 2]| [0, 1].map(|axis| ((cell[axis] - cells[0][axis]) / pitch).round() as i64);
            found.extend(self.in_straight_lines(&cells.iter().map(place).collect::<Vec<_>>(), &labels));
        }
        route.retain(|&cell| !labels[cell].is_empty());
        found.retain(|word| {
            !route.windows(word.len()).any(|window| window == word || window.iter().rev().eq(word))
        });
        found
    }

    pub(super) fn is_in_code(&self, code: &str) -> bool {
        let plain = code.replace('-', "").to_lowercase();
        let labels: Vec<String> = plain.chars().map(String::from).collect();
        let as_letters = plain.replace('0', "o").replace('5', "s");
        let stretches = (0..plain.len()).flat_map(|first| (first..plain.len()).map(move |last| first..=last));
        !self.in_line(&(0..labels.len()).collect::<Vec<_>>(), &labels).is_empty()
            || stretches.into_iter().any(|stretch| self.words.contains(&as_letters[stretch]))
    }
}
