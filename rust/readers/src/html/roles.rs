//! Which of a page's hints to believe. A class can mislead; a title and a mass of prose do not.

use std::ops::Range;

use super::hint::Hint;
use super::layout::{Amounts, Layout, Region};
use super::thread;
use crate::block::{Block, BlockKind};

/// Less free prose than this is no article, so some hint must be wrong.
const FEWEST_LETTERS: usize = 60;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Role {
    /// May be the article's running text.
    #[default]
    Free,
    /// Belongs to the article if it stands in it.
    Part(BlockKind),
    /// Kept outside the article, since a guess should lose no text.
    Unsure,
    Dropped,
}

/// The role of each block.
pub(super) fn roles(layout: &Layout, title: Option<usize>) -> Vec<Role> {
    let prose: Amounts = layout.blocks.iter().map(Block::prose).collect();
    let links: Amounts = layout.blocks.iter().map(|block| usize::from(block.is_link())).collect();
    let of_blocks = |roles: Vec<Role>| layout.leaves.iter().map(|&leaf| roles[leaf]).collect::<Vec<_>>();
    let free_prose = |roles: &[Role]| -> Amounts {
        roles.iter().enumerate().map(|(at, &role)| if role == Role::Free { prose.at(at) } else { 0 }).collect()
    };
    let is_plain_prose = |blocks: &Range<usize>| {
        prose.within(blocks) >= 5 * FEWEST_LETTERS && blocks.len() > 1 && links.within(blocks) == 0
    };
    let role_of = |region: &Region| match region.hint {
        Hint::None | Hint::Body => Role::Free,
        Hint::Part(kind) => Role::Part(kind),
        Hint::Byline | Hint::Doubtful => Role::Part(BlockKind::Other),
        Hint::Furniture if is_plain_prose(&region.blocks) => Role::Unsure,
        Hint::Furniture | Hint::Menu | Hint::Replies => Role::Dropped,
    };
    let assign = |believes: &dyn Fn(&Region) -> bool| {
        of_blocks(layout.inherited(|region, outer| {
            let holds_title = title.is_some_and(|title| region.blocks.contains(&title));

            let own = if holds_title || !believes(region) { Role::Free } else { role_of(region) };
            if outer == Role::Free || own == Role::Dropped { own } else { outer }
        }))
    };

    let is_sure =
        |hint| matches!(hint, Hint::Menu | Hint::Replies | Hint::Part(BlockKind::Note | BlockKind::Reference));
    let candidate = free_prose(&assign(&|region| is_sure(region.hint)));
    let mut starts_body = vec![0; layout.blocks.len()];
    for body in layout.regions.iter().filter(|region| region.hint == Hint::Body) {
        starts_body[body.blocks.start] += usize::from(candidate.within(&body.blocks) >= 5 * FEWEST_LETTERS);
    }
    let body_starts = Amounts::from_iter(starts_body);
    let is_believable = |region: &Region| {
        let own = candidate.within(&region.blocks);
        let is_the_bulk =
            own >= 4 * FEWEST_LETTERS && 5 * own >= 2 * candidate.total() && region.element.name() != "aside";
        let is_subject = region.hint == Hint::Doubtful && is_plain_prose(&region.blocks);
        let wraps_body = region.element.name() != "aside" && body_starts.within(&region.blocks) > 0;
        is_sure(region.hint) || !(is_the_bulk || is_subject || wraps_body)
    };
    let mut roles = assign(&is_believable);
    // A forum may call every post a comment, and a page may hide its text until a script shows it.
    let first_text = (title.unwrap_or(0)..roles.len()).find(|&at| prose.at(at) >= FEWEST_LETTERS / 2);
    let is_reply = |at: usize| layout.outwards(layout.leaves[at]).any(|it| layout.regions[it].hint == Hint::Replies);
    let opens_with_reply = title.is_some() && first_text.is_some_and(is_reply);
    let least = if opens_with_reply { 5 * FEWEST_LETTERS } else { FEWEST_LETTERS };
    if free_prose(&roles).total() < least && prose.total() >= 4 * FEWEST_LETTERS {
        roles = assign(&|region| is_believable(region) && first_text.is_none_or(|at| !region.blocks.contains(&at)));
    }
    for reply in thread::replies(layout, &free_prose(&roles), title) {
        let roles = &mut roles[reply];
        roles.iter_mut().filter(|role| **role != Role::Dropped).for_each(|role| *role = Role::Unsure);
    }
    roles
}
