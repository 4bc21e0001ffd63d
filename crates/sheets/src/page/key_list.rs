//! A page with the answers of a whole pile of sheets. It is the teacher's, so its type is never large print.

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Size, polyline};
use mazepress_render::draw::maths::Setter;
use mazepress_render::draw::{Canvas, Cap, LEADING, Paragraph, Pen, Role, SMALLEST_TYPE, Tag, Weight};
use unicode_segmentation::UnicodeSegmentation;

use super::{Mirror, Setup};

const MOST: usize = 36;
/// These are the points of the title and of the line under it, of a name, of a check word and of the small print.
const TITLE: f64 = 16.0;
const SUBTITLE: f64 = 10.5;
const NAME: f64 = 10.0;
const WORD: f64 = 12.0;
const SMALL: f64 = 8.5;
/// The heading and the foot take about this many points between them.
const HEAD_AND_FOOT: f64 = 72.0;
/// A picture with its name has at least this room.
const SMALLEST_CELL: Size = Size::new(70.0, 84.0);
const TALLEST_CELL: f64 = 200.0;
/// A row of words is about this tall, and a page of them has two columns only if each is this wide.
const ROW: [f64; 2] = [30.0, 44.0];
const NARROWEST_COLUMN: f64 = 160.0;
const PADDING: f64 = 3.0;

type Sketch<'a> = Box<dyn Fn(&mut Canvas, Rect) + 'a>;

/// What a sheet is marked by.
pub(crate) struct Brief<'a> {
    /// This is its check word or its secret.
    pub(crate) word: Option<String>,
    /// These come with whether they are set as mathematics.
    pub(crate) answers: Option<(String, bool)>,
    /// Its answers alone show whether its route is right.
    pub(crate) has_questions: bool,
    pub(crate) role: Role,
    pub(crate) sketch: Sketch<'a>,
}

pub(crate) struct KeyList<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) foot: String,
    /// Each has the words that say whose it is.
    pub(crate) rows: Vec<(String, Brief<'a>)>,
}

impl KeyList<'_> {
    /// Gives how many rows a page holds.
    pub(crate) fn capacity(setup: &Setup) -> usize {
        let room = setup.frame().size() - Size::new(0.0, HEAD_AND_FOOT);
        ((room.width / SMALLEST_CELL.width) as usize * (room.height / SMALLEST_CELL.height) as usize)
            .clamp(1, MOST)
    }

    pub(crate) fn draw(&self) -> Result<Canvas> {
        let (mut canvas, mut free, palette) = (Canvas::default(), self.setup.frame(), self.setup.palette);
        let line = |size: f64| Size::new(free.width(), size * LEADING);
        let title = self.fitted(&self.title, Weight::Bold, TITLE, line(TITLE))?;
        let subtitle = self.fitted(&self.subtitle, Weight::Regular, SUBTITLE, line(SUBTITLE * 1.4))?;
        let foot = self.fitted(&self.foot, Weight::Regular, SMALL, line(SMALL * 1.7))?;
        let (at_foot, align) =
            (Rect { y0: free.y1 - foot.height(), ..free }, Mirror::within(self.setup, free).align());
        free.y0 = self.put(&mut canvas, title, Tag::Title, free);
        free.y0 = self.put(&mut canvas, subtitle, Tag::Paragraph, free) + 2.0 * PADDING;
        free.y1 = at_foot.y0 - 2.0 * PADDING;

        let rows = self.as_words(free)?;
        canvas.items.extend(rows.map_or_else(|| self.as_pictures(free), Ok)?.items);
        if !self.foot.is_empty() {
            canvas.group(Role::Text(Tag::Paragraph, None), |canvas| {
                foot.draw(canvas, at_foot, align, palette.quiet)
            });
        }
        Ok(canvas)
    }

    /// A text that is too long even in the smallest type loses its end.
    fn fitted(&self, text: &str, weight: Weight, size: f64, room: Size) -> Result<Paragraph> {
        let set = |text: &str| self.setup.fonts.paragraph(text, weight, size, SMALLEST_TYPE, room);
        let fits = |paragraph: &Paragraph| paragraph.height() <= room.height + 0.01;
        let whole = set(text)?;
        if fits(&whole) {
            return Ok(whole);
        }
        let ends: Vec<usize> = text.grapheme_indices(true).map(|(end, _)| end).collect();
        let cut = |end: usize| set(&format!("{}…", &text[..end]));
        cut(ends
            [ends.partition_point(|&end| cut(end).is_ok_and(|paragraph| fits(&paragraph))).saturating_sub(1)])
    }

    /// Gives the height of the text's bottom edge.
    fn put(&self, canvas: &mut Canvas, paragraph: Paragraph, tag: Tag, frame: Rect) -> f64 {
        if paragraph.width() == 0.0 {
            return frame.y0;
        }
        let align = Mirror::within(self.setup, frame).align();
        canvas.group(Role::Text(tag, None), |canvas| {
            paragraph.draw(canvas, frame, align, self.setup.palette.ink)
        })
    }

    fn rule(&self, canvas: &mut Canvas, cell: Rect) {
        let line = polyline([Point::new(cell.x0, cell.y0), Point::new(cell.x1, cell.y0)]);
        canvas.stroke(line, Pen::new(self.setup.palette.faint, 0.76).with_cap(Cap::Flat));
    }

    /// Sets any answers at the top of a frame, and gives their height if they fit.
    fn answers(&self, canvas: &mut Canvas, brief: &Brief<'_>, frame: Rect) -> Result<Option<f64>> {
        let Some((text, is_maths)) = &brief.answers else { return Ok(None) };
        let (fonts, ink) = (&self.setup.fonts, self.setup.palette.ink);
        for size in [SMALL, SMALLEST_TYPE].into_iter().filter(|_| *is_maths) {
            let formula =
                Setter { fonts, weight: Weight::Regular, is_ours: false }.set(text, frame.width() / size)?;
            let area = Mirror::within(self.setup, frame)
                .rect(Rect::from_origin_size(frame.origin(), formula.size * size));
            if frame.inflate(0.01, 0.01).contains_rect(area) {
                canvas.group(Role::Text(Tag::Paragraph, None), |canvas| {
                    formula.draw(canvas, area.center(), size, ink)
                });
                return Ok(Some(area.height()));
            }
        }
        let paragraph = fonts.paragraph(text, Weight::Regular, SMALL, SMALLEST_TYPE, frame.size())?;
        Ok((paragraph.height() <= frame.height())
            .then(|| self.put(canvas, paragraph, Tag::Paragraph, frame) - frame.y0))
    }

    /// The rows run down the page. Gives `None` if any needs its picture.
    fn as_words(&self, free: Rect) -> Result<Option<Canvas>> {
        let count = self.rows.len();
        let columns = if count as f64 * ROW[0] > free.height() && free.width() >= 2.0 * NARROWEST_COLUMN {
            2
        } else {
            1
        };
        let (deep, gap, mut canvas) = (count.div_ceil(columns), 6.0 * PADDING, Canvas::default());
        let size =
            Size::new((free.width() + gap) / columns as f64 - gap, (free.height() / deep as f64).min(ROW[1]));
        for (place, (owner, brief)) in self.rows.iter().enumerate() {
            let corner = (
                free.x0 + (place / deep) as f64 * (size.width + gap),
                free.y0 + (place % deep) as f64 * size.height,
            );
            let cell = Mirror::within(self.setup, free).rect(Rect::from_origin_size(corner, size));
            let (inside, mirror) = (cell.inflate(0.0, -PADDING / 2.0), Mirror::within(self.setup, cell));
            let middle =
                inside.x0 + brief.word.as_ref().map_or(size.width, |_| (size.width * 0.55).min(220.0));
            let first_line = Rect { y1: inside.y0 + WORD * LEADING, ..inside };
            let (named, worded) =
                (Rect { x1: middle - PADDING, ..first_line }, Rect { x0: middle, ..first_line });
            self.rule(&mut canvas, cell);
            let name = self.fitted(owner, Weight::Regular, WORD - 1.0, named.size())?;
            let lowered = Rect { y0: named.y0 + (WORD - name.size).max(0.0) * 0.9, ..named };
            self.put(&mut canvas, name, Tag::Paragraph, mirror.rect(lowered));
            if let Some(word) = &brief.word {
                let word =
                    self.setup.fonts.paragraph(word, Weight::Bold, WORD, SMALLEST_TYPE, worded.size())?;
                if word.height() > inside.height() {
                    return Ok(None);
                }
                self.put(&mut canvas, word, Tag::Paragraph, mirror.rect(worded));
            }
            let answered = self.answers(&mut canvas, brief, Rect { y0: first_line.y1, ..inside })?;
            if first_line.y1 > cell.y1
                || (brief.word.is_none() && (answered.is_none() || !brief.has_questions))
            {
                return Ok(None);
            }
        }
        Ok(Some(canvas))
    }

    /// The rows run across the page, in the grid that makes their pictures largest.
    fn as_pictures(&self, free: Rect) -> Result<Canvas> {
        let (count, mut canvas) = (self.rows.len(), Canvas::default());
        let size_with = |columns: usize| {
            Size::new(
                free.width() / columns as f64,
                (free.height() / count.div_ceil(columns) as f64).min(TALLEST_CELL),
            )
        };
        let picture =
            |columns: &usize| size_with(*columns).width.min((size_with(*columns).height - 2.0 * NAME) * 0.85);
        let columns = (1..=count.max(3)).max_by(|a, b| picture(a).total_cmp(&picture(b))).unwrap_or(1);
        let size = size_with(columns);
        for (place, (owner, brief)) in self.rows.iter().enumerate() {
            let corner = (
                free.x0 + (place % columns) as f64 * size.width,
                free.y0 + (place / columns) as f64 * size.height,
            );
            let cell = Mirror::within(self.setup, free).rect(Rect::from_origin_size(corner, size));
            self.rule(&mut canvas, cell.inflate(-PADDING, 0.0));
            let mut rest = cell.inflate(-PADDING, -PADDING / 2.0);
            let two_lines = Size::new(rest.width(), 2.0 * SMALLEST_TYPE * LEADING);
            rest.y0 = self.put(
                &mut canvas,
                self.fitted(owner, Weight::Regular, NAME, two_lines)?,
                Tag::Paragraph,
                rest,
            );
            if let Some(word) = &brief.word {
                rest.y0 = self.put(
                    &mut canvas,
                    self.fitted(word, Weight::Bold, WORD, two_lines)?,
                    Tag::Paragraph,
                    rest,
                );
            } else {
                rest.y0 += self
                    .answers(&mut canvas, brief, Rect { y1: rest.y0 + rest.height() * 0.36, ..rest })?
                    .unwrap_or(0.0);
            }
            canvas.group(brief.role.clone(), |canvas| (brief.sketch)(canvas, rest.inflate(-1.0, -PADDING)));
        }
        Ok(canvas)
    }
}
