//! Paints the tree that usvg gives.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Point, Rect};
use mazepress_base::meter;
use mazepress_base::meter::Reservation;
use usvg::{Group, Image, ImageKind, MaskType, Node, Paint, PaintOrder, Path, Pattern, Transform, Tree};

use super::super::formats::Decoded;
use super::super::raster::{Pixel, Raster, SIDE, brightness};
use super::canvas::{Canvas, faded};
use super::{Allowance, flatten, too};
use crate::frozen::drawing::bitmap::FillRule;
use crate::frozen::photo::raster::readable_format;
use crate::frozen::picture::MOST_PIXELS;

/// All the drawing of one file may be as much work as painting this many pixels.
const MOST_WORK: usize = 200_000_000;
const MOST_BITMAPS: usize = 32;

pub(super) struct Painter {
    work: Allowance,
    bitmap_pixels: Allowance,
    /// Each embedded file is decoded once, and kept as a raster.
    bitmaps: Vec<(Arc<Vec<u8>>, Raster, Reservation)>,
}

/// What a group passes on to its children.
#[derive(Clone, Copy)]
struct Setting<'a> {
    transform: Affine,
    opacity: f32,
    stencil: Option<&'a Canvas>,
}

fn affine(own: Transform) -> Affine {
    Affine::new([own.sx, own.ky, own.kx, own.sy, own.tx, own.ty].map(f64::from))
}

fn level(opacity: f32) -> u8 {
    (opacity * 255.0).round() as u8
}

impl Painter {
    pub(super) fn new() -> Self {
        Self {
            work: Allowance::new(MOST_WORK, "much to draw"),
            bitmap_pixels: Allowance::new(MOST_PIXELS as usize, "many pixels in its bitmaps"),
            bitmaps: Vec::new(),
        }
    }

    pub(super) fn raster(&mut self, tree: &Tree, window: Rect) -> Result<Raster> {
        let scale = SIDE as f64 / window.width().max(window.height());
        let [width, height] =
            [window.width(), window.height()].map(|side| ((side * scale).round() as usize).clamp(1, SIDE));
        let mut canvas = Canvas::new(Rect::new(0.0, 0.0, width as f64, height as f64));
        let transform = Affine::scale(scale) * Affine::translate(-window.origin().to_vec2());
        self.group(tree.root(), Setting { transform, opacity: 1.0, stencil: None }, &mut canvas)?;
        Ok(Raster { width, height, pixels: canvas.pixels, grain: 1 })
    }

    fn group(&mut self, group: &Group, outer: Setting, canvas: &mut Canvas) -> Result<()> {
        let transform = outer.transform * affine(group.transform());
        let mut stencil: Option<Canvas> = None;
        for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
            let setting = Setting {
                transform: transform * affine(clip.transform()),
                opacity: 1.0,
                stencil: stencil.as_ref().or(outer.stencil),
            };
            stencil = Some(self.stencil(clip.root(), setting, canvas)?);
        }
        for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
            let setting = Setting { transform, opacity: 1.0, stencil: stencil.as_ref().or(outer.stencil) };
            let mut drawn = self.stencil(mask.root(), setting, canvas)?;
            if mask.kind() == MaskType::Luminance {
                drawn
                    .pixels
                    .iter_mut()
                    .for_each(|pixel| pixel[3] = brightness([pixel[0], pixel[1], pixel[2]]));
            }
            stencil = Some(drawn);
        }
        let setting = Setting {
            transform,
            opacity: outer.opacity * group.opacity().get(),
            stencil: stencil.as_ref().or(outer.stencil),
        };
        group.children().iter().try_for_each(|child| match child {
            Node::Group(inner) => self.group(inner, setting, canvas),
            Node::Path(path) if path.is_visible() => self.path(path, setting, canvas),
            Node::Image(image) if image.is_visible() => self.image(image, setting, canvas),
            _ => Ok(()),
        })
    }

    /// Paints a clip or a mask on a canvas of its own, which is no larger than it needs.
    fn stencil(&mut self, root: &Group, setting: Setting, canvas: &Canvas) -> Result<Canvas> {
        /// A box leaves out the width of strokes, which a mask may have.
        const ROOM: f64 = 8.0;
        let frame = root.bounding_box().map_or(Rect::ZERO, |area| {
            Rect::new(area.left().into(), area.top().into(), area.right().into(), area.bottom().into())
        });
        let bounds =
            (setting.transform * affine(root.transform())).transform_rect_bbox(frame).inflate(ROOM, ROOM);
        let mut stencil = Canvas::new(canvas.bounds().intersect(bounds.expand()));
        self.work.spend(stencil.pixels.len())?;
        self.group(root, setting, &mut stencil)?;
        Ok(stencil)
    }

    fn path(&mut self, path: &Path, setting: Setting, canvas: &mut Canvas) -> Result<()> {
        let (mut layers, mut memory) = (Vec::new(), Reservation::default());
        if let Some(fill) = path.fill() {
            let rule =
                if fill.rule() == usvg::FillRule::EvenOdd { FillRule::EvenOdd } else { FillRule::NonZero };
            let rings = flatten::fill(path.data(), setting.transform, &mut self.work, &mut memory)?;
            layers.push((rings, rule, fill.paint(), fill.opacity()));
        }
        if let Some(stroke) = path.stroke() {
            let rings = flatten::stroke(path.data(), stroke, setting.transform, &mut self.work, &mut memory)?;
            layers.push((rings, FillRule::NonZero, stroke.paint(), stroke.opacity()));
        }
        if path.paint_order() == PaintOrder::StrokeAndFill {
            layers.reverse();
        }
        for (rings, rule, paint, opacity) in layers {
            if let Paint::Pattern(pattern) = paint {
                let tile = self.tile(pattern, setting.transform)?;
                let opacity = level(opacity.get() * setting.opacity);
                canvas.fill(
                    (&rings, rule),
                    |x, y| faded(tile(x, y), opacity),
                    setting.stencil,
                    &mut self.work,
                )?;
            }
            let Paint::Color(colour) = paint else { continue };
            let ink = faded(
                [colour.red, colour.green, colour.blue, u8::MAX],
                level(opacity.get() * setting.opacity),
            );
            canvas.fill((&rings, rule), |_, _| ink, setting.stencil, &mut self.work)?;
        }
        Ok(())
    }

    /// Paints one tile of a pattern, and gives its colour at any pixel of the raster.
    fn tile(&mut self, pattern: &Pattern, outer: Affine) -> Result<impl Fn(usize, usize) -> Pixel + use<>> {
        let (frame, forth) = (pattern.rect(), outer * affine(pattern.transform()));
        let sides = [frame.width(), frame.height()].map(f64::from);
        let [width, height] =
            sides.map(|side| ((side * flatten::stretch(forth)).round() as usize).clamp(1, SIDE));
        let mut tile = Canvas::new(Rect::new(0.0, 0.0, width as f64, height as f64));
        self.work.spend(tile.pixels.len())?;
        let transform = Affine::scale_non_uniform(width as f64 / sides[0], height as f64 / sides[1]);
        self.group(pattern.root(), Setting { transform, opacity: 1.0, stencil: None }, &mut tile)?;
        let back =
            transform * Affine::translate((-f64::from(frame.x()), -f64::from(frame.y()))) * forth.inverse();
        Ok(move |x: usize, y: usize| {
            let at = back * Point::new(x as f64 + 0.5, y as f64 + 0.5);
            let [x, y] = [(at.x, width), (at.y, height)]
                .map(|(at, side)| (at.floor() as i64).rem_euclid(side as i64) as usize);
            tile.pixels[y * width + x]
        })
    }

    fn image(&mut self, image: &Image, setting: Setting, canvas: &mut Canvas) -> Result<()> {
        let Some(index) = self.decode(image.kind())? else { return Ok(()) };
        let raster = &self.bitmaps[index].1;
        let (width, height) = (raster.width as f64, raster.height as f64);
        let fit = Affine::scale_non_uniform(
            f64::from(image.size().width()) / width,
            f64::from(image.size().height()) / height,
        );
        let (forth, opacity) = (setting.transform * fit, level(setting.opacity));
        let corners =
            [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)].map(|at| forth * Point::from(at));
        if !corners.iter().all(|corner| corner.is_finite()) {
            return Ok(());
        }
        let back = forth.inverse();
        let ink = |x: usize, y: usize| -> Pixel {
            let at = back * Point::new(x as f64 + 0.5, y as f64 + 0.5);
            faded(
                raster.at((at.x as usize).min(raster.width - 1), (at.y as usize).min(raster.height - 1)),
                opacity,
            )
        };
        canvas.fill((&[corners.to_vec()], FillRule::NonZero), ink, setting.stencil, &mut self.work)
    }

    /// Gives the bitmap's place among those that are kept.
    fn decode(&mut self, kind: &ImageKind) -> Result<Option<usize>> {
        let (ImageKind::PNG(bytes) | ImageKind::JPEG(bytes) | ImageKind::GIF(bytes) | ImageKind::WEBP(bytes)) =
            kind
        else {
            return Ok(None);
        };
        let Some(format) = readable_format(bytes) else { return Ok(None) };
        if let Some(index) = self.bitmaps.iter().position(|(other, ..)| other == bytes) {
            return Ok(Some(index));
        }
        if self.bitmaps.len() == MOST_BITMAPS {
            return Err(too("many bitmaps"));
        }
        let decoded = Decoded::new(bytes, format)?;
        self.bitmap_pixels.spend(decoded.whole.area() as usize)?;
        let raster = decoded.upright(decoded.raster(decoded.whole).0);
        let memory = meter::reserve(raster.bytes());
        self.bitmaps.push((bytes.clone(), raster, memory));
        Ok(Some(self.bitmaps.len() - 1))
    }
}
