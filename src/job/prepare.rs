//! From a request to a job: everything that can be checked is checked here, before any output.

use std::sync::Arc;

use super::context::Context;
use super::layout::Layout;
use super::pagination::Binding;
use super::plan::{Design, Kind, Plan, Section, Sheet};
use super::{Flip, Job, Settings, corridors, design, planner, puzzles, review};
use crate::error::{Error, Result};
use crate::figure::{Footprint, Palette, Style};
use crate::geom::{MM, Size};
use crate::output::png;
use crate::read::MazeFile;
use crate::sheet::paper::{Length, Paper};
use crate::sheet::words::Language;
use crate::sheet::{KeyStyle, Printable, Setup, Theme};
use crate::solve::Method;
use crate::spec::value::{Link, PerPage, Text, Whole};
use crate::spec::{Format, Keys, Options, ZipFormat};

pub(crate) fn random_seed() -> Result<String> {
    let number = getrandom::u64().map_err(|cause| {
        Error::system("io", format!("the system gave no random number: {cause}")).with_hint("Give a seed.")
    })?;
    Ok((number % 1_000_000_000_000).to_string())
}

fn binding(options: &Options) -> Binding {
    let keys = options.keys.unwrap_or(Keys::End);
    // A zip holds loose pages.
    let bound = options.format != Some(Format::Zip);
    let cards = |cards: Option<PerPage>, printed: bool| {
        cards.filter(|_| bound && printed).map_or(1, |PerPage(cards)| cards)
    };
    let [cover, duplex, booklet] =
        [options.cover, options.duplex, options.booklet].map(|switch| bound && switch == Some(true));
    let (per_page, keys_per_page) =
        (cards(options.per_page, keys != Keys::Only), cards(options.keys_per_page, keys != Keys::None));
    Binding {
        keys,
        per_page,
        keys_per_page: if review::keys_follow_each_page(options) {
            keys_per_page.min(per_page)
        } else {
            keys_per_page
        },
        cover,
        duplex,
        booklet,
        copies: options.same == Some(true),
        lesson_pages: 0,
    }
}

/// The paper as it is printed on, and the setup of a page on it.
fn setup(
    options: &Options,
    binding: &Binding,
    settings: &Settings,
    method: Option<Method>,
) -> Result<(Size, Setup)> {
    let Paper(given) = options.paper.unwrap_or(Paper::A4);
    let paper = if binding.booklet || options.landscape == Some(true) {
        Size::new(given.max_side(), given.min_side())
    } else {
        given
    };
    let page = if binding.booklet { Size::new(paper.width / 2.0, paper.height) } else { paper };
    let Length(margin) = options.margin.unwrap_or(Length(12.0 * MM));
    if 2.0 * margin >= page.min_side() {
        let message = format!(
            "a margin of {:.0} mm leaves nothing of a page {:.0} mm across",
            margin / MM,
            page.min_side() / MM
        );
        return Err(Error::request("no_room", message, "Use a smaller margin, such as 12mm.").at("margin"));
    }
    let setup = Setup {
        page,
        margin,
        per_page: binding.per_page,
        keys_per_page: binding.keys_per_page,
        key_style: options.key_style.unwrap_or(KeyStyle::Fill),
        method,
        style: options.style.unwrap_or(Style::Walls),
        palette: if options.colour == Some(true) { Palette::COLOUR } else { Palette::GREY },
        language: options.language.unwrap_or(Language::English),
        large_print: options.large_print == Some(true),
        instructions: options.instructions.clone().map(|Text(text)| text),
        link: options.link.as_ref().map(|Link(base)| format!("{base}/play/")),
        fonts: settings.fonts.clone(),
    };
    Ok((paper, setup))
}

fn file_plan(context: &Context, options: &Options, file: &MazeFile) -> Result<Plan> {
    if matches!(options.format, Some(Format::Json | Format::Zip)) {
        return Err(Error::invalid(
            "a maze from a file is printed only as pdf, svg or png",
            "Use one of those.",
        )
        .at("format"));
    }
    design::check_cells(context, file.maze.grid.tiling)?;
    let mut printable =
        Printable::new(file.maze.clone(), file.maze.shortest_route(), Footprint::of(&file.maze));
    printable.blocks = file.blocks;
    let mut plan = Plan::default();
    let design = plan.add_design(Design { kind: Kind::File(Arc::new(printable)), level: 0, preset: None });
    let draw = plan.add_draw(design, 0, 0, None);
    plan.add_sheet(Sheet { draw, pupil: None, section: 0 });
    plan.sections.push(Section {
        title: options.title.clone().map(|Text(title)| title),
        label: None,
        theme: Some(options.theme.unwrap_or(Theme::Plain)),
    });
    Ok(plan)
}

pub(super) fn prepare(
    options: &Options,
    settings: &Settings,
    file: Option<(&MazeFile, Method)>,
) -> Result<Job> {
    let context = Context::new(settings);
    review::refuse_conflicts(options)?;
    review::warn_of_idle_options(&context, options, file.is_some());
    let (format, binding) = (options.format.unwrap_or(Format::Pdf), binding(options));
    let lesson = options.lesson.filter(|_| file.is_none());
    let (paper, setup) = setup(
        options,
        &binding,
        settings,
        file.map(|file| file.1).or(lesson.and_then(|lesson| lesson.method())),
    )?;

    let seeded = file.is_none() && options.codes.is_none() && options.daily.is_none();
    let seed =
        seeded.then(|| options.seed.clone().map_or_else(random_seed, |Text(seed)| Ok(seed))).transpose()?;
    let title = options.title.clone().map(|Text(title)| title);
    let check_fits = |tiling| {
        if format == Format::Json { Ok(()) } else { corridors::check_roughly(tiling, &setup, title.clone()) }
    };
    let make_plan = || match file {
        Some((file, _)) => file_plan(&context, options, file),
        None => planner::plan(&context, options, seed.as_deref().unwrap_or_default(), &check_fits),
    };
    let lay_out =
        |plan: &Plan| Layout::new(&context, plan, setup.clone(), binding, format, lesson, title.clone());
    let mut plan = make_plan()?;
    let mut layout = lay_out(&plan);
    if context.has_too_fine_words() {
        plan = make_plan()?;
        layout = lay_out(&plan);
    }
    let layout = layout?;
    let job = Job {
        context,
        plan,
        layout,
        seed,
        format,
        paper,
        flip: (binding.duplex || binding.booklet).then_some(Flip::for_paper(paper)),
        page: options.page.map_or(1, |Whole(page)| page),
        dpi: options.dpi.map_or(300, |Whole(dpi)| dpi),
        zip_format: options.zip_format.unwrap_or(ZipFormat::Pdf),
    };
    job.check_output(options.page.is_some())?;
    puzzles::settle(&job.context, &job.plan)?;
    Ok(job)
}

impl Job {
    fn check_output(&self, page_is_given: bool) -> Result<()> {
        let (pages, limits) = (self.pages(), self.context.settings.limits);
        if self.format.holds_one_page() && self.page > pages {
            return Err(Error::invalid(
                format!("there is no page {}: the job has {pages}", self.page),
                format!("Give a page from 1 to {pages}."),
            )
            .at("page"));
        }
        if self.format.holds_one_page() && pages > 1 && !page_is_given {
            self.context.warn("one_page", "page", format!("an image holds one page, so this is page 1 of {pages}; choose another with page, or get all in a zip"));
        }
        let images = match (self.format, self.zip_format) {
            (Format::Png, _) => 1,
            (Format::Zip, ZipFormat::Png) => u64::from(pages),
            _ => return Ok(()),
        };
        let (width, height) = png::dimensions(self.paper, self.dpi);
        let pixels = u64::from(width) * u64::from(height);
        for (pixels, most, what) in
            [(pixels, limits.pixels, "for an image"), (pixels * images, limits.total_pixels, "in all")]
        {
            if pixels > most {
                let dpi = (f64::from(self.dpi) * (most as f64 / pixels as f64).sqrt() * 0.999) as u32;
                let hint = if dpi >= 36 {
                    format!("Use {dpi} dpi or less, or svg or pdf.")
                } else {
                    "Use svg or pdf, or ask for less.".into()
                };
                return Err(Error::over_limit(
                    format!(
                        "{} megapixels is over the limit of {} {what}",
                        pixels.div_ceil(1_000_000),
                        most as f64 / 1e6
                    ),
                    hint,
                )
                .at("dpi"));
            }
        }
        Ok(())
    }
}
