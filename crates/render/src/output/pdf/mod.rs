//! A PDF written as a stream: each page goes out when it is ready, in any order, and is forgotten.

mod content;
mod entries;
mod fonts;
mod huffman;
mod items;
mod objects;
pub mod replay;
mod structure;

use std::collections::HashMap;
use std::fmt::Display;
use std::io::Write;
use std::sync::{Arc, Weak};

use lopdf::{Dictionary, Object, dictionary};
use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Size};

use self::content::Content;
use self::entries::{Area, Resources, hundredths};
pub use self::fonts::FontCache;
use self::fonts::UsedFonts;
pub use self::items::prepare;
use self::objects::{Objects, reference};
use self::structure::{Home, Structure};
use crate::draw::{Bitmap, Layer, Page};

const PRODUCER: &str = "mazepress";
/// The pages under each branch of the page tree.
const BRANCH: u32 = 500;
const CATALOGUE: u32 = 1;
const PAGE_TREE: u32 = 2;
const FONTS: u32 = 3;
const FIRST_PAGE: u32 = 4;
/// A PDF draws a bitmap's first row at the far side of its square.
const UPSIDE_DOWN: Affine = Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, 1.0]);

pub struct Bookmark {
    pub title: String,
    /// From 0.
    pub page: u32,
    pub children: Vec<Bookmark>,
}

pub struct Description<'a> {
    pub title: &'a str,
    pub language: &'a str,
    pub bookmarks: &'a [Bookmark],
    /// The `Duplex` viewer preference.
    pub duplex: Option<&'static str>,
}

/// A page's content, stored to be placed on a side of paper later.
#[derive(Clone, Copy)]
pub struct Stored(u32);

pub struct Writer<'a> {
    objects: Objects<'a>,
    size: Size,
    pages: u32,
    fonts: UsedFonts,
    /// The layers that are in the file, by address. The weak handle keeps an address from being reused.
    layers: HashMap<*const Layer, (Weak<Layer>, u32)>,
    sweep_at: usize,
    bitmaps: Vec<(Arc<Bitmap>, u32)>,
    structure: Option<Structure>,
}

impl<'a> Writer<'a> {
    /// A tagged file is told how many leaves it has, which is more than its pages if they are stored and imposed.
    pub fn new(out: &'a mut dyn Write, size: Size, pages: u32, tagged_leaves: Option<u32>) -> Self {
        let branches = if pages > BRANCH { pages.div_ceil(BRANCH) } else { 0 };
        let mut objects = Objects::new(out, FIRST_PAGE + pages + branches);
        let structure = tagged_leaves.map(|leaves| Structure::new(&mut objects, leaves));
        let (fonts, layers, bitmaps) = Default::default();
        Self { objects, size, pages, fonts, layers, sweep_at: 64, bitmaps, structure }
    }

    /// `index` counts from 0.
    pub fn page(&mut self, index: u32, page: &Page) -> Result<()> {
        let home = Home { leaf: index, page: FIRST_PAGE + index, form: None };
        let (content, mut entries) = self.encode_leaf(page, Self::flipped(page.size), home)?;
        if page.size != self.size {
            entries += &Area("MediaBox", page.size.to_rect()).to_string();
        }
        self.write_page(index, &content, entries)
    }

    /// Stores a leaf that will be on the page at `index`.
    pub fn store(&mut self, leaf: u32, index: u32, page: &Page) -> Result<Stored> {
        let form = self.objects.reserve(1);
        let bounds = Area("BBox", page.size.to_rect());
        let home = Home { leaf, page: FIRST_PAGE + index, form: Some(form) };
        let (content, entries) = self.encode_leaf(page, Content::new(), home)?;
        self.put_content(form, format_args!("/Subtype/Form{bounds}{entries}"), &content)
            .map(|()| Stored(form))
    }

    /// Encodes a leaf and writes any tags. It also gives the entries that the content needs.
    fn encode_leaf(&mut self, page: &Page, content: Content, home: Home) -> Result<(Content, String)> {
        let mut elements = self.structure.as_ref().map(|_| Vec::new());
        let (content, resources) = self.encode(&page.canvas, content, elements.as_mut())?;
        let Some((structure, elements)) = self.structure.as_ref().zip(elements) else {
            return Ok((content, resources.to_string()));
        };
        structure.write_leaf(&mut self.objects, &elements, home)?;
        Ok((content, format!("{resources}/StructParents {}", home.leaf)))
    }

    /// A page made of stored ones.
    pub fn impose(&mut self, index: u32, parts: &[(Stored, Affine)]) -> Result<()> {
        let (mut content, mut used) = (Self::flipped(self.size), Resources::default());
        for &(Stored(id), transform) in parts {
            content.place(id, transform, &mut used.forms);
        }
        self.write_page(index, &content, used)
    }

    /// Content whose origin is the page's top left corner.
    fn flipped(page: Size) -> Content {
        let mut content = Content::new();
        content.transform(Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, (page.height * 100.0).round() / 100.0]));
        content
    }

    fn put_content(&mut self, id: u32, entries: impl Display, content: &Content) -> Result<()> {
        match content.packed() {
            Some(packed) => self.objects.put_deflated(id, entries, &packed),
            None => self.objects.put_stream(id, entries, &content.bytes),
        }
    }

    fn write_page(&mut self, index: u32, content: &Content, entries: impl Display) -> Result<()> {
        let contents = self.objects.reserve(1);
        self.put_content(contents, "", content)?;
        let parent = if self.pages > BRANCH { FIRST_PAGE + self.pages + index / BRANCH } else { PAGE_TREE };
        self.objects.put_written(FIRST_PAGE + index, |out| {
            write!(out, "<<{entries}/Type/Page/Parent {parent} 0 R/Contents {contents} 0 R>>")
        })
    }

    pub fn finish(mut self, description: &Description<'_>, cache: &FontCache) -> Result<()> {
        let fonts = self.fonts.write(&mut self.objects, cache)?;
        self.objects.put(FONTS, fonts)?;
        self.write_page_tree()?;
        let mut preferences = dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true };
        if let Some(duplex) = description.duplex {
            preferences.set("Duplex", duplex);
        }
        let mut catalogue = dictionary! {
            "Type" => "Catalog",
            "Pages" => reference(PAGE_TREE),
            "Lang" => Object::string_literal(description.language),
            "ViewerPreferences" => preferences,
        };
        if !description.bookmarks.is_empty() {
            let id = self.objects.reserve(1);
            self.write_bookmark(id, dictionary! { "Type" => "Outlines" }, description.bookmarks, 1)?;
            catalogue.set("Outlines", reference(id));
        }
        if let Some(structure) = &self.structure {
            structure.finish(&mut self.objects, description, &mut catalogue)?;
        }
        self.objects.put(CATALOGUE, catalogue)?;
        let producer = Object::string_literal(PRODUCER);
        let info = self
            .objects
            .add(dictionary! { "Title" => lopdf::text_string(description.title), "Producer" => producer })?;
        self.objects.finish(dictionary! { "Root" => reference(CATALOGUE), "Info" => reference(info) })
    }

    fn write_page_tree(&mut self) -> Result<()> {
        let node = |kids: std::ops::Range<u32>, count: u32| dictionary! { "Type" => "Pages", "Count" => count, "Kids" => kids.map(reference).collect::<Vec<_>>() };
        let end = FIRST_PAGE + self.pages;
        let mut kids = FIRST_PAGE..end;
        if self.pages > BRANCH {
            kids = end..end + self.pages.div_ceil(BRANCH);
            for (id, first) in kids.clone().zip((FIRST_PAGE..end).step_by(BRANCH as usize)) {
                let count = BRANCH.min(end - first);
                let mut branch = node(first..first + count, count);
                branch.set("Parent", reference(PAGE_TREE));
                self.objects.put(id, branch)?;
            }
        }
        let mut root = node(kids, self.pages);
        root.set("MediaBox", hundredths(self.size.to_rect()).map(Object::Real).to_vec());
        self.objects.put(PAGE_TREE, root)
    }

    /// `unfolded` is 1 for a bookmark that shows its children, and -1 for one that hides them.
    fn write_bookmark(
        &mut self,
        id: u32,
        mut entry: Dictionary,
        children: &[Bookmark],
        unfolded: i64,
    ) -> Result<()> {
        let first = self.objects.reserve(children.len() as u32);
        let end = first + children.len() as u32;
        for (child_id, child) in (first..).zip(children) {
            let target = vec![reference(FIRST_PAGE + child.page), "Fit".into()];
            let mut child_entry = dictionary! { "Title" => lopdf::text_string(&child.title), "Parent" => reference(id), "Dest" => target };
            for (key, sibling) in [("Prev", child_id - 1), ("Next", child_id + 1)] {
                if (first..end).contains(&sibling) {
                    child_entry.set(key, reference(sibling));
                }
            }
            self.write_bookmark(child_id, child_entry, &child.children, -1)?;
        }
        if !children.is_empty() {
            entry.set("First", reference(first));
            entry.set("Last", reference(end - 1));
            entry.set("Count", unfolded * children.len() as i64);
        }
        self.objects.put(id, entry)
    }
}
