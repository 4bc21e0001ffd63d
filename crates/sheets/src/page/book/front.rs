//! A book's title page, and the imprint on its back.

use mazepress_base::error::Result;
use mazepress_base::geom::Rect;
use mazepress_render::draw::{Align, Canvas};

use super::{BookWords, picture_area};
use crate::figure::Cast;
use crate::locale::Phrase;
use crate::messages::PageError;
use crate::page::Setup;
use crate::page::emblem::Emblem;
use crate::page::stack::{Stack, Wording};
use crate::spec::OptionId;

/// A child's book has a line for its owner, with `name` on it.
pub(crate) fn title_page(setup: &Setup, words: &BookWords, name: Option<&str>, cast: Cast) -> Result<Canvas> {
    let frame = setup.frame();
    let mut stack = Stack::new(setup, frame.inflate(-frame.width() * 0.06, -frame.height() * 0.03));
    let sizes = stack.sizes;
    stack.skip(0.05);
    stack.at_top(Wording::title(&words.title, sizes.title * 2.0, 0.24))?;
    stack.at_top(Wording::regular(&words.subtitle, sizes.usual_body * 1.6, 0.1))?;
    stack.logo();
    if !setup.is_classic || name.is_some() {
        stack.name_line(setup.say(Phrase::BelongsTo), sizes.usual_body * 1.2, name)?;
    }
    stack.at_foot(Wording::bold(&words.author, sizes.usual_body * 1.6, 0.08))?;
    stack.check("the words of the title page")?;
    let emblem = Emblem { pictures: cast.pictures, ..Emblem::USUAL };
    emblem.draw(&mut stack.canvas, setup.palette, sizes.usual_body * 1.1, picture_area(stack.free, 0.7))?;
    Ok(stack.canvas)
}

pub(crate) fn imprint_page(setup: &Setup, words: &BookWords) -> Result<Canvas> {
    let frame = setup.frame();
    let mut stack = Stack::new(setup, Rect { x1: frame.x1 - frame.width() * 0.15, ..frame });
    let about = [&words.title, &words.subtitle, &words.author].into_iter().filter(|text| !text.is_empty());
    let gap = words.imprint.first().map(|_| String::new());
    let lines: Vec<String> = about.cloned().chain(gap).chain(words.imprint.iter().cloned()).collect();
    if !stack.prose(&lines, (stack.sizes.usual_body * 0.85).max(9.0), Align::Left, 1.0)? {
        return Err(PageError::ImprintTooLong.at(OptionId::Imprint));
    }
    Ok(stack.canvas)
}
