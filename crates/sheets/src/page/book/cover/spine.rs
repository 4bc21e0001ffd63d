//! The words on a book's spine.

use kurbo::Shape as _;
use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Rect, Size};
use mazepress_render::draw::{Canvas, SMALLEST_TYPE, Weight};

use super::{FOLD_PLAY, LEAST_INSET, OuterCover};
use crate::page::BookWords;

const LARGEST_SPINE_TYPE: f64 = 26.0;

impl OuterCover<'_> {
    /// The text reads downwards. It is in capitals, which need the least of a thin spine, and is left out if it
    /// would be too small even without the author.
    pub(super) fn draw_spine(&self, canvas: &mut Canvas, spine: Rect) -> Result<()> {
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
