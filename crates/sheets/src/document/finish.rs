//! What is done to a leaf last: its gutter, its page number and its colours.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Size, Vec2, rectangle};
use mazepress_render::draw::{Canvas, Colour, Layer, Page, Restyler, Role};

use super::book::press;
use super::{BookPage, Document, Leaf, LeafId};
use crate::figure::Palette;
use crate::page::{Corner, draw_page_number};
use crate::request::Request;

pub(super) struct Finish {
    /// A bare puzzle's leaf is smaller than this.
    leaf: Size,
    /// What is on a right-hand leaf is moved this far, which makes the inside margin.
    offset: Vec2,
    has_page_numbers: bool,
    background: Option<Colour>,
    /// A book's cover lies under its maze.
    ground: Option<Arc<Layer>>,
    restyler: Option<Restyler>,
    pub(super) is_transparent: bool,
}

fn for_the_press() -> Restyler {
    Restyler::new(press::THINNEST_LINE, press::printable)
}

/// On a dark page a colour keeps its hue, and is as light as a grey like it would be.
fn turned_over(colour: Colour, ink: Colour, paper: Colour) -> Colour {
    let (actual, wanted) = (colour.lightness(), ink.towards(paper, colour.lightness() / 255.0).lightness());
    if wanted < actual {
        colour.towards(Colour::BLACK, 1.0 - wanted / actual)
    } else {
        colour.towards(Colour::WHITE, (wanted - actual) / (255.0 - actual))
    }
}

impl Finish {
    /// `gutter` is by how much the inside margin is the wider.
    pub(super) fn new(request: &Request, gutter: f64) -> Self {
        let colours = request.colours.of_pages(request.binding.is_book);
        let (ink, paper, usual_ink) = (colours.ink(), colours.paper(), request.setup.palette.ink);
        let Palette { quiet, faint, ground, shade, deep_shade, dots, ends: [start, finish], .. } =
            request.setup.palette;
        let tints = [quiet, faint, ground, shade, deep_shade, dots, start, finish];
        // Each grey becomes the same mixture of the ink and the paper.
        let recolour = move |colour: Colour| match colour {
            _ if colour.is_grey() => ink.towards(paper, colour.lightness() / 255.0),
            _ if colour == usual_ink && colours.ink.is_some() => ink,
            _ if tints.contains(&colour) && paper.opposite() == Colour::WHITE => {
                turned_over(colour, ink, paper)
            }
            _ => colour,
        };
        let is_recoloured = colours.ink.is_some() || paper != Colour::WHITE;
        Self {
            leaf: request.leaf,
            offset: Vec2::new(gutter, 0.0),
            has_page_numbers: request.binding.has_page_numbers,
            background: colours.background.filter(|&colour| colour != Colour::WHITE),
            ground: None,
            restyler: match request.binding.is_book {
                true => Some(for_the_press()),
                false => is_recoloured.then(|| Restyler::new(0.0, recolour)),
            },
            is_transparent: colours.is_transparent,
        }
    }

    /// The maze has its corner at `offset`.
    pub(super) fn of_cover(ground: Arc<Layer>, offset: Vec2) -> Self {
        Self {
            leaf: ground.bounds.size(),
            offset,
            has_page_numbers: false,
            background: None,
            ground: Some(ground),
            restyler: Some(Restyler::new(press::THINNEST_LINE, |colour| colour)),
            is_transparent: false,
        }
    }
}

impl Document {
    pub(crate) fn is_transparent(&self) -> bool {
        self.finish.is_transparent
    }

    pub(crate) fn is_restyled(&self) -> bool {
        self.finish.restyler.is_some()
    }

    pub(crate) fn leaf_size(&self, leaf: LeafId) -> Result<Size> {
        let puzzle = self.setup.is_bare().then(|| self.puzzles_on(leaf).first().copied()).flatten();
        let cards = puzzle.and_then(|puzzle| {
            self.cards[self.plan.sheets[self.plan.puzzles[puzzle].first_sheet].part].as_ref()
        });
        let Some((cards, puzzle)) = cards.zip(puzzle) else { return Ok(self.finish.leaf) };
        let cast = self.plan.cast_on(self.plan.puzzles[puzzle].first_sheet);
        let room = self.plan.design_of(puzzle).needs.card;
        room.map_or(Ok(self.finish.leaf), |room| cards.cropped_size(room.footprint, cast))
    }

    /// Gives the size of a page of the output. Pages count from 0.
    pub(crate) fn page_size(&self, page: u32) -> Result<Size> {
        if self.setup.is_bare() { self.leaf_size(LeafId::from_raw(page)) } else { Ok(self.paper) }
    }

    /// Gives how far what is on a leaf is moved within it.
    pub(super) fn offset(&self, leaf: LeafId) -> Vec2 {
        if leaf.index().is_multiple_of(2) { self.finish.offset } else { Vec2::ZERO }
    }

    pub(super) fn finished(&self, leaf: LeafId, mut content: Canvas) -> Result<Page> {
        let (finish, size, offset) = (&self.finish, self.leaf_size(leaf)?, self.offset(leaf));
        let is_unnumbered = matches!(
            self.pagination.leaves[leaf],
            Leaf::Blank
                | Leaf::Cover(_)
                | Leaf::BookPage(BookPage::Title | BookPage::Imprint | BookPage::Certificate)
        );
        if finish.has_page_numbers && !is_unnumbered {
            let outer = if leaf.index().is_multiple_of(2) { Corner::Right } else { Corner::Left };
            let corner = if self.flip.is_some() { outer } else { Corner::Middle };
            draw_page_number(&mut content, &self.setup, size, self.pagination.number_of(leaf), corner);
        }
        let mut moved = Canvas::default();
        finish.ground.iter().for_each(|ground| moved.place(ground.clone(), Affine::IDENTITY));
        if offset == Vec2::ZERO {
            moved.items.extend(content.items);
        } else {
            moved.place(content.into_layer(size.to_rect() - offset), Affine::translate(offset));
        }
        let mut canvas = Canvas::default();
        if let Some(colour) = finish.background {
            canvas.group(Role::Background, |canvas| canvas.fill(rectangle(size.to_rect()), colour));
        }
        let restyled = finish.restyler.as_ref().map(|restyler| restyler.restyle(&moved));
        canvas.items.extend(restyled.unwrap_or(moved).items);
        Ok(Page { size, canvas })
    }
}
