//! The numbered dots and the arrows that show how a letter or a loop is formed. Lengths are in points.

use mazepress_base::geom::{MM, Point, Vec2};
use mazepress_base::plane::{length, turned};
use mazepress_render::draw::shapes::{arrow, circle};
use mazepress_render::draw::{Canvas, Colour, Line, SMALLEST_TYPE, Weight};

use super::paving::along;
use super::typeset::Letter;
use crate::figure::Palette;

/// A dot's radius is this share of the road's width, and its number is this many radii high.
const DOT: f64 = 0.4;
const NUMBER: f64 = 1.6;
/// A narrower road has only its first arrows. On any other, the rest are this many halves of a dot's radius apart.
const LEAST_SIGNED_ROAD: f64 = 4.0 * MM;
const STEPS_BETWEEN_ARROWS: usize = 24;
/// A loop is longer than this many quarters of its width.
const STEPS_ROUND_A_LOOP: usize = 12;

/// Where two strokes begin at one place, the later one's dot moves along its road until it is clear.
pub(super) fn draw_signs(canvas: &mut Canvas, letter: &Letter, width: f64, palette: Palette) {
    let colour = palette.ends[0];
    let (radius, mut taken) = ((width * DOT).max(SMALLEST_TYPE / NUMBER), Vec::<Point>::new());
    for (number, stroke) in (1..).zip(letter) {
        let is_clear = |far: &f64| {
            along(stroke, *far)
                .is_some_and(|(at, _)| taken.iter().all(|&other| length(other - at) > radius * 2.1))
        };
        let far = (0..40).map(|step| f64::from(step) * radius / 4.0).find(is_clear).unwrap_or(0.0);
        let centre = along(stroke, far).map_or(stroke[0], |place| place.0);
        canvas.fill(circle(centre, radius), colour);
        canvas.centred_text(
            Line::plain(&number.to_string(), Weight::Bold),
            centre,
            radius * NUMBER,
            Colour::WHITE,
        );
        taken.push(centre);
        if let Some((tail, _)) = along(stroke, far + radius * 1.3) {
            let tip = along(stroke, far + radius * 3.3).map_or(stroke[stroke.len() - 1], |place| place.0);
            let tip = tail + (tip - tail) * (radius * 1.5 / length(tip - tail).max(0.01)).max(1.0);
            canvas.fill(arrow(tail, tip, radius * 1.35), colour);
            taken.push(tail.midpoint(tip));
        }
    }
    if width >= LEAST_SIGNED_ROAD {
        letter.iter().for_each(|stroke| draw_way_on(canvas, stroke, (radius, palette.faint), &mut taken));
    }
}

/// Gives points along a line, so far apart, each with its heading.
fn places(line: &[Point], apart: f64) -> Vec<(Point, Vec2)> {
    (0..).map_while(|step| along(line, f64::from(step) * apart)).collect()
}

/// Pale arrows lead on to the end of a long stroke. Where the hand goes to the tip of a stem and back, a pair shows both ways.
fn draw_way_on(
    canvas: &mut Canvas,
    stroke: &[Point],
    (radius, colour): (f64, Colour),
    taken: &mut Vec<Point>,
) {
    let places = places(stroke, radius / 2.0);
    let is_clear = |taken: &[Point], at: Point, radii: f64| {
        taken.iter().all(|&other| length(other - at) > radius * radii)
    };
    for tip in places.windows(2).filter(|pair| pair[0].1.dot(pair[1].1) < -0.95) {
        let (at, outward) = (tip[0].0 - tip[0].1 * radius * 0.3, tip[0].1 * radius * 0.7);
        if is_clear(taken, at, 1.8) {
            for way in [outward, -outward] {
                let middle = at + turned(way) * 0.62;
                canvas.fill(arrow(middle - way, middle + way, radius * 0.75), colour);
            }
        }
        taken.push(at);
    }
    let is_passed_once = |step: usize| {
        let mut others = places.iter().enumerate().filter(|(other, _)| other.abs_diff(step) > 4);
        others.all(|(_, other)| length(other.0 - places[step].0) > radius * 1.6)
    };
    let mut next = places.len();
    for (step, &(at, onward)) in places.iter().enumerate().rev().skip(1) {
        if (STEPS_BETWEEN_ARROWS..next).contains(&step) && is_clear(taken, at, 3.0) && is_passed_once(step) {
            canvas.fill(arrow(at - onward * radius * 0.7, at + onward * radius * 0.7, radius), colour);
            taken.push(at);
            next = step.saturating_sub(STEPS_BETWEEN_ARROWS);
        }
    }
}

/// Where a road crosses itself, a pale arrow leads straight on into the loop.
pub(super) fn draw_crossings(canvas: &mut Canvas, road: &[Point], width: f64, colour: Colour) {
    let (places, mut next) = (places(road, width / 4.0), 0);
    for (step, &(at, onward)) in places.iter().enumerate() {
        let mut later = places.iter().skip(step + STEPS_ROUND_A_LOOP);
        if step >= next && later.any(|other| length(other.0 - at) < width * 0.2) {
            canvas.fill(arrow(at - onward * width * 0.35, at + onward * width * 0.55, width * 0.45), colour);
            next = step + STEPS_ROUND_A_LOOP;
        }
    }
}
