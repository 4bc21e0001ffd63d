//! A page of roads for one stroke, each from a picture to its partner.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, MM, Point, Vec2};
use mazepress_base::keyword::Keyword;
use mazepress_base::plane::{length, unit};
use mazepress_mazes::frozen::Recipe;
use mazepress_mazes::frozen::pencil::{FIELD, PencilRecipe, Road, Stroke};
use mazepress_render::draw::{Canvas, Cap, Colour, Role};

use super::describe::describe;
use super::paving::{along, pave};
use super::signs::draw_crossings;
use crate::figure::{Cast, Footprint, Icon, Stance, Sticker, mark_road};
use crate::kinds::{Details, Extent, Family, Kind, Layout, Needs, Position, Puzzle, Surroundings, Titles};
use crate::locale::{Language, Words};
use crate::page::{Cards, Entry, Setup, Side};

/// A road that has shrunk to under this share of its width gets a warning.
const COMFORTABLE: f64 = 0.55;
/// The middles of two pictures are at least this many of their sizes apart.
const PICTURE_ROOM: f64 = 1.08;

#[derive(Clone, Copy)]
pub(in crate::kinds) struct Strokes(pub(in crate::kinds) PencilRecipe);

struct StrokesOnCard {
    recipe: PencilRecipe,
    seed: u32,
    roads: Vec<Road>,
    cards: Arc<Cards>,
}

fn footprint() -> Footprint {
    Footprint::new(FIELD.to_rect(), [])
}

fn instruction(setup: &Setup) -> &str {
    setup.instructions.as_deref().unwrap_or(setup.language.pencil_words().text("instruction"))
}

impl Strokes {
    /// A pupil whose name cannot be written gets these.
    pub(super) const STAND_IN: PencilRecipe = PencilRecipe { stroke: Stroke::Waves, half_millimetres: 32 };
}

impl Family for Strokes {
    fn measure(&self, _: Language) -> Needs {
        let width = self.0.width();
        Needs { wants_pictures: true, ..super::needs(footprint(), width, width * MM * COMFORTABLE) }
    }

    fn recipe(&self, seed: u64) -> Option<Recipe> {
        Some(Recipe::Pencil { roads: self.0, seed: seed as u32 })
    }

    fn titles(&self, _: u32, words: Words<'_>) -> Titles {
        let [sheet, job] = [self.0.stroke.name(), "pencil-control"]
            .map(|id| Some(words.language.pencil_words().text(id).into()));
        Titles { sheet, job, ..Titles::default() }
    }

    fn instructions(&self, setup: &Setup, _: Cast) -> Vec<String> {
        vec![instruction(setup).into()]
    }
}

impl Kind for Strokes {
    fn name(&self) -> &'static str {
        super::NAME
    }

    fn lay_out(self: Arc<Self>, surroundings: &Surroundings<'_>) -> Result<Layout> {
        let (cards, recipe) = (surroundings.cards()?, self.0);
        Ok(Layout::new(Extent::Card, move |seed, _| {
            let seed = seed.value() as u32;
            Ok(StrokesOnCard { recipe, seed, roads: recipe.roads(seed), cards: cards.clone() })
        }))
    }
}

/// The roads as they lie on a card, in points.
struct Laid {
    lines: Vec<Vec<Point>>,
    /// This takes a direction on to the card.
    turn: Affine,
    scale: f64,
}

impl Laid {
    /// Where one road ends low and the next high, each of their pictures moves aside by half of what they would overlap.
    fn giving_way(&self, number: usize, end: usize, size: f64) -> Vec2 {
        let end_of = |line: &Vec<Point>| line[end * (line.len() - 1)];
        let others = self.lines.iter().enumerate().filter(|&(other, _)| other != number);
        let away = others.map(|(_, line)| end_of(&self.lines[number]) - end_of(line));
        away.map(|away| unit(away) * (size * PICTURE_ROOM - length(away)).max(0.0) / 2.0)
            .fold(Vec2::ZERO, |all, one| all + one)
    }
}

impl StrokesOnCard {
    /// The roads run the way that the sheet's language is written.
    fn laid(&self, cast: Cast, slot: usize, language: Language) -> Result<Laid> {
        let placement = self.cards.placement(Side::Sheet, footprint(), cast, slot)?;
        let (turn, shift) =
            if language.is_right_to_left() { (Affine::FLIP_X, FIELD.width) } else { (Affine::IDENTITY, 0.0) };
        let on_card = placement.transform * Affine::translate((shift, 0.0)) * turn;
        let lines =
            self.roads.iter().map(|road| road.points.iter().map(|&at| on_card * at).collect()).collect();
        Ok(Laid { lines, turn, scale: placement.scale })
    }

    fn draw_ends(&self, canvas: &mut Canvas, laid: &Laid, number: usize, pair: Option<[Icon; 2]>) {
        let (palette, width, mut line) =
            (self.cards.setup.palette, self.recipe.width() * laid.scale, laid.lines[number].clone());
        for (end, role) in [Role::Start, Role::Finish].into_iter().enumerate() {
            canvas.group(role, |canvas| {
                let (outward, size) = self.roads[number].pictures[end];
                let outward = (laid.turn * outward.to_point()).to_vec2();
                if let Some(icon) = pair.map(|pair| pair[end]) {
                    let sticker = Sticker::of(icon, palette, palette.ends[end], Colour::WHITE);
                    let stance =
                        sticker.setting_off(if end == 0 { -outward } else { Vec2::ZERO }, size * laid.scale);
                    let centre = line[0]
                        + outward * (sticker.reach(stance, -outward) + 0.3 * laid.scale)
                        + laid.giving_way(number, end, stance.size);
                    sticker.draw(canvas, Stance { centre, ..stance });
                }
                along(&line, width * 0.55)
                    .into_iter()
                    .for_each(|place| mark_road(canvas, palette, end, place, width));
            });
            line.reverse();
        }
    }
}

impl Puzzle for StrokesOnCard {
    fn draw(&self, _: Side, entry: &Entry<'_>, canvas: &mut Canvas) -> Result<()> {
        let (setup, laid) =
            (self.cards.setup.speaking(entry.language), self.laid(entry.cast, entry.slot, entry.language)?);
        self.cards.frame_sheet(canvas, entry, instruction(&setup), &setup, false)?;
        let told =
            setup.language.pencil_words().filled("roads-described", [("count", self.roads.len().into())]);
        let pairs = entry.cast.pairs(self.seed);
        canvas.group(Role::Figure(told, setup.spoken_by_us()), |canvas| {
            pave(canvas, &laid.lines, self.recipe.width() * laid.scale, Cap::Flat, &setup);
            for number in 0..self.roads.len() {
                if self.recipe.stroke == Stroke::Loops {
                    let width = self.recipe.width() * laid.scale;
                    draw_crossings(canvas, &laid.lines[number], width, setup.palette.faint);
                }
                self.draw_ends(canvas, &laid, number, pairs.get(number % pairs.len().max(1)).copied());
            }
        });
        Ok(())
    }

    fn describe(&self, Position { slot, cast, shift, language, .. }: Position) -> Result<Details> {
        let Laid { lines, scale, .. } = self.laid(cast, slot, language)?;
        Ok(describe(self.recipe.stroke.name(), &lines, self.recipe.width() * scale, shift))
    }
}
