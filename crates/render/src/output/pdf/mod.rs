//! A PDF written as a stream: each page goes out when it is ready, in any order, and is forgotten.

mod content;
mod fonts;
mod huffman;
mod items;
mod objects;
pub mod replay;
mod structure;

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Arc, Weak};

use lopdf::{Dictionary, Object, dictionary};
use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Rect, Size};

use self::content::Content;
pub use self::fonts::FontCache;
use self::fonts::UsedFonts;
pub use self::items::prepare;
use self::objects::{Objects, reference, stream};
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

fn rectangle(rect: Rect) -> Object {
    [rect.x0, rect.y0, rect.x1, rect.y1]
        .map(|value| Object::Real(((value * 100.0).round() / 100.0) as f32))
        .to_vec()
        .into()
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
        let (content, mut head) =
            self.encode_leaf(page, Self::flipped(page.size), Dictionary::new(), home)?;
        if page.size != self.size {
            head.set("MediaBox", rectangle(page.size.to_rect()));
        }
        self.write_page(index, content, head)
    }

    /// Stores a leaf that will be on the page at `index`.
    pub fn store(&mut self, leaf: u32, index: u32, page: &Page) -> Result<Stored> {
        let form = self.objects.reserve(1);
        let head = dictionary! { "Subtype" => "Form", "BBox" => rectangle(page.size.to_rect()) };
        let home = Home { leaf, page: FIRST_PAGE + index, form: Some(form) };
        let (content, head) = self.encode_leaf(page, Content::default(), head, home)?;
        self.objects.put(form, stream(head, content.bytes)).map(|()| Stored(form))
    }

    /// Encodes a leaf and writes any tags. `head` gains the entries that its content needs.
    fn encode_leaf(
        &mut self,
        page: &Page,
        content: Content,
        mut head: Dictionary,
        home: Home,
    ) -> Result<(Content, Dictionary)> {
        let mut elements = self.structure.as_ref().map(|_| Vec::new());
        let (content, resources) = self.encode(&page.canvas, content, elements.as_mut())?;
        head.set("Resources", resources);
        if let Some((structure, elements)) = self.structure.as_ref().zip(elements) {
            head.set("StructParents", home.leaf);
            structure.write_leaf(&mut self.objects, &elements, home)?;
        }
        Ok((content, head))
    }

    /// A page made of stored ones.
    pub fn impose(&mut self, index: u32, parts: &[(Stored, Affine)]) -> Result<()> {
        let (mut content, mut forms) = (Self::flipped(self.size), Dictionary::new());
        for &(Stored(id), transform) in parts {
            content.place(id, transform, &mut forms);
        }
        self.write_page(index, content, dictionary! { "Resources" => dictionary! { "XObject" => forms } })
    }

    /// Content whose origin is the page's top left corner.
    fn flipped(page: Size) -> Content {
        let mut content = Content::default();
        content.transform(Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, (page.height * 100.0).round() / 100.0]));
        content
    }

    fn write_page(&mut self, index: u32, content: Content, mut page: Dictionary) -> Result<()> {
        let contents = self.objects.add(stream(Dictionary::new(), content.bytes))?;
        let parent = if self.pages > BRANCH { FIRST_PAGE + self.pages + index / BRANCH } else { PAGE_TREE };
        page.set("Type", "Page");
        page.set("Parent", reference(parent));
        page.set("Contents", reference(contents));
        self.objects.put(FIRST_PAGE + index, page)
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
        root.set("MediaBox", rectangle(self.size.to_rect()));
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
