//! Whether a route draws its picture well enough.

use super::field::{Field, Ground};
use super::swell::Route;
use crate::frozen::drawing::bitmap::Bitmap;

/// A gap of more cells than this, and of more than one in the next many, would pass for an eye or be a lost limb.
const LARGEST_GAP: usize = 4;
const CELLS_TO_A_GAP: usize = 70;
/// A letter may lose no more than this in one place.
const LARGEST_GAP_IN_A_LETTER: usize = 3;

/// A lane's cells outside the picture stay in the route, so one with too many is not worth swelling.
pub(super) fn is_short(field: &Field, lane: &[usize]) -> bool {
    let outside =
        lane.iter().filter(|&&at| matches!(field.ground[at], Ground::Outside | Ground::Beside)).count();
    outside * 7 <= field.cells().filter(|&at| field.is_picture(at)).count()
}

/// The route covers nine tenths of the picture, and at most an eighth of it lies outside. No gap in it is large, and none
/// breaks the ring of a letter.
pub(super) fn is_good(field: &Field, route: &Route<'_>, is_word: bool) -> bool {
    let (cells, area) = (route.cells(), field.cells().filter(|&at| field.is_picture(at)).count());
    let covered = cells.iter().filter(|&&at| field.is_picture(at)).count();
    let (width, height) = (field.width, field.ground.len() / field.width);
    let gaps = Bitmap::from_fn(width, height, |x, y| route.is_left_out(y * width + x)).pieces();
    let (mut first_touched, mut breaks_a_ring) = (vec![None; gaps.sizes.len()], false);
    for at in field.cells().filter(|&at| route.is_left_out(at)) {
        for hole in
            field.around(at).into_iter().filter(|&next| !field.is_picture(next)).map(|next| field.holes[next])
        {
            breaks_a_ring |= *first_touched[gaps.labels[at] as usize].get_or_insert(hole) != hole;
        }
    }
    covered * 10 >= area * 9
        && (cells.len() - covered) * 8 <= cells.len()
        && gaps.sizes.iter().all(|&size| {
            size <= if is_word { LARGEST_GAP_IN_A_LETTER } else { LARGEST_GAP.max(area / CELLS_TO_A_GAP) }
        })
        && !(is_word && breaks_a_ring)
}
