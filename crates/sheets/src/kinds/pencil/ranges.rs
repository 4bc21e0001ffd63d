//! A range such as `a-z` or `1-10` stands for each text in it.

/// A longer run of numbers is more likely a date or a telephone number.
const MOST_NUMBERS: u32 = 100;

fn range(text: &str) -> Option<Vec<String>> {
    let (first, last) = text.split_once(['-', '–'])?;
    let [first, last] = [first, last].map(str::trim);
    if let (Ok(first), Ok(last)) = (first.parse::<u32>(), last.parse::<u32>()) {
        return (first < last && last <= MOST_NUMBERS)
            .then(|| (first..=last).map(|number| number.to_string()).collect());
    }
    let (first, last) = (first.parse::<char>().ok()?, last.parse::<char>().ok()?);
    let is_alphabet =
        [char::is_ascii_lowercase, char::is_ascii_uppercase].iter().any(|is| is(&first) && is(&last));
    (is_alphabet && first < last).then(|| (first..=last).map(String::from).collect())
}

pub(super) fn spelt_out(texts: &[String]) -> Vec<String> {
    texts.iter().flat_map(|text| range(text).unwrap_or_else(|| vec![text.clone()])).collect()
}
