//! Centred texts, set from the top of a space and from its foot. What is left between them is for a picture.

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Size, polyline};
use mazepress_render::draw::{Align, Canvas, Cap, Colour, LEADING, Paragraph, Pen, Role, Tag, Weight};

use super::header_and_footer::{blank, writing_line};
use super::mirror::Mirror;
use super::setup::{Setup, TypeSizes};

/// An empty line between paragraphs has this share of a line's height.
const PARAGRAPH_GAP: f64 = 0.6;
/// Prose that does not fit shrinks by this factor at a time.
const SHRINKING_STEP: f64 = 0.95;
/// A rule takes this share of the width.
const RULE_SHARE: f64 = 0.18;

pub(super) struct Stack<'a> {
    pub(super) setup: &'a Setup,
    pub(super) sizes: TypeSizes,
    pub(super) canvas: Canvas,
    pub(super) colour: Colour,
    /// This is the room that is still free.
    pub(super) free: Rect,
    whole_height: f64,
}

/// A text with its size in points. It shrinks rather than take more than `share` of the whole height.
#[derive(Clone, Copy)]
pub(super) struct Wording<'a> {
    pub(super) text: &'a str,
    pub(super) weight: Weight,
    pub(super) size: f64,
    pub(super) share: f64,
    tag: Tag,
}

impl<'a> Wording<'a> {
    pub(super) fn title(text: &'a str, size: f64, share: f64) -> Self {
        Self { tag: Tag::Title, ..Self::bold(text, size, share) }
    }

    pub(super) fn bold(text: &'a str, size: f64, share: f64) -> Self {
        Self { text, weight: Weight::Bold, size, share, tag: Tag::Paragraph }
    }

    pub(super) fn regular(text: &'a str, size: f64, share: f64) -> Self {
        Self { text, weight: Weight::Regular, size, share, tag: Tag::Paragraph }
    }
}

fn height_in_prose(paragraph: &Paragraph, size: f64) -> f64 {
    if paragraph.width() > 0.0 { paragraph.height() } else { size * LEADING * PARAGRAPH_GAP }
}

impl<'a> Stack<'a> {
    pub(super) fn new(setup: &'a Setup, free: Rect) -> Self {
        let (sizes, colour) = (setup.type_sizes(setup.frame().size()), setup.palette.ink);
        Self { setup, sizes, canvas: Canvas::default(), colour, free, whole_height: free.height() }
    }

    /// Leaves a share of the whole height empty at the top.
    pub(super) fn skip(&mut self, share: f64) {
        self.free.y0 += self.whole_height * share;
    }

    fn set(&self, Wording { text, weight, size, share, .. }: Wording<'_>) -> Result<Paragraph> {
        let (fonts, room) = (&self.setup.fonts, Size::new(self.free.width(), self.whole_height * share));
        // Large type shrinks before it breaks a word. A script with no spaces has to break somewhere.
        let widths = text.split([' ', '-']).map(|word| Ok(fonts.line(word, weight)?.width));
        let widest = widths.collect::<Result<Vec<f64>>>()?.into_iter().fold(0.0, f64::max);
        let size = size.min((room.width * 0.97 / widest).max(size / 2.0));
        fonts.paragraph(text, weight, size, self.sizes.smallest, room)?.balanced(fonts, text, weight)
    }

    /// Gives the height of the text's bottom edge.
    fn put(&mut self, paragraph: Paragraph, tag: Tag, frame: Rect, align: Align) -> f64 {
        if paragraph.width() == 0.0 {
            return frame.y0;
        }
        self.canvas.group(Role::Text(tag, self.setup.spoken), |canvas| {
            paragraph.draw(canvas, frame, align, self.colour)
        })
    }

    pub(super) fn at_top(&mut self, wording: Wording<'_>) -> Result<()> {
        if !wording.text.is_empty() {
            let paragraph = self.set(wording)?;
            self.free.y0 = self.put(paragraph, wording.tag, self.free, Align::Centre) + self.sizes.body;
        }
        Ok(())
    }

    pub(super) fn at_foot(&mut self, wording: Wording<'_>) -> Result<()> {
        if !wording.text.is_empty() {
            let paragraph = self.set(wording)?;
            let frame = Rect { y0: self.free.y1 - paragraph.height(), ..self.free };
            self.put(paragraph, wording.tag, frame, Align::Centre);
            self.free.y1 = frame.y0 - self.sizes.body;
        }
        Ok(())
    }

    /// Draws a short rule at the top.
    pub(super) fn rule(&mut self) {
        let (middle, half) = (self.free.center().x, self.free.width() * RULE_SHARE / 2.0);
        let line = polyline([middle - half, middle + half].map(|x| Point::new(x, self.free.y0)));
        self.canvas.stroke(line, Pen::new(self.colour, 1.2).with_cap(Cap::Flat));
        self.free.y0 += self.sizes.body * 1.2;
    }

    /// Draws a labelled line to write on at the foot, with any name already on it.
    pub(super) fn name_line(&mut self, label: &str, size: f64, name: Option<&str>) -> Result<()> {
        let (fonts, label) = (&self.setup.fonts, self.setup.fonts.line(label, Weight::Regular)?);
        let size = size.min(self.free.width() * 0.6 / label.width).max(self.sizes.smallest);
        let blank = blank(self.setup, self.free, label.width, size);
        writing_line(&mut self.canvas, self.setup, label, size, self.free);
        let room = Size::new(blank.width(), size * 2.0);
        let name =
            fonts.paragraph(name.unwrap_or_default(), Weight::Bold, size * 1.3, self.sizes.smallest, room)?;
        self.free.y1 -= name.height() + size;
        self.put(
            name,
            Tag::Paragraph,
            Rect { y0: self.free.y1 + size, ..blank },
            Mirror::within(self.setup, blank).align(),
        );
        Ok(())
    }

    /// Draws the logo at the foot, if the job has one.
    pub(super) fn logo(&mut self) {
        if let Some(logo) = &self.setup.logo {
            let em = self.sizes.usual_body.min(14.0);
            let size = logo.size_within(Size::new((em * 11.0).min(self.free.width()), em * 4.0));
            logo.draw(&mut self.canvas, Rect { y0: self.free.y1 - size.height, ..self.free });
            self.free.y1 -= size.height + self.sizes.body * 1.5;
        }
    }

    fn wrapped(&self, lines: &[String], size: f64) -> Result<Vec<Paragraph>> {
        lines
            .iter()
            .map(|line| self.setup.fonts.wrapped(line, Weight::Regular, size, self.free.width()))
            .collect()
    }

    pub(super) fn height_of(&self, lines: &[String], size: f64) -> Result<f64> {
        Ok(self.wrapped(lines, size)?.iter().map(|paragraph| height_in_prose(paragraph, size)).sum())
    }

    /// Gives how much of some prose fits in the smallest type, from 0 to 1.
    pub(super) fn share_that_fits(&self, lines: &[String]) -> Result<f64> {
        Ok((self.free.height() / self.height_of(lines, self.sizes.smallest)?).clamp(0.0, 1.0))
    }

    /// Sets lines of prose as large as fit, with a share of the spare room above them. Gives whether they fit.
    pub(super) fn prose(
        &mut self,
        lines: &[String],
        mut size: f64,
        align: Align,
        above: f64,
    ) -> Result<bool> {
        loop {
            size = size.max(self.sizes.smallest);
            let paragraphs = self.wrapped(lines, size)?;
            let height = |paragraph: &Paragraph| height_in_prose(paragraph, size);
            let spare = self.free.height() - paragraphs.iter().map(height).sum::<f64>();
            if spare >= 0.0 {
                self.free.y0 += spare * above;
                for paragraph in paragraphs {
                    let next = self.free.y0 + height(&paragraph);
                    self.put(paragraph, Tag::Paragraph, self.free, align);
                    self.free.y0 = next;
                }
            }
            if spare >= 0.0 || size <= self.sizes.smallest {
                return Ok(spare >= 0.0);
            }
            size *= SHRINKING_STEP;
        }
    }

    /// Refuses a page whose texts have run into each other.
    pub(super) fn check(&self, what: &str) -> Result<()> {
        if self.free.height() < 0.0 { Err(self.setup.no_room(what)) } else { Ok(()) }
    }
}
