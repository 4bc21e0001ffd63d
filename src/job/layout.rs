//! Fits a plan to its paper: checks every text, and then makes any page on request.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::context::Context;
use super::corridors;
use super::pagination::{Binding, Leaf, Pagination};
use super::pipeline::Window;
use super::plan::{Kind, Plan};
use super::puzzles::Content;
use crate::draw::{Canvas, Layer, Weight};
use crate::error::{Error, Result, quoted};
use crate::geom::Affine;
use crate::keyword::Keyword;
use crate::puzzle::tile::TileSize;
use crate::puzzle::{Code, Goal, Recipe};
use crate::sheet::{self, Entry, MazePages, Setup, Texts, Theme, TilePages, words};
use crate::spec::Format;
use crate::spec::value::Lesson;

pub(super) struct Layout {
    pub(super) setup: Setup,
    pub(super) pagination: Pagination,
    /// The document's.
    pub(super) title: String,
    pub(super) mazes: Option<MazePages>,
    /// By size.
    tiles: Vec<Option<TilePages>>,
    lesson: Option<Lesson>,
    lesson_pages: Vec<Arc<Layer>>,
}

/// A sheet's heading.
fn title_on(plan: &Plan, setup: &Setup, lesson: Option<Lesson>, sheet: u32) -> String {
    let sheet = plan.sheets[sheet as usize];
    let say = |phrase| setup.language.say(phrase);
    match (&plan.sections[sheet.section as usize].title, plan.draws[sheet.draw as usize].date) {
        (Some(title), _) => title.clone(),
        (_, Some(daily)) => format!(
            "{}, {}",
            say(words::DAILY),
            say(words::WEEKDAYS[daily.0.weekday().to_monday_zero_offset() as usize])
        ),
        _ if plan.design_of(sheet.draw).tile_size().is_some() => say(words::TILE_PUZZLE).into(),
        _ => lesson
            .filter(|lesson| lesson.method().is_some())
            .map_or(say(words::MAZE), super::lesson::title)
            .into(),
    }
}

/// Shapes every text of the user's, so that a missing letter is found before any output.
fn check_letters(context: &Context, plan: &Plan, setup: &Setup, title: &str) -> Result<()> {
    let shape = |text: &str, field: String| {
        [Weight::Bold, Weight::Regular]
            .iter()
            .try_for_each(|&weight| setup.fonts.line(text, weight).map(drop))
            .map_err(|error| error.at(field))
    };
    shape(title, "title".into())?;
    shape(setup.instructions.as_deref().unwrap_or_default(), "instructions".into())?;
    for (index, section) in plan.sections.iter().enumerate() {
        shape(section.label.as_deref().unwrap_or_default(), format!("parts[{index}].title"))?;
    }
    plan.pupils.iter().enumerate().try_for_each(|(index, pupil)| {
        context.settings.check_in()?;
        shape(&pupil.name, format!("pupils[{index}].name"))
            .map_err(|error| error.within(format!("in the name {}", quoted(&pupil.name))))
    })
}

fn texts<'a>(plan: &'a Plan, setup: &Setup, lesson: Option<Lesson>) -> Result<Texts<'a>> {
    let mut notes = BTreeSet::new();
    for (design, theme) in plan.pairings() {
        let (inside, woven, daily) = match &plan.designs[design as usize].kind {
            Kind::Maze(design) => (
                [
                    design.rules.goal == Goal::Escape,
                    matches!(design.rules.goal, Goal::Centre | Goal::Farthest),
                ],
                design.rules.weave > 0,
                false,
            ),
            Kind::Daily(_) => ([false; 2], false, true),
            Kind::File(printable) => {
                ([printable.maze.start, printable.maze.goal].map(|end| end.door.is_none()), false, false)
            }
            Kind::Tiles(_) => {
                notes.extend(setup.instructions.clone());
                continue;
            }
        };
        notes.extend(MazePages::possible_notes(setup, Theme::ALL[theme], inside, woven, daily));
    }
    let mut longest_code = "0000-0000-0000-0000".len();
    for design in &plan.designs {
        let code = match &design.kind {
            Kind::Maze(maze) => Some(Code {
                recipe: Recipe::Maze {
                    tiling: maze.tiling,
                    shape: maze.shape.clone(),
                    rules: maze.rules,
                    seed: 0,
                },
                level: 0,
            }),
            _ => None,
        };
        if setup.link.is_some()
            && (design.tile_size().is_some() || code.as_ref().is_some_and(|code| !code.stands_alone()))
        {
            return Err(Error::conflict(
                "a link needs a maze that its code alone makes again",
                "Leave out the link, or the mask, word or tile puzzle.",
            )
            .at("link"));
        }
        longest_code = longest_code.max(code.map_or(0, |code| code.to_string().len()));
    }
    let titles: BTreeSet<String> =
        plan.draws.iter().map(|draw| title_on(plan, setup, lesson, draw.first_sheet)).collect();
    let names = plan.pupils.iter().map(|pupil| pupil.name.as_str()).collect();
    Ok(Texts {
        titles: titles.into_iter().collect(),
        names,
        notes: notes.into_iter().collect(),
        longest_code,
        last_number: plan.sheets.len() as u32,
    })
}

impl Layout {
    pub(super) fn new(
        context: &Context,
        plan: &Plan,
        mut setup: Setup,
        binding: Binding,
        format: Format,
        lesson: Option<Lesson>,
        title: Option<String>,
    ) -> Result<Self> {
        let say = |phrase| setup.language.say(phrase).to_owned();
        let title =
            title.or(lesson.map(|lesson| super::lesson::title(lesson).into())).unwrap_or_else(|| match plan
                .designs[0]
                .kind
            {
                Kind::Tiles(_) => say(words::TILE_PUZZLE),
                Kind::Daily(_) => say(words::DAILY),
                _ => say(if plan.sheets.len() == 1 { words::MAZE } else { words::MAZES }),
            });
        check_letters(context, plan, &setup, &title)?;
        let texts = texts(plan, &setup, lesson)?;
        let mazes =
            corridors::maze_pages(context, plan, &mut setup, &texts, binding.keys, format != Format::Json)?;
        let tiles_of = |&size: &TileSize| {
            plan.designs
                .iter()
                .any(|design| design.tile_size() == Some(size))
                .then(|| TilePages::new(&setup, &texts, size))
                .transpose()
        };
        let tiles = TileSize::ALL.iter().map(tiles_of).collect::<Result<Vec<_>>>()?;
        let lesson_pages =
            lesson.map_or(Ok(Vec::new()), |lesson| super::lesson::pages(&setup, lesson, &title))?;

        let binding =
            Binding { keys_per_page: setup.keys_per_page, lesson_pages: lesson_pages.len(), ..binding };
        let tile_pages = |draw| {
            tiles[plan.design_of(draw).tile_size()?.index()]
                .as_ref()
                .map(|pages| [pages.sheet_pages(), pages.key_pages()])
        };
        let pagination = Pagination::new(plan, binding, tile_pages);
        let layout = Self { setup, pagination, title, mazes, tiles, lesson, lesson_pages };
        // A cover is tried now, with the longest name, since it is the one page that no card has measured.
        if binding.cover {
            layout.cover(
                plan,
                (0..plan.sheets.len() as u32)
                    .max_by_key(|&sheet| plan.name_on(sheet).map(str::len))
                    .filter(|_| binding.booklet),
            )?;
        }
        Ok(layout)
    }

    fn cover(&self, plan: &Plan, sheet: Option<u32>) -> Result<Canvas> {
        let sections: Vec<&str> =
            plan.sections.iter().filter_map(|section| section.label.as_deref()).collect();
        let only_pupil = plan.name_on(0).filter(|_| plan.pupils.len() == 1);
        sheet::cover(
            &self.setup,
            &self.title,
            sheet.and_then(|sheet| plan.name_on(sheet)).or(only_pupil),
            &sections,
            plan.theme_on(sheet.unwrap_or(0)),
        )
    }

    /// The draws that a leaf shows.
    pub(super) fn draws_on(&self, plan: &Plan, leaf: u32) -> Vec<u32> {
        match &self.pagination.leaves[leaf as usize] {
            Leaf::Sheets(sheets, _) => sheets.clone().map(|sheet| plan.sheets[sheet as usize].draw).collect(),
            Leaf::Keys(draws, _) => draws.clone().collect(),
            _ => Vec::new(),
        }
    }

    /// The numbers of the sheets that share a draw.
    fn sharers(&self, plan: &Plan, draw: u32) -> String {
        const LISTED: usize = 12;
        let (first, count) = (plan.draws[draw as usize].first_sheet, plan.draws[draw as usize].sheets);
        let numbers = (first + 1..)
            .zip(&plan.sheets[first as usize..])
            .filter(|(_, sheet)| sheet.draw == draw)
            .map(|(number, _)| number);
        let numbers: Vec<u32> = numbers.take(LISTED.min(count as usize)).collect();
        let in_a_row = plan.sheets[first as usize..][..count as usize].iter().all(|sheet| sheet.draw == draw);
        if in_a_row {
            return format!("{}–{}", self.setup.sheet_label(first + 1), first + count);
        }
        let rest: String = numbers[1..].iter().map(|number| format!(", {number}")).collect();
        format!(
            "{}{rest}{}",
            self.setup.sheet_label(first + 1),
            if count as usize > LISTED { " …" } else { "" }
        )
    }

    pub(super) fn leaf(&self, plan: &Plan, leaf: u32, window: &Window) -> Result<Canvas> {
        let (sheets, page, is_key): (Vec<u32>, usize, bool) = match &self.pagination.leaves[leaf as usize] {
            Leaf::Blank => return Ok(Canvas::default()),
            Leaf::Cover(sheet) => return self.cover(plan, *sheet),
            Leaf::Lesson(page) => {
                let mut canvas = Canvas::default();
                canvas.place(self.lesson_pages[*page].clone(), Affine::IDENTITY);
                return Ok(canvas);
            }
            Leaf::Sheets(sheets, page) => (sheets.clone().collect(), *page, false),
            Leaf::Keys(draws, page) => {
                (draws.clone().map(|draw| plan.draws[draw as usize].first_sheet).collect(), *page, true)
            }
        };
        let titles: Vec<String> =
            sheets.iter().map(|&sheet| title_on(plan, &self.setup, self.lesson, sheet)).collect();
        let missing = || Error::internal("a page has no layout");
        let mut mazes = Vec::new();
        for (&sheet, title) in sheets.iter().zip(&titles) {
            let draw = plan.sheets[sheet as usize].draw;
            let (puzzle, design) = (&window[&draw], plan.design_of(draw));
            let shared_with =
                (is_key && plan.draws[draw as usize].sheets > 1).then(|| self.sharers(plan, draw));
            let entry = Entry {
                number: sheet + 1,
                name: plan.name_on(sheet),
                shared_with,
                title,
                theme: plan.theme_on(sheet),
                level: design.level,
                code: puzzle.code.as_deref(),
            };
            match &puzzle.content {
                Content::Maze(printable) => mazes.push((entry, &**printable)),
                Content::Tiles(tiles, played) => {
                    let pages = design
                        .tile_size()
                        .and_then(|size| self.tiles[size.index()].as_ref())
                        .ok_or_else(missing)?;
                    return if is_key {
                        pages.key(&entry, tiles, played, page)
                    } else {
                        pages.sheet(&entry, tiles, page)
                    };
                }
            }
        }
        let pages = self.mazes.as_ref().ok_or_else(missing)?;
        if is_key { pages.keys(&mazes) } else { pages.sheets(&mazes) }
    }
}
