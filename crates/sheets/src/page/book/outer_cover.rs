//! A book's cover as one sheet: the back, the spine and the front, with bleed all round.

use kurbo::Shape as _;
use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, INCH, Rect, Size, Vec2, rectangle};
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::grid::{GridKind, Tiling};
use mazepress_mazes::frozen::shape::{Board, Shape};
use mazepress_mazes::frozen::{Goal, Rules};
use mazepress_render::draw::shapes::lozenge;
use mazepress_render::draw::{Align, Canvas, Cap, Colour, Pen, Role, SMALLEST_TYPE, Weight};

use super::{BookWords, picture_area};
use crate::figure::{Figure, Look, Palette, Style};
use crate::messages::PageError;
use crate::page::Setup;
use crate::page::emblem::Emblem;
use crate::page::stack::{Stack, Wording};
use crate::spec::OptionId;

const BLEED: f64 = 0.125 * INCH;
/// The printer puts the barcode in a box of this size, this far from the spine and from the foot.
const BARCODE: Size = Size::new(2.0 * INCH, 1.2 * INCH);
const BARCODE_INSET: f64 = 0.25 * INCH;
/// The folds may wander by this much, so the spine's text keeps clear of them.
const FOLD_PLAY: f64 = 0.0625 * INCH;
const SMALLEST_LOGO: f64 = 0.2 * INCH;
const LARGEST_SPINE_TYPE: f64 = 26.0;
/// The words stand in from the trim by this share of its shorter side, and by at least the second figure.
const INSET: f64 = 0.095;
const LEAST_INSET: f64 = 0.5 * INCH;
/// The walls behind a child's cover are this many corridors across, and have this share of the ink.
const PATTERN_COLUMNS: u32 = 11;
const PATTERN_STRENGTH: f64 = 0.09;
const SCHOOL_COLOUR: Colour = Colour([12, 108, 140]);
const CLASSIC_COLOURS: [Colour; 2] = [Colour([24, 60, 52]), Colour([246, 236, 208])];

pub(crate) struct OuterCover<'a> {
    pub setup: &'a Setup,
    pub words: &'a BookWords,
    pub trim: Size,
    pub(crate) spine: f64,
    pub(crate) may_letter_spine: bool,
    pub(crate) background: Option<Colour>,
    pub ink: Option<Colour>,
}

impl OuterCover<'_> {
    pub(crate) fn size(&self) -> Size {
        Size::new(2.0 * (self.trim.width + BLEED) + self.spine, self.trim.height + 2.0 * BLEED)
    }

    /// Gives the colour of the ground, and that of the words.
    pub(crate) fn colours(&self) -> [Colour; 2] {
        let usual = if self.setup.is_classic { CLASSIC_COLOURS } else { [SCHOOL_COLOUR, Colour::WHITE] };
        match (self.background, self.ink) {
            (Some(ground), ink) => [ground, ink.unwrap_or(ground.opposite())],
            (None, Some(ink)) if ink.opposite() == Colour::WHITE => [CLASSIC_COLOURS[1], ink],
            (None, ink) => [usual[0], ink.unwrap_or(usual[1])],
        }
    }

    fn stack(&self, panel: Rect) -> Stack<'_> {
        let inset = (self.trim.min_side() * INSET).max(LEAST_INSET);
        let mut stack = Stack::new(self.setup, panel.inflate(-inset, -inset));
        stack.colour = self.colours()[1];
        stack
    }

    /// Draws all but the maze, and gives the room that is left for that on the front.
    pub(crate) fn draw(&self) -> Result<(Canvas, Rect)> {
        let back = Rect::from_origin_size((BLEED, BLEED), self.trim);
        let front = back + Vec2::new(self.trim.width + self.spine, 0.0);
        let (mut canvas, [ground, _]) = (Canvas::default(), self.colours());
        canvas.group(Role::Background, |canvas| canvas.fill(rectangle(self.size().to_rect()), ground));
        if self.setup.is_classic {
            let above_barcode = Rect { y1: back.y1 - BARCODE.height - BARCODE_INSET, ..back };
            [above_barcode, front].into_iter().for_each(|panel| self.draw_border(&mut canvas, panel));
        } else {
            self.draw_pattern(&mut canvas, back, front)?;
        }
        let (front_words, room) = self.draw_front(front)?;
        canvas.items.extend([front_words, self.draw_back(back)?].into_iter().flat_map(|side| side.items));
        if self.may_letter_spine {
            self.draw_spine(&mut canvas, Rect { x0: back.x1, x1: front.x0, ..back })?;
        }
        Ok((canvas, room))
    }

    /// A book with no maze that could go on its front has an emblem there.
    pub(crate) fn draw_emblem(&self, canvas: &mut Canvas, room: Rect) -> Result<()> {
        Emblem::USUAL.draw(canvas, self.setup.palette, room.width() / 30.0, room)
    }

    /// Draws the white ground of the maze on the front.
    pub(crate) fn draw_panel(&self, canvas: &mut Canvas, maze: Rect) {
        let panel = maze.inflate(self.padding(), self.padding());
        let shape =
            if self.setup.is_classic { rectangle(panel) } else { lozenge(panel, self.padding() * 1.2) };
        canvas.outlined(shape, Colour::WHITE, Pen::new(self.colours()[1], 2.0));
    }

    fn padding(&self) -> f64 {
        self.trim.min_side() * 0.03
    }

    fn draw_border(&self, canvas: &mut Canvas, panel: Rect) {
        for (inset, width) in [(0.3 * INCH, 2.0), (0.3 * INCH + 4.5, 0.8)] {
            let pen = Pen::new(self.colours()[1], width).with_cap(Cap::Square);
            canvas.stroke(rectangle(panel.inflate(-inset, -inset)), pen);
        }
    }

    /// Each side's walls stop short of the spine, and run off the other three edges.
    fn draw_pattern(&self, canvas: &mut Canvas, back: Rect, front: Rect) -> Result<()> {
        let [ground, ink] = self.colours();
        let scale = self.trim.max_side() / f64::from(PATTERN_COLUMNS) * 0.75;
        let [columns, rows] = [self.trim.width, self.trim.height].map(|side| (side / scale) as u32 + 3);
        let board = Board::new(Tiling { kind: GridKind::Square, columns, rows }, &Shape::RECTANGLE)?;
        let palette = Palette { ink: ground.towards(ink, PATTERN_STRENGTH), ..Palette::GREY };
        let rules = Rules { algorithm: Algorithm::GrowingTree, braid: 0, weave: 0, goal: Goal::Edge };
        let gap = FOLD_PLAY * 3.0;
        for (seed, left) in [(1, back.x1 - gap - f64::from(columns) * scale), (2, front.x0 + gap)] {
            let look = Look { style: Style::Rounded, palette, heavy: true, blocks: false, scale };
            let walls = Figure::new(&rules.build(&board, seed), look).bare();
            canvas.place(walls, Affine::translate((left, -scale / 2.0)) * Affine::scale(scale));
        }
        Ok(())
    }

    fn draw_front(&self, front: Rect) -> Result<(Canvas, Rect)> {
        let (mut stack, words) = (self.stack(front), self.words);
        let sizes = stack.sizes;
        stack.at_top(Wording::title(&words.title, sizes.title * 2.5, 0.25))?;
        stack.free.y0 -= sizes.body * 0.7;
        stack.at_top(Wording::regular(&words.subtitle, sizes.usual_body * 1.7, 0.09))?;
        stack.at_foot(Wording::bold(&words.author, sizes.usual_body * 1.8, 0.07))?;
        stack.free = stack.free.inflate(-self.padding(), -self.padding() - sizes.usual_body * 0.5);
        stack.check("the words on the cover")?;
        Ok((stack.canvas, stack.free))
    }

    fn draw_back(&self, back: Rect) -> Result<Canvas> {
        // The box has a little to spare, so that no edge of the barcode lies on colour.
        let corner = (back.x1 - BARCODE_INSET - BARCODE.width, back.y1 - BARCODE_INSET - BARCODE.height);
        let barcode = Rect::from_origin_size(corner, BARCODE).inflate(1.5, 1.5);
        if barcode.x0 < back.x0 || barcode.y0 < back.center().y {
            return Err(self.setup.no_room("the barcode"));
        }
        let mut stack = self.stack(back);
        let sizes = stack.sizes;
        stack.canvas.fill(rectangle(barcode), Colour::WHITE);
        stack.free = Rect { y1: barcode.y0 - LEAST_INSET - sizes.body * 0.5, ..stack.free }
            .inflate(-back.width() * 0.04, 0.0);
        self.draw_logo(
            &mut stack.canvas,
            Rect { x0: back.x0 + LEAST_INSET, x1: barcode.x0 - BARCODE_INSET, ..barcode },
        );
        stack.skip(0.08);
        stack.at_top(Wording::title(&self.words.title, sizes.title * 1.3, 0.18))?;
        stack.rule();
        if !stack.prose(&self.words.blurb, sizes.usual_body * 1.5, Align::Centre, 0.06)? {
            let letters: usize = self.words.blurb.iter().map(|line| line.chars().count()).sum();
            let fitting = (stack.share_that_fits(&self.words.blurb)? * letters as f64) as usize / 10 * 10;
            return Err(PageError::BlurbTooLong { letters, fitting }.at(OptionId::Blurb));
        }
        let [ground, ink] = self.colours();
        let palette = Palette { ink, ends: [ground.towards(ink, 0.6); 2], ..Palette::GREY };
        let emblem = Emblem { rings: 4, ..Emblem::USUAL };
        emblem.draw(&mut stack.canvas, palette, sizes.usual_body * 0.8, picture_area(stack.free, 0.4))?;
        Ok(stack.canvas)
    }

    /// A logo was made for white paper, so it has a white panel. It is left out where the barcode leaves no room.
    fn draw_logo(&self, canvas: &mut Canvas, beside_barcode: Rect) {
        let room = beside_barcode.size() - Size::new(2.0, 3.0) * self.padding();
        let Some(logo) = self.setup.logo.as_ref().filter(|_| room.min_side() >= SMALLEST_LOGO) else {
            return;
        };
        let size = logo.size_within(room);
        let corner = (beside_barcode.x0 + self.padding(), beside_barcode.center().y - size.height / 2.0);
        let frame = Rect::from_origin_size(corner, size);
        canvas.fill(
            lozenge(frame.inflate(self.padding() * 0.6, self.padding() * 0.6), self.padding() * 0.5),
            Colour::WHITE,
        );
        logo.draw(canvas, frame);
    }

    /// The text reads downwards. It is in capitals, which need the least of a thin spine, and is left out if it
    /// would be too small even without the author.
    fn draw_spine(&self, canvas: &mut Canvas, spine: Rect) -> Result<()> {
        let BookWords { title, author, .. } = self.words;
        let with_author = (!author.is_empty()).then(|| format!("{title}   ·   {author}"));
        for text in with_author.iter().chain([title]) {
            let line = self.setup.fonts.line(&self.setup.language.in_capitals(text), Weight::Bold)?;
            let ink = line.outline().bounding_box();
            let room = spine.size() - Size::new(2.0 * FOLD_PLAY + 0.2, 2.0 * LEAST_INSET);
            let most = (room.width / ink.height()).min(room.height / ink.width());
            if most >= SMALLEST_TYPE {
                let (size, mut words) = (
                    most.min((spine.width() * 0.5).clamp(SMALLEST_TYPE + 2.0, LARGEST_SPINE_TYPE)),
                    Canvas::default(),
                );
                words.text(line, (ink.center().to_vec2() * -size).to_point(), size, self.colours()[1]);
                let place = Affine::translate(spine.center().to_vec2())
                    * Affine::new([0.0, 1.0, -1.0, 0.0, 0.0, 0.0]);
                canvas.place(
                    words.into_layer(Rect::from_center_size((0.0, 0.0), (spine.height(), spine.width()))),
                    place,
                );
                break;
            }
        }
        Ok(())
    }
}
