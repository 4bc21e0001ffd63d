//! Makes a shape all of a piece: drops specks, and joins what is left by the shortest bridges.

use mazepress_base::geom::{BezPath, polygon};

use crate::frozen::grid::{NONE, Tiling};
use crate::frozen::sets::Sets;

#[derive(Clone, Copy, Default)]
pub struct Mending {
    pub specks: usize,
    pub bridges: usize,
}

fn each_neighbour(tiling: Tiling, slot: u32, mut visit: impl FnMut(u32)) {
    tiling.each_side(slot, |_, next| {
        if next != NONE {
            visit(next);
        }
    });
}

/// `letters` have no specks, only dots, and are joined low down, as handwriting is.
pub(super) fn mend(tiling: Tiling, keep: &mut [bool], letters: bool) -> Mending {
    let slots = 0..keep.len() as u32;
    let mut islands = Sets::new(keep.len());
    let mut sizes = vec![0u32; keep.len()];
    for slot in slots.clone().filter(|&slot| keep[slot as usize]) {
        each_neighbour(tiling, slot, |next| _ = keep[next as usize] && islands.unite(slot, next));
    }
    for slot in slots.clone().filter(|&slot| keep[slot as usize]) {
        sizes[islands.root(slot) as usize] += 1;
    }
    let largest = sizes.iter().copied().max().unwrap_or(0);
    let is_speck =
        |size: u32| !letters && size > 0 && ((size < 3 && largest >= 8 * size) || size * 200 < largest);
    for slot in slots {
        keep[slot as usize] &= !is_speck(sizes[islands.root(slot) as usize]);
    }
    let specks = sizes.iter().filter(|&&size| is_speck(size)).count();
    let bridges = (sizes.iter().filter(|&&size| size > 0).count() - specks).saturating_sub(1);
    if bridges > 0 {
        bridge(tiling, keep, &mut islands, letters);
    }
    Mending { specks, bridges }
}

/// Every island spreads over the water at one speed. Where two meet is a possible bridge.
fn bridge(tiling: Tiling, keep: &mut [bool], islands: &mut Sets, low: bool) {
    #[derive(Clone, Copy)]
    struct Reach {
        shore: u32,
        from: u32,
        steps: u32,
    }
    let mut queue: Vec<u32> = (0..keep.len() as u32).filter(|&slot| keep[slot as usize]).collect();
    let mut reach = vec![Reach { shore: NONE, from: NONE, steps: 0 }; keep.len()];
    queue.iter().for_each(|&slot| reach[slot as usize].shore = islands.root(slot));
    let (mut crossings, mut done) = (Vec::new(), 0);
    while let Some(&slot) = queue.get(done) {
        done += 1;
        let here = reach[slot as usize];
        each_neighbour(tiling, slot, |next| {
            let there = reach[next as usize];
            if there.shore == NONE {
                reach[next as usize] = Reach { shore: here.shore, from: slot, steps: here.steps + 1 };
                queue.push(next);
            } else if there.shore != here.shore {
                let height = if low { tiling.rows - tiling.column_and_row(slot).1 } else { 0 };
                crossings.push((2 * (here.steps + there.steps) + height, !slot, next));
            }
        });
    }
    crossings.sort();
    for (_, slot, next) in crossings {
        if islands.unite(reach[!slot as usize].shore, reach[next as usize].shore) {
            for mut plank in [!slot, next] {
                while !std::mem::replace(&mut keep[plank as usize], true) {
                    plank = reach[plank as usize].from;
                }
            }
        }
    }
}

/// The slots that the shape closes in, such as a cat's eyes, less any that a bridge has since taken.
pub(super) fn lakes(tiling: Tiling, keep: &[bool], mended: &[bool]) -> BezPath {
    let sea = keep.len() as u32;
    let (mut waters, mut path) = (Sets::new(keep.len() + 1), BezPath::new());
    let wet = || (0..sea).filter(|&slot| !keep[slot as usize]);
    for slot in wet() {
        tiling.each_side(slot, |_, next| {
            _ = keep.get(next as usize) != Some(&true) && waters.unite(slot, next.min(sea))
        });
    }
    for slot in wet().filter(|&slot| !mended[slot as usize] && waters.root(slot) != waters.root(sea)) {
        let mut corners = Vec::new();
        tiling.each_side(slot, |corner, _| corners.push(tiling.point(corner)));
        path.extend(polygon(corners));
    }
    path
}
