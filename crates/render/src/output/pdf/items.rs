//! A canvas as a stream of content, with the forms and the bitmaps that it refers to.

use std::sync::Arc;

use lopdf::dictionary;
use mazepress_base::error::Result;
use mazepress_base::geom::Rect;

use super::content::Content;
use super::entries::{Area, Resources};
use super::objects::stream;
use super::structure::{Element, is_tagged};
use super::{UPSIDE_DOWN, Writer};
use crate::draw::{Bitmap, Canvas, Item, Layer};

/// Does the costly part of writing a page, on any thread: encodes and deflates its plain drawings.
pub fn prepare(canvas: &Canvas) {
    for item in &canvas.items {
        match item {
            Item::Layer(layer, _) if is_plain(&layer.canvas) => _ = packed(layer),
            Item::Layer(layer, _) => prepare(&layer.canvas),
            Item::Group(_, group) => prepare(group),
            Item::Shape(..) | Item::Text { .. } | Item::Bitmap(..) => {}
        }
    }
}

/// Shapes alone, which need nothing from the rest of the file.
fn is_plain(canvas: &Canvas) -> bool {
    !canvas.any(&mut |item| !matches!(item, Item::Shape(..) | Item::Group(..)))
}

fn packed(layer: &Layer) -> &[u8] {
    layer.encoded.get_or_init(|| {
        let mut content = Content::new();
        content.shapes(&layer.canvas.items);
        content.deflated()
    })
}

fn holds_tags(item: &Item) -> bool {
    match item {
        Item::Group(role, group) => is_tagged(role) || group.items.iter().any(holds_tags),
        Item::Layer(layer, _) => layer.canvas.items.iter().any(holds_tags),
        Item::Shape(..) | Item::Text { .. } | Item::Bitmap(..) => false,
    }
}

impl Writer<'_> {
    /// With `elements`, the content is tagged and they are filled in.
    pub(super) fn encode<'c>(
        &mut self,
        canvas: &'c Canvas,
        mut content: Content,
        elements: Option<&mut Vec<Element<'c>>>,
    ) -> Result<(Content, Resources)> {
        let mut used = Resources::default();
        match elements {
            Some(elements) => self.add_tagged(canvas, &mut content, &mut used, elements, None)?,
            None => self.add_items(&canvas.items, &mut content, &mut used)?,
        }
        Ok((content, used))
    }

    /// A form that several pages share can hold no tags, so a layer that has any is written out in full.
    fn add_tagged<'c>(
        &mut self,
        canvas: &'c Canvas,
        content: &mut Content,
        used: &mut Resources,
        elements: &mut Vec<Element<'c>>,
        parent: Option<usize>,
    ) -> Result<()> {
        for run in canvas.items.chunk_by(|a, b| !holds_tags(a) && !holds_tags(b)) {
            match run {
                [item @ Item::Layer(layer, place)] if holds_tags(item) => {
                    content.transformed(*place, |content| {
                        self.add_tagged(&layer.canvas, content, used, elements, parent)
                    })?;
                }
                [item @ Item::Group(role, group)] if holds_tags(item) => {
                    let element = Element::new(role, parent, elements);
                    let marked = element.as_ref().and_then(|found| Some((found.kind, found.mark?)));
                    let parent = element.as_ref().map_or(parent, |_| Some(elements.len()));
                    elements.extend(element);
                    let Some((kind, mark)) = marked else {
                        self.add_tagged(group, content, used, elements, parent)?;
                        continue;
                    };
                    content.begin_marked(kind, mark);
                    self.add_items(&group.items, content, used)?;
                    content.end_marked();
                }
                furniture => {
                    content.begin_artifact();
                    self.add_items(furniture, content, used)?;
                    content.end_marked();
                }
            }
        }
        Ok(())
    }

    fn add_items(&mut self, items: &[Item], content: &mut Content, used: &mut Resources) -> Result<()> {
        for item in items {
            match item {
                Item::Shape(..) => content.shapes(std::slice::from_ref(item)),
                Item::Layer(layer, transform) => {
                    content.place(self.layer(layer)?, *transform, &mut used.forms)
                }
                Item::Bitmap(bitmap, transform) => {
                    content.place(self.bitmap(bitmap)?, *transform * UPSIDE_DOWN, &mut used.forms)
                }
                Item::Text { line, at, size, colour } => {
                    used.has_text = true;
                    content.text(line, *at, *size, *colour, &mut self.fonts)
                }
                Item::Group(_, group) => self.add_items(&group.items, content, used)?,
            }
        }
        Ok(())
    }

    fn bitmap(&mut self, bitmap: &Arc<Bitmap>) -> Result<u32> {
        if let Some(&(_, id)) = self.bitmaps.iter().find(|(known, _)| Arc::ptr_eq(known, bitmap)) {
            return Ok(id);
        }
        let head = dictionary! { "Type" => "XObject", "Subtype" => "Image", "Width" => bitmap.width, "Height" => bitmap.height, "ColorSpace" => "DeviceRGB", "BitsPerComponent" => 8 };
        let id = self.objects.add(stream(head, bitmap.pixels.as_flattened()))?;
        self.bitmaps.push((bitmap.clone(), id));
        Ok(id)
    }

    fn form(&mut self, canvas: &Canvas, bounds: Rect) -> Result<u32> {
        let (content, resources) = self.encode(canvas, Content::new(), None)?;
        let id = self.objects.reserve(1);
        self.put_content(id, format_args!("/Subtype/Form{}{resources}", Area("BBox", bounds)), &content)?;
        Ok(id)
    }

    fn layer(&mut self, layer: &Arc<Layer>) -> Result<u32> {
        if let Some(&(_, id)) = self.layers.get(&Arc::as_ptr(layer)) {
            return Ok(id);
        }
        let id = if is_plain(&layer.canvas) {
            let (id, bounds) = (self.objects.reserve(1), Area("BBox", layer.bounds));
            self.objects.put_deflated(
                id,
                format_args!("/Subtype/Form{bounds}/Resources<<>>"),
                packed(layer),
            )?;
            id
        } else {
            self.form(&layer.canvas, layer.bounds)?
        };
        if self.layers.len() >= self.sweep_at {
            self.layers.retain(|_, (layer, _)| layer.strong_count() > 0);
            self.sweep_at = self.layers.len() * 2 + 64;
        }
        self.layers.insert(Arc::as_ptr(layer), (Arc::downgrade(layer), id));
        Ok(id)
    }
}
