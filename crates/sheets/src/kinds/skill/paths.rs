//! The paths between the boxes of a quiz, with their answers, and the steps of a route that is shown.

use kurbo::ParamCurve;
use mazepress_base::error::Result;
use mazepress_base::geom::{BezPath, Point, Rect, Size, polygon, polyline};
use mazepress_base::plane::{turned, unit};
use mazepress_mazes::frozen::skill::Path;
use mazepress_render::draw::shapes::{arrow, lozenge};
use mazepress_render::draw::{Canvas, Cap, Colour, Pen, Role};

use super::draw::Printing;
use super::labels::Label;
use super::questions;
use super::sizing::ROUND_TAG;
use super::stones::Shading;

/// A path that runs both ways is this many ems wide.
const ROAD: f64 = 0.42;
/// A thinner edge than this to a path would be lost in print.
const THINNEST_EDGE: f64 = 0.751;
/// An arrow's shaft has the first of these widths in ems, or the second where it is shown as the way.
const SHAFT: [f64; 2] = [0.1, 0.3];
/// Its head has this length and this width.
const HEAD: [f64; 2] = [0.62, 0.62];

impl Printing<'_> {
    fn is_shown(&self, path: &Path) -> bool {
        self.shown.0.windows(2).any(|step| step.iter().all(|cell| path.ends.contains(cell)))
    }

    /// These lie under the boxes.
    pub(super) fn draw_paths(&self, canvas: &mut Canvas) {
        if self.puzzle.one_way.is_some() {
            canvas.group(Role::Walls, |canvas| self.draw_arrows(canvas, false));
            return canvas.group(Role::Route, |canvas| self.draw_arrows(canvas, true));
        }
        let roads = self.puzzle.paths.iter().flat_map(|path| polyline(self.spread.path(path.ends))).collect();
        canvas.group(Role::Walls, |canvas| self.draw_roads(canvas, roads, self.palette.shade));
        let steps =
            self.shown.0.windows(2).flat_map(|step| polyline(self.spread.path([step[0], step[1]]))).collect();
        let colour =
            if self.shown.1 == Shading::Dark { self.palette.bold_route } else { self.palette.deep_shade };
        canvas.group(Role::Route, |canvas| self.draw_roads(canvas, steps, colour));
    }

    pub(super) fn draw_over_paths(&self, canvas: &mut Canvas) -> Result<()> {
        let (mut frames, mut labels) = ([BezPath::new(), BezPath::new()], Vec::new());
        for path in &self.puzzle.paths {
            let (label, is_shown) = (self.answer(path)?, self.is_shown(path));
            let tag = self.tag(path, &label);
            frames[usize::from(is_shown)].extend(lozenge(tag, self.spread.type_size * 0.3));
            labels.push((
                label,
                tag.center(),
                self.ink_on(if is_shown { self.shown.1 } else { Shading::Plain }),
            ));
        }
        let shown = [Colour::WHITE, self.palette.deep_shade, self.palette.bold_route][self.shown.1 as usize];
        for (frames, inside) in frames.into_iter().zip([Colour::WHITE, shown]) {
            canvas.outlined(frames, inside, Pen::new(self.palette.ink, self.line() * 0.7));
        }
        labels
            .into_iter()
            .for_each(|(label, centre, colour)| label.draw(canvas, (centre, self.spread.type_size, colour)));
        match (self.shown, &self.puzzle.one_way) {
            ((&[from, to, ..], Shading::Tinted), None) => self.draw_first_step(canvas, [from, to]),
            _ => Ok(()),
        }
    }

    fn draw_roads(&self, canvas: &mut Canvas, roads: BezPath, colour: Colour) {
        let width = self.spread.type_size * ROAD;
        canvas.stroke(
            roads.clone(),
            Pen::new(self.palette.ink, width + (1.4 * self.line()).max(2.0 * THINNEST_EDGE)),
        );
        canvas.stroke(roads, Pen::new(colour, width));
    }

    /// Gives the point at which a path meets the outline of the box that it leads to.
    fn tip(&self, path: &Path) -> Point {
        let ([from, to], centre) = (self.spread.path(path.ends), self.spread.centre(path.ends[1]).to_vec2());
        let line = kurbo::Line::new(
            from - centre,
            to - centre + unit(to - from) * self.spread.stone.min_side() * 0.3,
        );
        let meetings = self
            .stone(path.ends[1])
            .outline()
            .segments()
            .flat_map(|edge| edge.intersect_line(line))
            .map(|met| met.line_t)
            .reduce(f64::min);
        meetings.map_or(to, |share| line.eval(share) + centre)
    }

    fn draw_arrows(&self, canvas: &mut Canvas, are_shown: bool) {
        let (em, mut shafts, mut heads) = (self.spread.type_size, BezPath::new(), BezPath::new());
        for path in self.puzzle.paths.iter().filter(|path| self.is_shown(path) == are_shown) {
            let ([from, to], tip) = (self.spread.path(path.ends), self.tip(path));
            let along = unit(to - from) * em;
            let (base, side) = (
                tip - along * (HEAD[0] + 0.04),
                turned(along) * HEAD[1] * if are_shown { 0.68 } else { 0.5 },
            );
            shafts.extend(polyline([from - along * 0.3, base + along * 0.1]));
            heads.extend(polygon([base + side, tip - along * 0.04, base - side]));
        }
        let colour = if are_shown { self.palette.bold_route } else { self.palette.ink };
        canvas.stroke(
            shafts,
            Pen::new(colour, (em * SHAFT[usize::from(are_shown)]).max(self.line())).with_cap(Cap::Flat),
        );
        canvas.fill(heads, colour);
    }

    fn answer(&self, path: &Path) -> Result<Label> {
        let design = &self.pages.design;
        let text = if questions::is_ours(&design.skill) {
            questions::answer(&path.answer, self.language)
        } else {
            path.answer.clone()
        };
        design.lettering.sets[1].label(&text, false, &self.pages.cards.setup.fonts)
    }

    /// On an arrow it lies nearer the box whose answer it is.
    fn tag(&self, path: &Path, label: &Label) -> Rect {
        let ([from, to], em) = (self.spread.path(path.ends), self.spread.type_size);
        let (size, along) = ((label.size() + ROUND_TAG) * em, unit(to - from));
        let is_straight = along.x.abs().min(along.y.abs()) < 0.01;
        let back = if self.puzzle.one_way.is_some() && is_straight { HEAD[0] * 0.55 * em } else { 0.0 };
        Rect::from_center_size(
            from.midpoint(to) - along * back,
            Size::new(size.width.max(em * 1.3), size.height),
        )
    }

    fn draw_first_step(&self, canvas: &mut Canvas, ends: [u32; 2]) -> Result<()> {
        let ([from, to], em) = (self.spread.path(ends), self.spread.type_size);
        let (along, middle, halo) =
            (unit(to - from), from.midpoint(to), Pen::new(Colour::WHITE, self.line() * 1.6));
        let shape = match self.puzzle.paths.iter().find(|path| path.ends.iter().all(|end| ends.contains(end)))
        {
            Some(path) => {
                let tag = self.tag(path, &self.answer(path)?).size() / 2.0;
                let base =
                    middle + along * ((tag.width / along.x.abs()).min(tag.height / along.y.abs()) + em * 0.1);
                polygon([
                    base + turned(along) * em * 0.45,
                    base + along * em * 0.62,
                    base - turned(along) * em * 0.45,
                ])
            }
            None => {
                let half = self.spread.stone.min_side() * 0.19;
                arrow(middle - along * half, middle + along * half, half * 1.5)
            }
        };
        canvas.stroke(shape.clone(), halo);
        canvas.fill(shape, self.palette.ink);
        Ok(())
    }
}
