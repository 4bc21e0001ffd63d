//! Finds the parts that can share their cards. They have one look, and as many keys to a page.

use mazepress_base::error::Result;

use super::Fit;
use crate::context::Context;
use crate::document::group::Group;
use crate::page::Setup;
use crate::plan::{PartId, Plan};
use crate::request::Request;

/// Puts the parts that have equal keys together.
fn grouped<K: PartialEq>(keyed: impl IntoIterator<Item = (K, PartId)>) -> Vec<Vec<PartId>> {
    let mut groups: Vec<(K, Vec<PartId>)> = Vec::new();
    for (key, part) in keyed {
        match groups.iter_mut().find(|group| group.0 == key) {
            Some(group) => group.1.push(part),
            None => groups.push((key, vec![part])),
        }
    }
    groups.into_iter().map(|(_, parts)| parts).collect()
}

impl<'a> Fit<'a> {
    pub(in crate::document) fn of_plan(
        request: &'a Request,
        asked: &Setup,
        plan: &mut Plan,
        context: &Context,
    ) -> Result<Vec<Self>> {
        let look = |part: PartId| &request.parts[part.index()].look;
        let looks = grouped(plan.parts.indices().map(|part| (look(part), part)));
        let looks = Vec::from_iter(looks.into_iter().map(|parts| (asked.with_look(look(parts[0])), parts)));
        if plan.has_shaped_names() {
            let find = |plan: &Plan| {
                Vec::from_iter(looks.iter().flat_map(|(setup, parts)| {
                    Self::too_fine_for_names(request, setup, Group { plan, parts })
                }))
            };
            let mut too_fine = find(plan);
            if plan.depose(&too_fine, request, context)? {
                too_fine = find(plan);
            }
            plan.drop_names(&too_fine, request, context)?;
        }
        let mut fits = Vec::new();
        for (setup, parts) in &looks {
            let fit = |parts: &[PartId]| Self::of_group(request, setup, Group { plan, parts });
            let together = fit(parts)?;
            if parts.len() == 1 || together.setup.keys_per_page == setup.keys_per_page {
                fits.push(together);
                continue;
            }
            // One dense part must not take room from the keys of the others.
            let alone = parts.iter().map(|&part| Ok((fit(&[part])?.setup.keys_per_page, part)));
            for parts in grouped(alone.collect::<Result<Vec<_>>>()?) {
                fits.push(fit(&parts)?);
            }
        }
        plan.report_designs(context);
        fits.iter().try_for_each(|fit| fit.judge(request, plan, context)).map(|()| fits)
    }
}
