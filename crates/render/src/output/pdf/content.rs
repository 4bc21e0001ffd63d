//! Items as the operators of a content stream.

use std::ops::Range;

use mazepress_base::geom::{Affine, BezPath, PathEl, Point};
use mazepress_base::meter;

use super::fonts::UsedFonts;
use super::huffman::{HALVES, PLACINGS, Repeat, TAGGED_PLACINGS, WHOLES};
use super::objects::{WORTH_SEARCHING, deflate, packed};
use crate::draw::{Cap, Colour, Glyph, Item, Line, Paint, Pen};
use crate::output::numbers::{push_number, push_transform, small_number};

/// A prepared code serves if no more than one point in this many is of the other sort.
const STRAYS: usize = 4;

#[derive(Default)]
pub(super) struct Content {
    pub(super) bytes: Vec<u8>,
    fill: Option<Colour>,
    pen: Option<Pen>,
    /// The last form was placed with this transform, and the content then had this length.
    placed: Option<(Affine, usize)>,
    repeats: Vec<Repeat>,
    points: Points,
    has_tags: bool,
}

/// What the points of the paths are like, which decides how they are best deflated.
#[derive(Default)]
struct Points {
    /// A point counts if both of its numbers are small wholes or halves.
    on_lattice: usize,
    at_halves: usize,
    has_others: bool,
}

impl Content {
    /// It has room for a usual page from the start.
    pub(super) fn new() -> Self {
        Self { bytes: Vec::with_capacity(WORTH_SEARCHING), ..Self::default() }
    }

    #[inline]
    fn operator(&mut self, numbers: &[f64], name: &str) {
        for &number in numbers {
            push_number(&mut self.bytes, number);
            self.bytes.push(b' ');
        }
        self.bytes.extend_from_slice(name.as_bytes());
        self.bytes.push(b' ');
    }

    fn colour(&mut self, colour: Colour, grey: &str, rgb: &str) {
        let levels = colour.0.map(|level| f64::from(level) / 255.0);
        if colour.is_grey() { self.operator(&levels[..1], grey) } else { self.operator(&levels, rgb) }
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            self.colour(colour, "g", "rg");
        }
    }

    fn set_pen(&mut self, pen: Pen) {
        if self.pen.replace(pen) == Some(pen) {
            return;
        }
        self.colour(pen.colour, "G", "RG");
        self.operator(&[pen.width], "w");
        self.operator(&[f64::from(pen.cap as u8)], "J");
        self.operator(&[f64::from(pen.cap == Cap::Round)], "j");
        self.bytes.push(b'[');
        self.operator(pen.dash.as_ref().map_or(&[], |lengths| lengths), "]0 d");
    }

    pub(super) fn transform(&mut self, transform: Affine) {
        push_transform(&mut self.bytes, transform);
        self.operator(&[], "cm");
    }

    /// Draws with a transform, after which the pen and the fill are unknown.
    pub(super) fn transformed<T>(&mut self, transform: Affine, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.operator(&[], "q");
        self.transform(transform);
        let outcome = draw(self);
        self.operator(&[], "Q");
        (self.fill, self.pen) = (None, None);
        outcome
    }

    pub(super) fn begin_artifact(&mut self) {
        self.operator(&[], "/Artifact BMC");
    }

    pub(super) fn begin_marked(&mut self, kind: &str, mark: u32) {
        self.bytes.extend([b"/", kind.as_bytes(), b"<</MCID "].into_iter().flatten());
        self.operator(&[mark.into()], ">>BDC");
    }

    pub(super) fn end_marked(&mut self) {
        self.has_tags = true;
        self.operator(&[], "EMC");
    }

    pub(super) fn place(&mut self, id: u32, transform: Affine, forms: &mut Vec<u32>) {
        let is_moved = transform != Affine::IDENTITY;
        // A form leaves the state as it found it, so those in one place can share the transform.
        if self.placed == Some((transform, self.bytes.len())) {
            self.bytes.truncate(self.bytes.len() - "Q ".len());
        } else if is_moved {
            self.operator(&[], "q");
            self.transform(transform);
        }
        self.bytes.extend_from_slice(b"/X");
        self.operator(&[id.into()], if is_moved { "Do Q" } else { "Do" });
        self.placed = is_moved.then_some((transform, self.bytes.len()));
        forms.push(id);
    }

    /// Gives a page's content as a zlib stream, unless that would save nothing.
    pub(super) fn packed(&self) -> Option<Vec<u8>> {
        packed(&self.bytes, if self.has_tags { &TAGGED_PLACINGS } else { &PLACINGS })
    }

    /// Gives content that is all shapes as a zlib stream.
    pub(super) fn deflated(&self) -> Vec<u8> {
        let Points { on_lattice, at_halves, has_others } = self.points;
        // Other numbers are long and come again and again, so a search for matches pays. So it does in a mixture,
        // which neither code fits.
        let kinds = [(&WHOLES, at_halves), (&HALVES, on_lattice - at_halves)];
        let code = kinds.into_iter().find(|(_, strays)| !has_others && strays * STRAYS <= on_lattice);
        code.and_then(|(code, _)| code.deflate(&self.bytes, &self.repeats))
            .unwrap_or_else(|| deflate(&self.bytes))
    }

    /// The items that are shapes. A path that is painted twice running is encoded once.
    pub(super) fn shapes(&mut self, items: &[Item]) {
        self.shapes_after(&mut None, items);
    }

    fn shapes_after<'a>(&mut self, last: &mut Option<(&'a BezPath, Range<usize>)>, items: &'a [Item]) {
        for item in items {
            if let Item::Group(_, group) = item {
                self.shapes_after(last, &group.items);
            }
            let Item::Shape(path, paint) = item else { continue };
            match *paint {
                Paint::Stroke(pen) => self.set_pen(pen),
                _ => self.set_fill(paint.colour()),
            }
            meter::check_in();
            let start = self.bytes.len();
            match last.take().filter(|(other, _)| *other == path) {
                Some((_, encoded)) => {
                    self.repeats.push(Repeat { bytes: start..start + encoded.len(), from: encoded.start });
                    self.bytes.extend_from_within(encoded);
                }
                None => self.path(path),
            }
            *last = Some((path, start..self.bytes.len()));
            self.bytes.extend_from_slice(match paint {
                Paint::Fill(_) => b"f*\n",
                Paint::Glyph(_) => b"f\n",
                Paint::Stroke(_) => b"S\n",
            });
        }
    }

    fn path(&mut self, path: &BezPath) {
        self.bytes.reserve(path.elements().len() * 12);
        let (mut from, mut rest) = (Point::ZERO, path.elements());
        loop {
            let done;
            (done, rest) = rest.split_at(self.lines_on_lattice(rest));
            from = done.last().and_then(PathEl::end_point).unwrap_or(from);
            let Some(element) = rest.split_off_first() else { return };
            match *element {
                PathEl::MoveTo(to) => self.operator(&[to.x, to.y], "m"),
                PathEl::LineTo(to) => self.operator(&[to.x, to.y], "l"),
                PathEl::QuadTo(control, to) => {
                    self.curve(from.lerp(control, 2.0 / 3.0), to.lerp(control, 2.0 / 3.0), to)
                }
                PathEl::CurveTo(first, second, to) => self.curve(first, second, to),
                PathEl::ClosePath => self.operator(&[], "h"),
            }
            self.points.has_others |= *element != PathEl::ClosePath;
            from = element.end_point().unwrap_or(from);
        }
    }

    /// Writes the first elements, for as long as they are like a square maze's, and gives their number.
    #[inline]
    fn lines_on_lattice(&mut self, elements: &[PathEl]) -> usize {
        // A vector of its own can stay in registers.
        let (mut bytes, mut done, mut at_halves) = (std::mem::take(&mut self.bytes), 0, 0);
        for element in elements {
            let (PathEl::MoveTo(to) | PathEl::LineTo(to)) = *element else { break };
            let (Some(x), Some(y)) = (small_number(to.x), small_number(to.y)) else { break };
            let name = if matches!(element, PathEl::MoveTo(_)) { b'm' } else { b'l' };
            x.then([b' ']).push(&mut bytes);
            y.then([b' ', name, b' ']).push(&mut bytes);
            (done, at_halves) = (done + 1, at_halves + usize::from(x.is_half));
        }
        self.bytes = bytes;
        self.points.on_lattice += done;
        self.points.at_halves += at_halves;
        done
    }

    fn curve(&mut self, first: Point, second: Point, to: Point) {
        self.operator(&[first.x, first.y, second.x, second.y, to.x, to.y], "c");
    }

    pub(super) fn text(&mut self, line: &Line, at: Point, size: f64, colour: Colour, fonts: &mut UsedFonts) {
        self.set_fill(colour);
        self.operator(&[], "BT");
        for run in &line.runs {
            let (number, font) = fonts.entry(&run.face);
            font.take_all_digits_for(&line.text);
            self.operator(&[], &format!("/F{number}"));
            self.operator(&[size], "Tf");
            let mut pen = None;
            for cluster in run.glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
                let text = &line.text[cluster[0].cluster.clone()];
                // Cluster by cluster, since a whole right-to-left line would be extracted reversed.
                let (first, extracted) = font.code(cluster[0].id, text);
                let spelt_out = cluster.len() > 1 || extracted != text;
                if spelt_out {
                    self.end_string(&mut pen);
                    let units: String = text.encode_utf16().map(|unit| format!("{unit:04X}")).collect();
                    self.operator(&[], &format!("/Span<</ActualText<FEFF{units}>>>BDC"));
                }
                self.glyph(first, &cluster[0], at, size, &mut pen);
                for glyph in &cluster[1..] {
                    self.glyph(font.code(glyph.id, text).0, glyph, at, size, &mut pen);
                }
                if spelt_out {
                    self.end_string(&mut pen);
                    self.operator(&[], "EMC");
                }
            }
            self.end_string(&mut pen);
        }
        self.bytes.extend_from_slice(b"ET\n");
    }

    /// `pen` is where the open string would put its next glyph, in ems from `at`.
    fn glyph(&mut self, code: u16, glyph: &Glyph, at: Point, size: f64, pen: &mut Option<Point>) {
        match *pen {
            Some(next) if next.y == glyph.offset.y => {
                let kern = ((next.x - glyph.offset.x) * 1000.0).round();
                if kern != 0.0 {
                    self.bytes.push(b'>');
                    push_number(&mut self.bytes, kern);
                    self.bytes.push(b'<');
                }
            }
            _ => {
                self.end_string(pen);
                let origin = at + glyph.offset * size;
                self.operator(&[1.0, 0.0, 0.0, -1.0, origin.x, origin.y], "Tm");
                self.bytes.extend_from_slice(b"[<");
            }
        }
        self.bytes.extend([12, 8, 4, 0].map(|shift| b"0123456789ABCDEF"[usize::from(code >> shift & 15)]));
        *pen = Some(Point::new(glyph.offset.x + glyph.advance, glyph.offset.y));
    }

    fn end_string(&mut self, pen: &mut Option<Point>) {
        if pen.take().is_some() {
            self.operator(&[], ">]TJ");
        }
    }
}
