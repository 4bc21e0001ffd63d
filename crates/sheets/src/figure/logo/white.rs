//! Finds white parts of a logo that touch none of its ink, and so would be lost on white paper.

/// A pixel is white if it is no darker than this in any channel, and clear if it is less opaque than the second.
const NEARLY_WHITE: u32 = 240;
const CLEAR: u32 = 128;
/// A logo is sampled at no more than this many points a side.
const SIDE: u32 = 400;
/// Lost white matters once it is one part in this many of all that is drawn.
const NOTICEABLE: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Pixel {
    Clear,
    White,
    Ink,
}

/// `at` gives a pixel whose colour is multiplied by its opacity.
pub(super) fn has_lone_white(width: u32, height: u32, at: impl Fn(u32, u32) -> [u8; 4]) -> bool {
    let step = width.max(height).div_ceil(SIDE);
    let [columns, rows] = [width, height].map(|side| side.div_ceil(step) as usize);
    let sort = |place: usize| match at((place % columns) as u32 * step, (place / columns) as u32 * step)
        .map(u32::from)
    {
        [.., opacity] if opacity < CLEAR => Pixel::Clear,
        [red, green, blue, opacity] if red.min(green).min(blue) * 255 >= NEARLY_WHITE * opacity => {
            Pixel::White
        }
        _ => Pixel::Ink,
    };
    let mut pixels: Vec<Pixel> = (0..columns * rows).map(sort).collect();
    let drawn = pixels.iter().filter(|&&pixel| pixel != Pixel::Clear).count();
    let mut waiting: Vec<usize> = (0..pixels.len()).filter(|&place| pixels[place] == Pixel::Ink).collect();
    while let Some(place) = waiting.pop() {
        let sideways =
            [place.wrapping_sub(1), place + 1].into_iter().filter(|other| other / columns == place / columns);
        for other in sideways.chain([place.wrapping_sub(columns), place + columns]) {
            if pixels.get(other) == Some(&Pixel::White) {
                pixels[other] = Pixel::Ink;
                waiting.push(other);
            }
        }
    }
    drawn < pixels.len() && pixels.iter().filter(|&&pixel| pixel == Pixel::White).count() * NOTICEABLE > drawn
}
