//! Blocks of text and pictures set down the page, and on to the next when one is full.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Size, polyline};
use mazepress_render::draw::{
    Align, Canvas, Cap, Layer, Paragraph, Pen, Role, SMALLEST_TYPE, Spoken, Tag, Weight,
};

use super::mirror::Mirror;
use super::setup::{LARGE_PRINT, Setup};

/// A column's text starts at this share of the size of the body text.
const USUAL_TYPE: f64 = 0.92;
/// It shrinks by this factor at a time, to this share of where it started.
const SHRINKING_STEP: f64 = 0.95;
const MOST_SHRINKING: f64 = 0.68;
/// A picture needs this many ems for its caption.
const NARROWEST_PANEL: f64 = 11.0;
/// A picture takes at most this share of the column's height.
const TALLEST_PANEL: f64 = 0.45;
/// A term that is being defined has this many ems.
const TERM_WIDTH: f64 = 9.0;

pub(crate) struct Column<'a> {
    pub setup: &'a Setup,
    pub frame: Rect,
    /// Plain text has this size.
    pub size: f64,
    pub canvas: Canvas,
    /// This is the language of all its text.
    pub(crate) spoken: Spoken,
    /// Headings stand under a title, if the page has one.
    pub(crate) heading_tag: Tag,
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
                spoken: setup.spoken_by_us(),
                heading_tag: Tag::Heading,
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
            self.top = self.put(heading, self.heading_tag, frame) + self.size * 0.25;
        }
        let block = Rect { y0: self.top, y1: self.top + height, ..self.frame };
        self.top = block.y1 + gap;
        Ok(block)
    }

    pub(crate) fn wrap(&self, text: &str, weight: Weight, width: f64) -> Result<Paragraph> {
        self.setup.fonts.wrapped(text, weight, self.size, width)
    }

    fn mirror(&self) -> Mirror {
        Mirror::within(self.setup, self.frame)
    }

    /// Writes in a box that was planned from left to right. Gives the height of its bottom edge.
    pub(crate) fn write(&self, canvas: &mut Canvas, paragraph: Paragraph, frame: Rect) -> f64 {
        paragraph.draw(canvas, self.mirror().rect(frame), self.mirror().align(), self.setup.palette.ink)
    }

    pub(crate) fn put(&mut self, paragraph: Paragraph, tag: Tag, frame: Rect) -> f64 {
        let mut text = Canvas::default();
        let bottom = self.write(&mut text, paragraph, frame);
        self.canvas.add_group(Role::Text(tag, self.spoken), text);
        bottom
    }

    pub(crate) fn title(&mut self, text: &str) -> Result<()> {
        let room = (self.frame.width(), self.size * 3.6).into();
        let title = self.setup.fonts.paragraph(text, Weight::Bold, self.size * 2.1, self.size, room)?;
        let frame = self.take(title.height(), self.size * 0.2)?;
        self.put(title, Tag::Title, frame);
        Ok(())
    }

    pub(crate) fn heading(&mut self, text: &str) -> Result<()> {
        self.heading =
            Some(self.setup.fonts.wrapped(text, Weight::Bold, self.size * 1.25, self.frame.width())?);
        Ok(())
    }

    /// Gives the space before the text, for a number or a symbol.
    pub(crate) fn indented(&mut self, text: &str, indent: f64) -> Result<Rect> {
        let paragraph = self.wrap(text, Weight::Regular, self.frame.width() - indent)?;
        let block = self.take(paragraph.height(), self.size * 0.25)?;
        self.put(paragraph, Tag::Paragraph, Rect { x0: block.x0 + indent, ..block });
        Ok(self.mirror().rect(Rect { x1: block.x0 + indent, y1: block.y0 + self.size * 1.3, ..block }))
    }

    pub(crate) fn paragraph(&mut self, text: &str) -> Result<()> {
        self.indented(text, 0.0).map(drop)
    }

    pub(crate) fn numbered(&mut self, items: &[impl AsRef<str>]) -> Result<()> {
        for (number, item) in (1..).zip(items) {
            let (size, indent, ink) = (self.size, self.size * 1.5, self.setup.palette.ink);
            let paragraph = self.wrap(item.as_ref(), Weight::Regular, self.frame.width() - indent)?;
            let (block, mut body) = (self.take(paragraph.height(), size * 0.25)?, Canvas::default());
            let label = self.setup.item_number(number);
            let left = self.mirror().left(block.x0, label.width * size);
            body.text(label, Point::new(left, block.y0 + size), size, ink);
            self.write(&mut body, paragraph, Rect { x0: block.x0 + indent, ..block });
            self.canvas.carry_on(Role::Text(Tag::List, self.spoken), |list| {
                list.group(Role::Text(Tag::ListItem, None), |item| {
                    item.add_group(Role::Text(Tag::ListBody, None), body)
                });
            });
        }
        Ok(())
    }

    /// Sets a term in bold, with its meaning beside it.
    pub(crate) fn definition(&mut self, term: &str, meaning: &str) -> Result<()> {
        let indent = (self.size * TERM_WIDTH).min(self.frame.width() * 0.4);
        let term = self.wrap(term, Weight::Bold, indent - self.size * 0.4)?;
        let meaning = self.wrap(meaning, Weight::Regular, self.frame.width() - indent)?;
        let block = self.take(term.height().max(meaning.height()), self.size * 0.45)?;
        let mut line = Canvas::default();
        self.write(&mut line, term, block);
        self.write(&mut line, meaning, Rect { x0: block.x0 + indent, ..block });
        self.canvas.add_group(Role::Text(Tag::Paragraph, self.spoken), line);
        Ok(())
    }

    /// Sets the numbered lines of a program. Each space at the start of a line indents it by one step.
    pub(crate) fn listing(&mut self, lines: &[&str]) -> Result<()> {
        let (size, palette) = (self.size, self.setup.palette);
        for (number, line) in (1..).zip(lines) {
            let step = (size * 1.6).min(self.frame.width() * 0.07);
            let indent = size * 2.0 + step * (line.len() - line.trim_start().len()) as f64;
            let text = self.wrap(line.trim_start(), Weight::Regular, self.frame.width() - indent)?;
            let block = self.take(text.height() + size * 0.25, 0.0)?;
            let label = self.setup.fonts.plain(&number.to_string(), Weight::Regular);
            let bar = [block.y0, block.y1].map(|y| Point::new(block.x0 + size * 1.5, y));
            self.canvas.group(Role::Text(Tag::Paragraph, self.spoken), |canvas| {
                canvas.stroke(polyline(bar), Pen::new(palette.faint, 0.75).with_cap(Cap::Flat));
                canvas.text(label, Point::new(block.x0, block.y0 + size), size, palette.quiet);
                text.draw(canvas, Rect { x0: block.x0 + indent, ..block }, Align::Left, palette.ink);
            });
        }
        self.take(0.0, size * 0.8).map(drop)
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
        for (row, texts) in captions.chunks(across).enumerate() {
            let captions: Vec<Paragraph> =
                texts.iter().map(|text| self.wrap(text, Weight::Regular, width)).collect::<Result<_>>()?;
            let block = self.take(
                height + self.size * 0.3 + captions.iter().fold(0.0, |most, text| text.height().max(most)),
                self.size * 0.6,
            )?;
            for (place, caption) in captions.into_iter().enumerate() {
                let left = self.mirror().left(block.x0 + place as f64 * (width + gap), width);
                let picture = Rect::from_origin_size((left, block.y0), (width, height));
                let mut panel = Canvas::default();
                draw(&mut panel, row * across + place, picture)?;
                caption.draw(
                    &mut panel,
                    Rect { y0: picture.y1 + self.size * 0.3, ..picture },
                    Align::Centre,
                    self.setup.palette.ink,
                );
                self.canvas.add_group(Role::Figure(texts[place].clone(), self.spoken), panel);
            }
        }
        Ok(())
    }
}
