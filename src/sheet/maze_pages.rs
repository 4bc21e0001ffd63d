//! Pages of mazes, and pages of their keys.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::card::{Card, Heading, Texts};
use super::furniture::Furniture;
use super::legend::Legend;
use super::setup::{KeyStyle, Setup};
use super::{Entry, Printable, Theme, lesson_text, qr, words};
use crate::draw::{Canvas, Cap, Layer, Pen, Weight};
use crate::error::Result;
use crate::figure::{Figure, Footprint, Look, Markers, Marks, Placement};
use crate::geom::{Affine, Point, Rect, Vec2, polyline};
use crate::keyword::Keyword;

/// A card, with the markers that go on it for each theme.
struct Side {
    card: Card,
    markers: Vec<OnceLock<Markers>>,
}

/// Whether a card is a key's, then its title, its note and its level.
type Wording = (bool, String, String, u8);

pub(crate) struct MazePages {
    setup: Setup,
    sheets: Side,
    /// `None` where a key has the same card as its sheet.
    brief_keys: Option<Side>,
    legend: Legend,
    /// What many cards have in common, so that a PDF holds it once.
    shared: Mutex<HashMap<Wording, Arc<Layer>>>,
}

impl Side {
    fn new(card: Card) -> Self {
        Self { card, markers: Theme::ALL.iter().map(|_| OnceLock::new()).collect() }
    }

    fn markers(&self, setup: &Setup, theme: Theme) -> Result<&Markers> {
        let theme = if self.card.heading == Heading::Brief { Theme::Plain } else { theme };
        if let Some(markers) = self.markers[theme.index()].get() {
            return Ok(markers);
        }
        let label = |phrase| setup.fonts.line(setup.language.say(phrase), Weight::Bold);
        let labels = [label(words::START)?, label(words::FINISH)?];
        let pictures = theme.story().map(|(characters, _)| characters);
        Ok(self.markers[theme.index()]
            .get_or_init(|| Markers::new(setup.palette, self.card.type_sizes.body, Some(labels), pictures)))
    }

    fn place(&self, setup: &Setup, theme: Theme, footprint: Footprint, slot: usize) -> Result<Placement> {
        Ok(self.markers(setup, theme)?.place(footprint, self.card.area + self.card.origins[slot]))
    }
}

impl MazePages {
    /// `largest` is the maze that most needs the room, which decides where the words go.
    pub(crate) fn new(
        setup: &Setup,
        texts: &Texts<'_>,
        largest: Footprint,
        daily: bool,
        loops: bool,
    ) -> Result<Self> {
        let (frame, legend) = (setup.frame(), Legend::new(setup, daily, loops));
        let plan = |heading| Card::new(setup, frame, setup.per_page, heading, texts, &legend);
        // The markers take some lines of the height.
        let scale = |card: &Card| {
            (card.area.width() / largest.bounds.width())
                .min((card.area.height() - card.type_sizes.body * 7.0) / largest.bounds.height())
        };
        let above = plan(Heading::Above);
        let is_wide = above.as_ref().map_or(true, |card| card.size.width > card.size.height);
        let beside = is_wide
            .then(|| [0.27, 0.4, 0.55].into_iter().find_map(|share| plan(Heading::Beside(share)).ok()))
            .flatten();
        let card = match beside {
            Some(beside) if above.as_ref().map_or(true, |above| scale(&beside) > scale(above) * 1.08) => {
                beside
            }
            _ => above?,
        };
        let mut brief_keys = None;
        if setup.per_page > 1 || setup.keys_per_page > 1 {
            let legend_height = legend.height(setup, setup.type_for(frame.size()).small, frame.width())?;
            let frame = Rect { y1: frame.y1 - legend_height - 6.0, ..frame };
            brief_keys = Some(Side::new(Card::new(
                setup,
                frame,
                setup.keys_per_page,
                Heading::Brief,
                texts,
                &legend,
            )?));
        }
        Ok(Self {
            setup: setup.clone(),
            sheets: Side::new(card),
            brief_keys,
            legend,
            shared: Mutex::default(),
        })
    }

    /// Every instruction that mazes of this kind might get. `inside` is whether each end has no door.
    pub(crate) fn possible_notes(
        setup: &Setup,
        theme: Theme,
        inside: [bool; 2],
        woven: bool,
        daily: bool,
    ) -> [String; 2] {
        [true, false].map(|pictures_fit| note(setup, theme, inside, pictures_fit, woven, daily.then_some(99)))
    }

    fn key_side(&self) -> &Side {
        self.brief_keys.as_ref().unwrap_or(&self.sheets)
    }

    /// Where a maze goes in one of the places on a page of puzzles.
    pub(crate) fn placement(&self, footprint: Footprint, theme: Theme, slot: usize) -> Result<Placement> {
        self.sheets.place(&self.setup, theme, footprint, slot)
    }

    pub(crate) fn key_placement(&self, footprint: Footprint, theme: Theme, slot: usize) -> Result<Placement> {
        self.key_side().place(&self.setup, theme, footprint, slot)
    }

    fn shared(
        &self,
        key: (bool, &str, &str, u8),
        card: &Card,
        draw: impl FnOnce(&mut Furniture<'_>) -> Result<()>,
    ) -> Result<Arc<Layer>> {
        let key = (key.0, key.1.to_owned(), key.2.to_owned(), key.3);
        let mut shared = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(layer) = shared.get(&key) {
            return Ok(layer.clone());
        }
        let mut canvas = Canvas::default();
        let mut furniture = Furniture { setup: &self.setup, card, canvas: &mut canvas, origin: Vec2::ZERO };
        furniture.level_symbol(key.3);
        draw(&mut furniture)?;
        Ok(shared.entry(key).or_insert(canvas.into_layer(card.size.to_rect().inflate(20.0, 20.0))).clone())
    }

    fn figure<'a>(&self, printable: &'a Printable, placement: &Placement) -> Figure<'a> {
        let Setup { style, palette, large_print, .. } = self.setup;
        Figure {
            maze: &printable.maze,
            look: Look {
                style,
                palette,
                heavy: large_print,
                blocks: printable.blocks,
                scale: placement.scale,
            },
        }
    }

    fn bare(&self, printable: &Printable, figure: Figure<'_>) -> Arc<Layer> {
        let (look, layer) = printable.bare.get_or_init(|| (figure.look, figure.bare()));
        if *look == figure.look { layer.clone() } else { figure.bare() }
    }

    pub(crate) fn sheets(&self, mazes: &[(Entry<'_>, &Printable)]) -> Result<Canvas> {
        let (setup, card, mut canvas) = (&self.setup, &self.sheets.card, Canvas::default());
        for (slot, (entry, printable)) in mazes.iter().enumerate() {
            let (maze, origin) = (&printable.maze, card.origins[slot]);
            let placement = self.placement(printable.footprint, entry.theme, slot)?;
            let inside = [maze.start, maze.goal].map(|end| end.door.is_none());
            let par = printable.daily.as_ref().map(|daily| daily.par);
            let note =
                note(setup, entry.theme, inside, placement.has_room_for_picture(), maze.is_woven(), par);
            let common = self.shared((false, entry.title, &note, entry.level), card, |furniture| {
                furniture.title(entry.title)?;
                furniture.name_and_date_lines()?;
                furniture.text(&note, Weight::Regular, card.type_sizes.body, card.note)
            })?;
            canvas.place(common, Affine::translate(origin));
            let mut furniture = Furniture { setup, card, canvas: &mut canvas, origin };
            if let Some(name) = entry.name {
                furniture.fill_in(words::NAME, card.name, name, Weight::Bold)?;
            }
            if let Some(daily) = &printable.daily {
                furniture.fill_in(words::DATE, card.date, &daily.date.to_string(), Weight::Regular)?;
            }
            furniture.number_and_code(entry);
            if let (Some(link), Some(frame), Some(code)) = (&setup.link, card.qr, entry.code) {
                qr::draw(&mut canvas, &format!("{link}{code}?key=no"), frame + origin)?;
            }
            let figure = self.figure(printable, &placement);
            figure.draw(
                &mut canvas,
                placement.transform,
                self.bare(printable, figure),
                figure.sheet_marks(setup.method),
            );
            self.sheets.markers(setup, entry.theme)?.draw(&mut canvas, maze, &placement);
        }
        self.cutting_guides(&mut canvas, card);
        Ok(canvas)
    }

    pub(crate) fn keys(&self, mazes: &[(Entry<'_>, &Printable)]) -> Result<Canvas> {
        let (setup, side, mut canvas) = (&self.setup, self.key_side(), Canvas::default());
        let (card, brief) = (&side.card, self.brief_keys.is_some());
        for (slot, (entry, printable)) in mazes.iter().enumerate() {
            let origin = card.origins[slot];
            let date = printable.daily.as_ref().map(|daily| daily.date.to_string());
            let owner = entry.name.or(date.as_deref());
            let title =
                if brief || owner.is_some() || entry.shared_with.is_some() { "" } else { entry.title };
            let common = self.shared((true, title, "", entry.level), card, |furniture| {
                if !brief {
                    furniture.subtitle(title)?;
                    self.legend.draw(furniture.canvas, setup, card.type_sizes.body, card.note)?;
                }
                Ok(())
            })?;
            canvas.place(common, Affine::translate(origin));
            let mut furniture = Furniture { setup, card, canvas: &mut canvas, origin };
            furniture.key_heading(&Entry {
                name: owner,
                shared_with: entry.shared_with.clone(),
                ..*entry
            })?;
            furniture.number_and_code(entry);
            let placement = self.key_placement(printable.footprint, entry.theme, slot)?;
            let figure = self.figure(printable, &placement);
            let bare = if brief { figure.bare() } else { self.bare(printable, figure) };
            figure.draw(&mut canvas, placement.transform, bare, self.marks(figure, printable));
            side.markers(setup, entry.theme)?.draw(&mut canvas, &printable.maze, &placement);
        }
        if brief {
            let (frame, top) =
                (setup.frame(), card.origins[card.origins.len() - 1].y + card.size.height + 6.0);
            self.legend.draw(
                &mut canvas,
                setup,
                setup.type_for(frame.size()).small,
                Rect { y0: top, ..frame },
            )?;
        }
        self.cutting_guides(&mut canvas, card);
        Ok(canvas)
    }

    fn marks(&self, figure: Figure<'_>, printable: &Printable) -> Marks {
        let route = printable.daily.as_ref().map_or(&printable.route, |daily| &daily.par_route);
        match (self.setup.key_style, self.setup.method) {
            (KeyStyle::Hint, _) => figure.hint_marks(route),
            (_, Some(method)) => {
                let trace = method.solve(figure.maze);
                figure.trace_marks(&trace, trace.visits.len())
            }
            (KeyStyle::Fill, None) => figure.filled_marks(route),
            (KeyStyle::Route, None) => figure.route_marks(route),
        }
    }

    fn cutting_guides(&self, canvas: &mut Canvas, card: &Card) {
        let (first, last) = (card.origins[0], card.origins[card.origins.len() - 1] + card.size.to_vec2());
        let half_gutter = super::card::GUTTER / 2.0;
        let guide = |origin: &Vec2| match (origin.x > first.x, origin.y > first.y) {
            (true, false) => Some([(origin.x - half_gutter, first.y), (origin.x - half_gutter, last.y)]),
            (false, true) => Some([(first.x, origin.y - half_gutter), (last.x, origin.y - half_gutter)]),
            _ => None,
        };
        let guides = card.origins.iter().filter_map(guide).flat_map(|ends| polyline(ends.map(Point::from)));
        canvas.stroke(
            guides.collect(),
            Pen::new(self.setup.palette.faint, 0.75).with_cap(Cap::Flat).dashed(5.0, 4.0),
        );
    }
}

/// The line of instruction.
fn note(
    setup: &Setup,
    theme: Theme,
    inside: [bool; 2],
    pictures_fit: bool,
    woven: bool,
    par: Option<u32>,
) -> String {
    let say = |phrase| setup.language.say(phrase);
    let task = match (theme.story(), inside) {
        (Some((_, story)), _) if pictures_fit || inside == [false; 2] => story,
        (_, [true, false]) => words::FROM_DOT,
        (_, [true, true]) => words::DOT_TO_STAR,
        (_, [false, true]) => words::TO_STAR,
        _ => words::TO_FINISH,
    };
    let par = par.map(|par| say(words::PAR).replace('#', &par.to_string()));
    let sentences = match &setup.instructions {
        Some(own) => [Some(own.as_str()), None, None],

        None => [
            Some(say(task)),
            woven.then(|| say(words::BRIDGES)),
            setup
                .method
                .filter(|_| setup.language == words::Language::English)
                .map(|method| lesson_text::of(method).task),
        ],
    };
    sentences.into_iter().chain([par.as_deref()]).flatten().collect::<Vec<_>>().join(" ")
}
