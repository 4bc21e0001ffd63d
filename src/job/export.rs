//! A job as a PDF, an image of one page, or a zip.

use std::io::Write;

use super::Job;
use super::manifest::Files;
use super::pagination::{Leaf, Spot};
use super::pipeline::Window;
use crate::draw::{Canvas, Page};
use crate::error::Result;
use crate::geom::Affine;
use crate::keyword::Keyword;
use crate::output::archive::{Archive, safe_name};
use crate::output::pdf::{self, Bookmark, Description};
use crate::output::{png, svg};
use crate::sheet::words;
use crate::spec::{Format, ZipFormat};

/// With more sheets than this, only sections have bookmarks.
const MOST_BOOKMARKS: usize = 500;

/// Called after each piece of output.
pub(super) type Step<'a> = &'a mut dyn FnMut() -> Result<()>;

impl Job {
    fn leaf_page(&self, leaf: u32, window: &Window) -> Result<Page> {
        Ok(Page { size: self.layout.setup.page, canvas: self.layout.leaf(&self.plan, leaf, window)? })
    }

    fn half(&self, half: usize) -> Affine {
        Affine::translate((half as f64 * self.layout.setup.page.width, 0.0))
    }

    /// Every leaf, each as soon as its puzzles can be at hand. A key is thus made beside its sheet.
    fn leaves_as_ready(&self) -> Vec<u32> {
        let mut leaves: Vec<u32> = (0..self.layout.pagination.leaves.len() as u32).collect();
        leaves.sort_by_cached_key(|&leaf| self.layout.draws_on(&self.plan, leaf).into_iter().max());
        leaves
    }

    fn description<'a>(&'a self, bookmarks: &'a [Bookmark]) -> Description<'a> {
        let duplex = self.flip.map(|flip| {
            if flip == super::Flip::LongEdge { "DuplexFlipLongEdge" } else { "DuplexFlipShortEdge" }
        });
        Description {
            title: &self.layout.title,
            language: self.layout.setup.language.name(),
            bookmarks,
            duplex,
        }
    }

    pub(super) fn write_pdf(&self, out: &mut dyn Write, step: Step<'_>) -> Result<()> {
        let pagination = &self.layout.pagination;
        let mut writer = pdf::Writer::new(out, self.paper, self.pages());
        let mut stored = vec![None; if pagination.spreads.is_some() { pagination.leaves.len() } else { 0 }];
        self.run(
            &self.leaves_as_ready(),
            |&leaf| self.layout.draws_on(&self.plan, leaf),
            |&leaf, window| self.leaf_page(leaf, window).inspect(|page| pdf::prepare(&page.canvas)),
            |&leaf, page| {
                match stored.get_mut(leaf as usize) {
                    Some(place) => *place = Some(writer.store(&page)?),
                    None => writer.page(leaf, &page)?,
                }
                step()
            },
        )?;
        for (page, spread) in (0..).zip(pagination.spreads.iter().flatten()) {
            let halves = spread
                .iter()
                .enumerate()
                .filter_map(|(half, &leaf)| Some((stored[leaf as usize]?, self.half(half))));
            writer.impose(page, &halves.collect::<Vec<_>>())?;
        }
        writer.finish(&self.description(&self.bookmarks()))
    }

    fn bookmarks(&self) -> Vec<Bookmark> {
        let (plan, setup, pagination) = (&self.plan, &self.layout.setup, &self.layout.pagination);
        let page_of = |spot: Spot| pagination.locate(spot.leaf).0;
        let detailed = (2..=MOST_BOOKMARKS).contains(&plan.sheets.len());
        let mark = |sheet: u32, spot: Spot| {
            let title = plan
                .name_on(sheet)
                .map_or_else(|| setup.sheet_label(sheet + 1), |name| format!("{}. {name}", sheet + 1));
            Bookmark { title, page: page_of(spot), children: Vec::new() }
        };
        let group = |title: &str, members: &mut dyn Iterator<Item = (u32, Spot)>| {
            let (sheet, spot) = members.next()?;
            let children = if detailed {
                [(sheet, spot)].into_iter().chain(members).map(|(sheet, spot)| mark(sheet, spot)).collect()
            } else {
                Vec::new()
            };
            Some(Bookmark { title: title.to_owned(), page: page_of(spot), children })
        };
        let lesson = pagination.leaves.iter().position(|leaf| matches!(leaf, Leaf::Lesson(_)));
        let mut bookmarks = Vec::from_iter(lesson.map(|leaf| Bookmark {
            title: "Lesson".into(),
            page: pagination.locate(leaf as u32).0,
            children: Vec::new(),
        }));
        for (index, section) in (0..).zip(&plan.sections) {
            let members = (0..)
                .zip(&pagination.sheet_spots)
                .filter(|&(sheet, _)| plan.sheets[sheet as usize].section == index);
            bookmarks.extend(group(
                section.label.as_ref().unwrap_or(&self.layout.title),
                &mut members.filter_map(|(sheet, spot)| Some((sheet, (*spot)?))),
            ));
        }
        let keys = plan.draws.iter().zip(&pagination.key_spots);
        bookmarks.extend(group(
            setup.language.say(words::KEYS),
            &mut keys.filter_map(|(draw, spot)| Some((draw.first_sheet, (*spot)?))),
        ));
        bookmarks
    }

    fn image(&self, page: &Page, is_png: bool) -> Result<Vec<u8>> {
        Ok(if is_png { png::encode(page, self.dpi)? } else { svg::encode(page, &self.layout.title) })
    }

    pub(super) fn write_image(&self, out: &mut dyn Write, step: Step<'_>) -> Result<()> {
        let leaves = self.layout.pagination.leaves_on(self.page - 1);
        let mut window = Window::new();
        leaves.iter().try_for_each(|&leaf| self.fill(&mut window, self.layout.draws_on(&self.plan, leaf)))?;
        let mut canvas = Canvas::default();
        for (half, &leaf) in leaves.iter().enumerate() {
            canvas.place(
                self.leaf_page(leaf, &window)?.canvas.into_layer(self.paper.to_rect()),
                self.half(half),
            );
        }
        out.write_all(&self.image(&Page { size: self.paper, canvas }, self.format == Format::Png)?)?;
        step()
    }

    /// The number comes first, so names cannot collide on a system that ignores case, nor be reserved ones.
    fn file_name(&self, leaf: u32) -> String {
        let (sheet, suffix, page) = match &self.layout.pagination.leaves[leaf as usize] {
            Leaf::Sheets(sheets, page) => (sheets.start, "", *page),
            Leaf::Keys(draws, page) => (self.plan.draws[draws.start as usize].first_sheet, "-key", *page),
            Leaf::Lesson(page) => return format!("lesson{}.{}", page_suffix(*page), self.zip_format.name()),
            Leaf::Blank | Leaf::Cover(_) => return String::new(),
        };
        let name = self.plan.name_on(sheet).filter(|_| {
            suffix.is_empty() || self.plan.draws[self.plan.sheets[sheet as usize].draw as usize].sheets == 1
        });
        let name = name.map(safe_name).filter(|name| !name.is_empty()).unwrap_or_else(|| "sheet".into());
        let digits = self.plan.sheets.len().to_string().len().max(2);
        format!("{:0digits$}-{name}{suffix}{}.{}", sheet + 1, page_suffix(page), self.zip_format.name())
    }

    /// The leaves of each file in a zip. Only a PDF holds more than one.
    pub(super) fn zip_files(&self) -> Vec<Vec<u32>> {
        let continues = |_: &u32, leaf: &u32| {
            let later_page = matches!(
                self.layout.pagination.leaves[*leaf as usize],
                Leaf::Sheets(_, 1..) | Leaf::Keys(_, 1..) | Leaf::Lesson(1..)
            );
            later_page && self.zip_format == ZipFormat::Pdf
        };
        self.leaves_as_ready().chunk_by(continues).map(<[u32]>::to_vec).collect()
    }

    fn zip_file(&self, leaves: &[u32], window: &Window) -> Result<Vec<u8>> {
        if self.zip_format != ZipFormat::Pdf {
            return self.image(&self.leaf_page(leaves[0], window)?, self.zip_format == ZipFormat::Png);
        }
        let mut bytes = Vec::new();
        let mut writer = pdf::Writer::new(&mut bytes, self.paper, leaves.len() as u32);
        (0..).zip(leaves).try_for_each(|(page, &leaf)| writer.page(page, &self.leaf_page(leaf, window)?))?;
        writer.finish(&self.description(&[]))?;
        Ok(bytes)
    }

    pub(super) fn write_zip(&self, out: &mut dyn Write, step: Step<'_>) -> Result<()> {
        let pagination = &self.layout.pagination;
        Archive::write(out, |archive| {
            self.run(
                &self.zip_files(),
                |leaves| self.layout.draws_on(&self.plan, leaves[0]),
                |leaves, window| self.zip_file(leaves, window),
                |leaves, bytes| {
                    archive.file(&self.file_name(leaves[0]))?.write_all(&bytes)?;
                    step()
                },
            )?;
            // A second pass remakes each puzzle from its accepted seed, so no manifest is held in memory.
            let name = |spot: Option<Spot>| spot.map(|spot| self.file_name(spot.leaf));
            let files = |sheet: u32| {
                let key = pagination.key_spots[self.plan.sheets[sheet as usize].draw as usize];
                Some(Files { file: name(pagination.sheet_spots[sheet as usize]), key_file: name(key) })
            };
            self.write_manifest(archive.file("manifest.json")?, files, step)
        })
    }
}

fn page_suffix(page: usize) -> String {
    if page == 0 { String::new() } else { format!("-page-{}", page + 1) }
}
