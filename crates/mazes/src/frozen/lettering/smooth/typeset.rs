//! Makes letters from the fonts' outlines, for the scripts and signs that the pen cannot write.

use std::ops::RangeInclusive;

use kurbo::{ParamCurve, PathSeg};
use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Rect, Size, Vec2};
use mazepress_base::meter;
use mazepress_base::meter::Reservation;
use unicode_script::{Script, UnicodeScript};

use super::super::shaper::{Glyph, shape};
use super::fatten::{Kind, fatten};
use super::letter::{BYTES_PER_PIXEL, Block, Letter, rasterise, set_pixels, transform};
use super::{SPACE, spacing, too_long};
use crate::frozen::drawing::rings::{Ring, bounds};

/// A curve is traced as this many straight edges.
const EDGES_PER_CURVE: i32 = 6;
/// Marks that are piled further than these ems from the baseline are left out.
const HEIGHTS: RangeInclusive<f64> = -1.6..=0.9;
/// Letters are stretched upwards by at most this much, which thickens their bars and opens their eyes.
const MOST_TALLNESS: f64 = 1.6;
/// These lengths are in ems. The margin leaves room for the fattening, and for marks to move out of its way.
const STEM: f64 = 0.15;
const SQUARE_STEM: f64 = 0.115;
const LETTER_GAP: f64 = 0.07;
const SQUARE_GAP: f64 = 0.1;
const MARGIN: f64 = 0.07;
const PIXELS_PER_MM: f64 = 1.8;
const PIXELS_PER_EM: RangeInclusive<f64> = 72.0..=200.0;
/// Signs with no width of their own may make the ink this many times as long as the longest text.
const MOST_OVERRUN: f64 = 3.0;

/// The glyphs of one letter, or of a run of joined letters.
struct Cluster {
    rings: Vec<Ring>,
    bounds: Rect,
    first: char,
    /// The later letters of a run start at these places along the line.
    joins: Vec<f64>,
    follows_space: bool,
}

pub(super) fn stem_of(text: &str) -> f64 {
    if text.chars().any(|letter| Kind::of(letter) == Kind::Square) { SQUARE_STEM } else { STEM }
}

pub(super) fn set(lines: &[&str], right_to_left: bool, most_ems: f64) -> Result<Block> {
    let mut lines: Vec<Vec<Cluster>> = lines.iter().map(|line| clusters(line)).collect::<Result<_>>()?;
    lines.retain(|line| !line.is_empty());
    let sizes: Vec<Size> = lines.iter().map(|line| line_size(line)).collect();
    if sizes.iter().map(|size| size.width).sum::<f64>() > MOST_OVERRUN * (most_ems + 1.0) {
        return Err(too_long());
    }
    let extent = spacing::stacked(&sizes, STEM, LETTER_GAP);
    let (across, down) = (SPACE.width / extent.width, SPACE.height / extent.height);
    let em = (across.min(down) * PIXELS_PER_MM).clamp(*PIXELS_PER_EM.start(), *PIXELS_PER_EM.end()).round();
    let scale = Vec2::new(em, em * (down / across).clamp(1.0, MOST_TALLNESS));
    let kinds = || lines.iter().flatten().map(|cluster| Kind::of(cluster.first));
    let is_square = kinds().any(|kind| kind == Kind::Square);
    let (stem, gap) = if is_square { (SQUARE_STEM, SQUARE_GAP) } else { (STEM, LETTER_GAP) };
    let has_letters = kinds().any(|kind| kind != Kind::Punctuation);
    let mut memory = Reservation::default();
    let lines = lines.into_iter().map(|line| letters(line, scale, has_letters, &mut memory)).collect();
    let stem = (stem * em / 2.0).floor() * 2.0 + 1.0;
    Ok(Block { lines, right_to_left, stem, is_even: false, gap: gap * em, _memory: memory })
}

/// Gives the letters that have ink, from left to right and in ems.
fn clusters(text: &str) -> Result<Vec<Cluster>> {
    let (mut clusters, mut follows_space) = (Vec::new(), false);
    for glyphs in shape(text)?.glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
        meter::check_in();
        let first = text.get(glyphs[0].cluster..).and_then(|rest| rest.chars().next()).unwrap_or(' ');
        let mut rings: Vec<Ring> = glyphs.iter().flat_map(rings).collect();
        rings.retain(|ring| ring.iter().all(|at| HEIGHTS.contains(&at.y)));
        if rings.is_empty() {
            follows_space |= first.is_whitespace();
        } else {
            let (bounds, follows_space) =
                (bounds(rings.iter().flatten().copied()), std::mem::take(&mut follows_space));
            clusters.push(Cluster { rings, bounds, first, joins: Vec::new(), follows_space });
        }
    }
    Ok(clusters)
}

fn rings(glyph: &Glyph) -> Vec<Ring> {
    let mut rings: Vec<Ring> = Vec::new();
    for segment in glyph.outline.segments() {
        let edges = if matches!(segment, PathSeg::Line(_)) { 1 } else { EDGES_PER_CURVE };
        let between = (1..edges).map(|step| segment.eval(f64::from(step) / f64::from(edges)));
        let points = between.chain([segment.end()]);
        match rings.last_mut().filter(|ring| ring.last() == Some(&segment.start())) {
            Some(ring) => ring.extend(points),
            None => rings.push([segment.start()].into_iter().chain(points).collect()),
        }
    }
    rings
}

fn line_bounds(line: &[Cluster]) -> Rect {
    line.iter().fold(line[0].bounds, |all, cluster| all.union(cluster.bounds))
}

fn line_size(line: &[Cluster]) -> Size {
    let width = |cluster: &Cluster| {
        let gap = if can_join(cluster.first) { MARGIN } else { MARGIN + LETTER_GAP };
        cluster.bounds.width() + gap + if cluster.follows_space { spacing::WORD_SPACE * STEM } else { 0.0 }
    };
    Size::new(line.iter().map(width).sum(), line_bounds(line).height() + MARGIN)
}

fn can_join(character: char) -> bool {
    const TATWEEL: char = '\u{640}';
    character == TATWEEL
        || matches!(
            character.script(),
            Script::Arabic | Script::Devanagari | Script::Bengali | Script::Gurmukhi
        )
}

fn letters(mut line: Vec<Cluster>, scale: Vec2, has_letters: bool, memory: &mut Reservation) -> Vec<Letter> {
    for cluster in &mut line {
        transform(&mut cluster.rings, Affine::scale_non_uniform(scale.x, scale.y));
        cluster.bounds = bounds(cluster.rings.iter().flatten().copied());
    }
    let (all, margin) = (line_bounds(&line), (MARGIN * scale.x).ceil());
    let letter = |run: Cluster| {
        let frame = Rect { y0: all.y0, y1: all.y1, ..run.bounds }.expand().inflate(margin, 2.0 * margin);
        memory.grow_by(frame.area() as usize * BYTES_PER_PIXEL);
        let kind = Some(Kind::of(run.first)).filter(|_| has_letters).unwrap_or(Kind::Square);
        let [body, marks] = fatten(&rasterise(&run.rings, frame), kind, scale, -frame.y0);
        let mut joins: Vec<usize> =
            run.joins.iter().map(|x| ((x - frame.x0) as usize).min(body.width)).collect();
        joins.sort_unstable();
        Letter { body, marks, joins, follows_space: run.follows_space }
    };
    joined(line).into_iter().map(letter).collect()
}

/// Gathers the letters that touch in a joined script, so that spacing does not part them.
fn joined(line: Vec<Cluster>) -> Vec<Cluster> {
    let touches: Vec<bool> = line.windows(2).map(|pair| touch(&pair[0], &pair[1])).collect();
    let mut runs: Vec<Cluster> = Vec::new();
    for (mut cluster, is_joined) in line.into_iter().zip([false].into_iter().chain(touches)) {
        match runs.last_mut().filter(|_| is_joined) {
            Some(run) => {
                run.joins.push(run.bounds.x1.midpoint(cluster.bounds.x0));
                run.rings.append(&mut cluster.rings);
                run.bounds = run.bounds.union(cluster.bounds);
            }
            None => runs.push(cluster),
        }
    }
    runs
}

fn touch(left: &Cluster, right: &Cluster) -> bool {
    let shared = left.bounds.inflate(2.0, 2.0).intersect(right.bounds.inflate(2.0, 2.0)).expand();
    can_join(left.first) && can_join(right.first) && {
        let [left, right] = [left, right].map(|cluster| rasterise(&cluster.rings, shared));
        set_pixels(&left).any(|(x, y)| right.at(x, y) || right.at(x + 1, y))
    }
}
