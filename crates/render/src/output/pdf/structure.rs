//! The tree of tags that makes a PDF readable without sight, as PDF/UA-1 asks.
//!
//! Each leaf is a section, whose objects are numbered ahead. So its tags go out with its page, in any order of pages.

use std::io::{self, Write};

use lopdf::{Dictionary, Object, Stream, dictionary};
use mazepress_base::error::Result;
use xmp_writer::{LangId, XmpWriter};

use super::objects::{Objects, reference};
use super::{Description, PRODUCER};
use crate::draw::{Role, Spoken, Tag};

/// One tag of a leaf. They are listed in the order of reading, each before its children.
pub(super) struct Element<'a> {
    pub(super) kind: &'static str,
    spoken: Spoken,
    description: Option<&'a str>,
    parent: Option<usize>,
    /// An element has either marked content, which is numbered within its leaf, or children.
    pub(super) mark: Option<u32>,
}

/// Where a leaf's content is. In a booklet it is a form on its page.
#[derive(Clone, Copy)]
pub(super) struct Home {
    pub(super) leaf: u32,
    pub(super) page: u32,
    pub(super) form: Option<u32>,
}

pub(super) struct Structure {
    /// The root has this number. The document follows, and then each leaf's section and its list of parents.
    root: u32,
    leaves: u32,
}

pub(super) fn is_tagged(role: &Role) -> bool {
    matches!(role, Role::Text(..) | Role::Figure(..))
}

fn kind(tag: Tag) -> &'static str {
    match tag {
        Tag::Title => "H1",
        Tag::Heading => "H2",
        Tag::Paragraph => "P",
        Tag::List => "L",
        Tag::ListItem => "LI",
        Tag::ListBody => "LBody",
        Tag::Table => "Table",
        Tag::Row => "TR",
        Tag::HeaderCell => "TH",
        Tag::Cell => "TD",
    }
}

impl<'a> Element<'a> {
    /// Gives `None` for a role that is not tagged. `earlier` are the leaf's elements so far.
    pub(super) fn new(role: &'a Role, parent: Option<usize>, earlier: &[Self]) -> Option<Self> {
        let (kind, spoken, description, holds_others) = match role {
            Role::Text(tag, spoken) => (kind(*tag), *spoken, None, tag.holds_others()),
            Role::Figure(description, spoken) => ("Figure", *spoken, Some(description.as_str()), false),
            _ => return None,
        };
        let next_mark = || earlier.iter().rev().find_map(|element| element.mark).map_or(0, |last| last + 1);
        Some(Self { kind, spoken, description, parent, mark: (!holds_others).then(next_mark) })
    }
}

fn write_references(out: &mut Vec<u8>, ids: impl Iterator<Item = u32>) -> io::Result<()> {
    out.push(b'[');
    ids.into_iter().try_for_each(|id| write!(out, "{id} 0 R "))?;
    out.write_all(b"]")
}

impl Structure {
    pub(super) fn new(objects: &mut Objects<'_>, leaves: u32) -> Self {
        Self { root: objects.reserve(2 + 2 * leaves), leaves }
    }

    fn section(&self, leaf: u32) -> u32 {
        self.root + 2 + 2 * leaf
    }

    pub(super) fn write_leaf(
        &self,
        objects: &mut Objects<'_>,
        elements: &[Element<'_>],
        home: Home,
    ) -> Result<()> {
        let (first, section) = (objects.reserve(elements.len() as u32), self.section(home.leaf));
        let numbered = || (first..).zip(elements);
        let children = |parent: Option<usize>| {
            numbered().filter(move |(_, child)| child.parent == parent).map(|(id, _)| id)
        };
        for (index, (id, element)) in numbered().enumerate() {
            objects.pack(id, |out| {
                let parent = element.parent.map_or(section, |parent| first + parent as u32);
                write!(out, "<</S/{}/P {parent} 0 R/Pg {} 0 R/K", element.kind, home.page)?;
                match (element.mark, home.form) {
                    (Some(mark), Some(form)) => {
                        write!(out, "<</Type/MCR/Pg {} 0 R/Stm {form} 0 R/MCID {mark}>>", home.page)?
                    }
                    (Some(mark), None) => write!(out, " {mark}")?,
                    (None, _) => write_references(out, children(Some(index)))?,
                }
                element.spoken.iter().try_for_each(|tag| write!(out, "/Lang({tag})"))?;
                if element.kind == kind(Tag::HeaderCell) {
                    out.write_all(b"/A<</O/Table/Scope/Column>>")?;
                }
                if let Some(description) = element.description {
                    out.write_all(b"/Alt")?;
                    lopdf::Writer::write_object(out, &lopdf::text_string(description))?;
                }
                out.write_all(b">>")
            })?;
        }
        objects.pack(section, |out| {
            write!(out, "<</S/Sect/P {} 0 R/K", self.root + 1)?;
            write_references(out, children(None))?;
            out.write_all(b">>")
        })?;
        let marked = numbered().filter(|(_, element)| element.mark.is_some()).map(|(id, _)| id);
        objects.pack(section + 1, |out| write_references(out, marked))
    }

    /// Writes the top of the tree and the metadata, and adds them to the catalogue.
    pub(super) fn finish(
        &self,
        objects: &mut Objects<'_>,
        description: &Description<'_>,
        catalogue: &mut Dictionary,
    ) -> Result<()> {
        let (root, document) = (self.root, self.root + 1);
        objects.put_written(document, |out| {
            write!(out, "<</S/Document/P {root} 0 R/K")?;
            write_references(out, (0..self.leaves).map(|leaf| self.section(leaf)))?;
            out.write_all(b">>")
        })?;
        objects.put_written(root, |out| {
            write!(
                out,
                "<</Type/StructTreeRoot/K {document} 0 R/ParentTreeNextKey {}/ParentTree<</Nums[",
                self.leaves
            )?;
            (0..self.leaves).try_for_each(|leaf| write!(out, "{leaf} {} 0 R ", self.section(leaf) + 1))?;
            out.write_all(b"]>>>>")
        })?;
        let mut metadata = XmpWriter::new();
        metadata
            .title([(None, description.title)])
            .language([LangId(description.language)])
            .producer(PRODUCER)
            .pdfua_part(1);
        let head = dictionary! { "Type" => "Metadata", "Subtype" => "XML" };
        catalogue
            .set("Metadata", reference(objects.add(Stream::new(head, metadata.finish(None).into_bytes()))?));
        catalogue.set("StructTreeRoot", reference(root));
        catalogue.set("MarkInfo", Object::from(dictionary! { "Marked" => true }));
        Ok(())
    }
}
