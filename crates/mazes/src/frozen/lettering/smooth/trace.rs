//! Turns the finished pixels into smooth rings.

use mazepress_base::geom::{Affine, Rect};

use super::canvas::Canvas;
use super::letter::{ink_box, row, transform};
use super::spacing::Placed;
use super::stem;
use crate::frozen::drawing::bitmap::Bitmap;
use crate::frozen::drawing::rings::{Ring, bounds, encloses, signed_area};
use crate::frozen::drawing::{Drawing, Letters, Patch, Role, Shade};

/// Edges are smoothed over this many pixels.
const BLUR: usize = 1;
/// A hole with less area than this many square stems is a blot that nobody would read as white.
const SMALLEST_HOLE: f64 = 0.02;
/// The letters take these colours in turn. They are pale enough for a pencil line to show.
const COLOURS: [[u8; 3]; 6] =
    [[255, 190, 184], [255, 226, 140], [184, 230, 170], [170, 216, 250], [218, 194, 246], [255, 206, 158]];
const MARK_COLOUR: [u8; 3] = [255, 226, 140];

/// `lines` holds the letters that have bodies, from left to right.
pub(super) fn drawing(canvas: &Canvas, lines: &[Vec<Placed<'_>>], right_to_left: bool) -> Drawing {
    let stem = stem::measure(&canvas.floor, &canvas.hearts).min(canvas.stem);
    let letters: Vec<Placed<'_>> =
        lines.iter().flat_map(|line| in_order(line.clone(), right_to_left)).collect();
    let tint = |(placed, colour): (&Placed<'_>, &[u8; 3])| {
        let mut rings = outline(&placed.letter.body, stem);
        transform(&mut rings, Affine::translate(placed.offset()));
        Patch { role: Role::Tint, shade: Shade::Light, colour: Some(*colour), rings }
    };
    let mut patches: Vec<Patch> = letters.iter().zip(COLOURS.iter().cycle()).map(tint).collect();
    let rings = cropped_contours(&canvas.marks);
    if !rings.is_empty() {
        patches.push(Patch { role: Role::Trim, shade: Shade::Light, colour: Some(MARK_COLOUR), rings });
    }
    let boxes = letters.iter().flat_map(|placed| {
        in_order(placed.letter.boxes(), right_to_left).into_iter().map(|area| area + placed.offset())
    });
    let letters = Letters { boxes: boxes.collect(), links: canvas.links.clone(), stem };
    from_origin(one_piece(outline(&canvas.floor, stem)), patches, letters)
}

fn in_order<T>(mut from_left: Vec<T>, right_to_left: bool) -> Vec<T> {
    if right_to_left {
        from_left.reverse();
    }
    from_left
}

fn outline(bitmap: &Bitmap, stem: f64) -> Vec<Ring> {
    let mut rings = cropped_contours(bitmap);
    rings.retain(|ring| !(-SMALLEST_HOLE * stem * stem..=0.0).contains(&signed_area(ring)));
    rings
}

/// Tracing costs as much for a clear pixel as for a set one, so only the box round the ink is traced.
fn cropped_contours(bitmap: &Bitmap) -> Vec<Ring> {
    let Some(area) = ink_box(bitmap, 0..bitmap.width) else { return Vec::new() };
    let (left, width) = (area.x0 as usize, area.width() as usize);
    let rows: Vec<&[bool]> =
        (area.y0 as usize..area.y1 as usize).map(|y| &row(bitmap, y)[left..][..width]).collect();
    let mut rings = Bitmap { width, height: rows.len(), pixels: rows.concat() }.contours(BLUR);
    transform(&mut rings, Affine::translate(area.origin().to_vec2()));
    rings
}

/// Drops any crumb that the smoothing has cut from the end of a hairline.
fn one_piece(rings: Vec<Ring>) -> Vec<Ring> {
    let (mut outer, mut holes): (Vec<Ring>, Vec<Ring>) =
        rings.into_iter().partition(|ring| signed_area(ring) > 0.0);
    outer.sort_by(|a, b| signed_area(b).total_cmp(&signed_area(a)));
    let crumbs = outer.split_off(outer.len().min(1));
    holes.retain(|hole| !crumbs.iter().any(|crumb| encloses(crumb, hole[0])));
    outer.append(&mut holes);
    outer
}

fn from_origin(mut floor: Vec<Ring>, mut patches: Vec<Patch>, mut letters: Letters) -> Drawing {
    let all = bounds(floor.iter().chain(patches.iter().flat_map(|patch| &patch.rings)).flatten().copied());
    let shift = -all.origin().to_vec2();
    for rings in patches.iter_mut().map(|patch| &mut patch.rings).chain([&mut floor]) {
        transform(rings, Affine::translate(shift));
    }
    letters.boxes.iter_mut().for_each(|area| *area = Rect::intersect(area, all) + shift);
    letters.links.iter_mut().for_each(|area| *area = *area + shift);
    Drawing { size: all.size(), floor, patches, letters: Some(letters) }
}
