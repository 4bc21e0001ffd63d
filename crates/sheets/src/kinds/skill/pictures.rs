//! Labels that are shown as pictures, and the model that shows a sheet's rule. Lengths are in points.

use mazepress_base::error::Result;
use mazepress_base::geom::{BezPath, Point, Rect, Size, Vec2, rectangle};
use mazepress_mazes::frozen::skill::{Skill, picture_named, sequence};
use mazepress_render::draw::shapes::{circle, lozenge};
use mazepress_render::draw::{Canvas, Colour, Line, Pen, Weight};

use crate::figure::{Icon, Palette, Stance, Sticker};
use crate::page::Setup;

/// A die's spots for each number, on a square of three by three from its top left.
const SPOTS: [&[u8]; 6] = [&[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];
/// In a model, these are shares of its height: the type, a picture, and the gap round each.
const MODEL_TYPE: f64 = 0.72;
const MODEL_PICTURE: f64 = 0.74;
const MODEL_GAP: f64 = 0.18;

/// What a box shows in place of its label.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BoxPicture {
    /// So many dots, on a die or in ten frames.
    Dots(u32),
    /// The thing that the label names.
    Emoji(char),
}

impl BoxPicture {
    pub(super) fn of(skill: &Skill, label: &str) -> Option<Self> {
        match skill {
            Skill::Dots(_) | Skill::CountDots { .. } => label.parse().ok().map(Self::Dots),
            Skill::StartsWith(_) => picture_named(label).map(Self::Emoji),
            _ => None,
        }
    }

    /// It fits in a circle of diameter `size`. A number that a die can show has one if it `prefers_die`.
    pub(super) fn draw(
        self,
        canvas: &mut Canvas,
        centre: Point,
        size: f64,
        prefers_die: bool,
        palette: Palette,
    ) {
        let pen = Pen::new(palette.ink, (size * 0.016).max(0.751));
        match self {
            Self::Emoji(emoji) => {
                let sticker = Sticker::of(Icon::Emoji(emoji), palette, palette.ink, Colour::WHITE);
                sticker.draw(
                    canvas,
                    Stance { centre, size: sticker.size_within(size / 2.0), is_mirrored: false },
                );
            }
            Self::Dots(number) if prefers_die && let Some(spots) = SPOTS.get(number as usize - 1) => {
                canvas.outlined(
                    lozenge(Rect::from_center_size(centre, (size * 0.72, size * 0.72)), size * 0.12),
                    Colour::WHITE,
                    pen,
                );
                let place = |&spot: &u8| {
                    Vec2::new(f64::from(spot % 3) - 1.0, f64::from(spot / 3) - 1.0) * size * 0.205
                };
                canvas.fill(
                    spots.iter().flat_map(|spot| circle(centre + place(spot), size * 0.073)).collect(),
                    palette.ink,
                );
            }
            Self::Dots(number) => {
                let frames = number.div_ceil(10);
                let (side, between) = (size * if frames == 1 { 0.185 } else { 0.152 }, 0.3);
                let height = f64::from(frames) * (2.0 + between) - between;
                let middle = |place: u32| {
                    let down = f64::from(place / 5) + between * f64::from(place / 10) + 0.5 - height / 2.0;
                    centre + Vec2::new(f64::from(place % 5) - 2.0, down) * side
                };
                let squares: BezPath = (0..frames * 10)
                    .flat_map(|place| rectangle(Rect::from_center_size(middle(place), (side, side))))
                    .collect();
                canvas.outlined(squares, Colour::WHITE, pen);
                canvas.fill(
                    (0..number).flat_map(|place| circle(middle(place), side * 0.34)).collect(),
                    palette.ink,
                );
            }
        }
    }
}

/// The rule of a sheet, for a child who cannot read it.
#[derive(Clone, Default)]
pub(super) struct Model {
    text: Line,
    pictures: Vec<BoxPicture>,
}

impl Model {
    pub(super) fn of(skill: &Skill, setup: &Setup) -> Result<Option<Self>> {
        let (text, examples): (String, Vec<String>) = match skill {
            Skill::Letter(letter, _) => (letter.to_string(), Vec::new()),
            Skill::Letters(letters) => {
                (letters.chars().map(String::from).collect::<Vec<_>>().join(" "), Vec::new())
            }
            Skill::Words(sight) => (sight.words.replace(' ', "  "), Vec::new()),
            Skill::Number(number) | Skill::Dots(number) => (number.to_string(), vec![number.to_string()]),
            Skill::Sound(sound) => (sound.spelling().into(), Vec::new()),
            Skill::StartsWith(sound) => (sound.spelling().into(), vec![sound.pictures()[0].into()]),
            Skill::CountDots { .. } => (String::new(), sequence(skill).into_iter().take(3).collect()),
            _ => return Ok(None),
        };
        let pictures = examples.iter().filter_map(|label| BoxPicture::of(skill, label)).collect();
        Ok(Some(Self { text: setup.fonts.line(&text, Weight::Bold)?, pictures }))
    }

    fn text_width(&self) -> f64 {
        if self.text.text.is_empty() { 0.0 } else { self.text.width * MODEL_TYPE + MODEL_GAP }
    }

    /// Gives its width for a height of 1.
    pub(super) fn width(&self) -> f64 {
        (self.text_width() + self.pictures.len() as f64 * (MODEL_PICTURE + MODEL_GAP / 2.0) + MODEL_GAP)
            .max(1.0)
    }

    /// It keeps to the outer side of a frame that is wider than it needs.
    pub(super) fn draw(&self, canvas: &mut Canvas, room: Rect, setup: &Setup) {
        let unit = room.height().min(room.width() / self.width());
        let size = Size::new(self.width() * unit, (unit * 1.3).min(room.height())) - Size::new(2.0, 2.0);
        let left = if setup.language.is_right_to_left() { room.x0 + 1.0 } else { room.x1 - 1.0 - size.width };
        let frame = Rect::from_origin_size((left, room.y0 + 1.0), size);
        canvas.outlined(
            lozenge(frame, size.height * 0.2),
            Colour::WHITE,
            Pen::new(setup.palette.ink, (unit * 0.03).clamp(0.751, 2.0)),
        );
        let step = (MODEL_PICTURE + MODEL_GAP / 2.0) * unit;
        let first = frame.center() - Vec2::new(step * self.pictures.len() as f64 / 2.0, 0.0);
        // Small letters sit lower than capitals and digits do.
        let lift = if self.text.text.contains(char::is_lowercase) { 0.09 * MODEL_TYPE * unit } else { 0.0 };
        if !self.text.text.is_empty() {
            canvas.centred_text(
                self.text.clone(),
                first - Vec2::new(0.0, lift),
                MODEL_TYPE * unit,
                setup.palette.ink,
            );
        }
        for (place, picture) in self.pictures.iter().enumerate() {
            let centre = first + Vec2::new(self.text_width() * unit / 2.0 + step * (place as f64 + 0.5), 0.0);
            picture.draw(canvas, centre, MODEL_PICTURE * unit * 1.1, true, setup.palette);
        }
    }
}
