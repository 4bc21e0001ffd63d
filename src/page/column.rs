//! Blocks of text and pictures set down the page, and on to the next when one is full.

use std::sync::Arc;

use super::setup::{LARGE_PRINT, Setup};
use crate::draw::{Align, Canvas, Layer, Paragraph, SMALLEST_TYPE, Weight};
use crate::error::Result;
use crate::geom::{Point, Rect, Size};

/// A column's text starts at this share of the size of the body text.
const USUAL_TYPE: f64 = 0.92;
/// It shrinks by this factor at a time, to this share of where it started.
const SHRINKING_STEP: f64 = 0.95;
const MOST_SHRINKING: f64 = 0.68;
/// A picture needs this many ems for its caption.
const NARROWEST_PANEL: f64 = 11.0;
/// A picture takes at most this share of the column's height.
const TALLEST_PANEL: f64 = 0.45;

pub(crate) struct Column<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) frame: Rect,
    /// Plain text has this size.
    pub(crate) size: f64,
    pub(crate) canvas: Canvas,
    full_pages: Vec<Canvas>,
    top: f64,
    /// A heading waits for the next block, so that it is not left at the foot of a page.
    heading: Option<Paragraph>,
}

impl<'a> Column<'a> {
    /// Sets the same matter in smaller type until it takes `wanted` pages, or the type would be too small.
    pub(crate) fn fit(
        setup: &'a Setup,
        frame: Rect,
        wanted: usize,
        set: impl Fn(&mut Self) -> Result<()>,
    ) -> Result<Vec<Arc<Layer>>> {
        let usual = setup.type_sizes(setup.frame().size()).body * USUAL_TYPE;
        let least = if setup.large_print { LARGE_PRINT } else { (usual * MOST_SHRINKING).max(SMALLEST_TYPE) };
        let mut size = usual.max(least);
        loop {
            let mut column = Self {
                setup,
                frame,
                size,
                canvas: Canvas::default(),
                full_pages: Vec::new(),
                top: frame.y0,
                heading: None,
            };
            let outcome = set(&mut column);
            if size <= least || (outcome.is_ok() && column.full_pages.len() < wanted) {
                outcome?;
                let pages = column.full_pages.into_iter().chain([column.canvas]);
                return Ok(pages.map(|canvas| canvas.into_layer(setup.page.to_rect())).collect());
            }
            size = (size * SHRINKING_STEP).max(least);
        }
    }

    /// Goes on to the next page, unless this one has `height` left.
    pub(crate) fn keep_together(&mut self, height: f64) {
        if self.top > self.frame.y0 && self.top + height > self.frame.y1 {
            self.full_pages.push(std::mem::take(&mut self.canvas));
            self.top = self.frame.y0;
        }
    }

    /// Takes the next `height` of the column, and the gap after it.
    pub(crate) fn take(&mut self, height: f64, gap: f64) -> Result<Rect> {
        let needed = height + self.heading.as_ref().map_or(0.0, |heading| heading.height() + self.size * 0.7);
        if needed > self.frame.height() {
            return Err(self.setup.no_room("this much text"));
        }
        self.keep_together(needed);
        if let Some(heading) = self.heading.take() {
            let frame = Rect { y0: self.top + self.size * 0.45, ..self.frame };
            self.top =
                heading.draw(&mut self.canvas, frame, Align::Left, self.setup.palette.ink) + self.size * 0.25;
        }
        let block = Rect { y0: self.top, y1: self.top + height, ..self.frame };
        self.top = block.y1 + gap;
        Ok(block)
    }

    pub(crate) fn wrap(&self, text: &str, weight: Weight, width: f64) -> Result<Paragraph> {
        self.setup.fonts.wrapped(text, weight, self.size, width)
    }

    pub(crate) fn put(&mut self, paragraph: Paragraph, frame: Rect) -> f64 {
        paragraph.draw(&mut self.canvas, frame, Align::Left, self.setup.palette.ink)
    }

    pub(crate) fn title(&mut self, text: &str) -> Result<()> {
        let room = (self.frame.width(), self.size * 3.6).into();
        let title = self.setup.fonts.paragraph(text, Weight::Bold, self.size * 2.1, self.size, room)?;
        let frame = self.take(title.height(), self.size * 0.2)?;
        self.put(title, frame);
        Ok(())
    }

    pub(crate) fn heading(&mut self, text: &str) -> Result<()> {
        self.heading =
            Some(self.setup.fonts.wrapped(text, Weight::Bold, self.size * 1.25, self.frame.width())?);
        Ok(())
    }

    /// Gives the space to the left of the text, for a number or a symbol.
    pub(crate) fn indented(&mut self, text: &str, indent: f64) -> Result<Rect> {
        let paragraph = self.wrap(text, Weight::Regular, self.frame.width() - indent)?;
        let block = self.take(paragraph.height(), self.size * 0.25)?;
        self.put(paragraph, Rect { x0: block.x0 + indent, ..block });
        Ok(Rect { x1: block.x0 + indent, y1: block.y0 + self.size * 1.3, ..block })
    }

    pub(crate) fn paragraph(&mut self, text: &str) -> Result<()> {
        self.indented(text, 0.0).map(drop)
    }

    pub(crate) fn numbered(&mut self, items: &[impl AsRef<str>]) -> Result<()> {
        for (number, item) in (1..).zip(items) {
            let space = self.indented(item.as_ref(), self.size * 1.5)?;
            let at = Point::new(space.x0, space.y0 + self.size);
            self.canvas.text(
                self.setup.fonts.plain(&format!("{number}."), Weight::Bold),
                at,
                self.size,
                self.setup.palette.ink,
            );
        }
        Ok(())
    }

    /// Sets pictures in rows, each over its caption. A picture has the proportions of `largest`, and
    /// at most its height, in ems.
    pub(crate) fn panels(
        &mut self,
        captions: &[String],
        most_across: usize,
        largest: Size,
        mut draw: impl FnMut(&mut Canvas, usize, Rect) -> Result<()>,
    ) -> Result<()> {
        let gap = self.size * 1.4;
        let across = ((self.frame.width() / (self.size * NARROWEST_PANEL)) as usize).clamp(1, most_across);
        let width = (self.frame.width() + gap) / across as f64 - gap;
        let height = (width * largest.height / largest.width)
            .min(self.size * largest.height)
            .min(self.frame.height() * TALLEST_PANEL);
        for (row, captions) in captions.chunks(across).enumerate() {
            let captions: Vec<Paragraph> =
                captions.iter().map(|text| self.wrap(text, Weight::Regular, width)).collect::<Result<_>>()?;
            let block = self.take(
                height + self.size * 0.3 + captions.iter().fold(0.0, |most, text| text.height().max(most)),
                self.size * 0.6,
            )?;
            for (place, caption) in captions.into_iter().enumerate() {
                let picture = Rect::from_origin_size(
                    (block.x0 + place as f64 * (width + gap), block.y0),
                    (width, height),
                );
                draw(&mut self.canvas, row * across + place, picture)?;
                caption.draw(
                    &mut self.canvas,
                    Rect { y0: picture.y1 + self.size * 0.3, ..picture },
                    Align::Centre,
                    self.setup.palette.ink,
                );
            }
        }
        Ok(())
    }
}
