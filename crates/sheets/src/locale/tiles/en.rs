//! The tile puzzle in English.

use super::TileWords;

fn all_tokens(count: usize) -> String {
    if count == 2 { "both tokens".into() } else { format!("all {count} tokens") }
}

pub(in crate::locale) static WORDS: TileWords = TileWords {
    goal_title: "Your goal",
    first_goal: |tokens| format!("First get {} standing on triangles at the same time.", all_tokens(tokens)),
    second_goal: |tokens, moves| {
        format!(
            "Then get {} onto squares. Any token may use any triangle or square. There is exactly one way to do it, and it takes {moves} moves.",
            all_tokens(tokens)
        )
    },
    set_up_title: "Set up",
    set_up: "Cut out the pieces. Lay tile 1 with its N arrow pointing away from you: that way is north. Put each token on its letter, and the marker on Stairs. Keep the other tiles in order. You may look at them whenever you like.",
    rules_title: "How to play",
    rules: &[
        "Actions always come in this order, round and round: Stairs, North, East, Search, South, West. For each, choose one token to do it, then move the marker on.",
        "You may never skip an action. If no token can do it, you are stuck: start again.",
        "North, East, South and West slide a token that way. It may slide over the dots of stairs, and onto another tile where two doors meet. A door is a gap in a tile’s edge.",
        "Stairs needs a token that stands on a dot at the end of a staircase.",
        "Search needs a token on a cell with a magnifying glass, whose door faces an empty place, and a tile left to lay. The token stays where it is.",
        "No token may enter a cell that any token has stood on or slid over. Mark used cells lightly in pencil, the starting cells too.",
    ],
    picture_captions: [
        "Slide: go straight, one cell or more. Stop where you like, but never cross a wall.",
        "Stairs: jump from one dot to the other, either way. The cells between are not used.",
        "Search: lay the next tile door to door, with its arrow pointing away from the token.",
    ],
    actions: ["Stairs", "North", "East", "Search", "South", "West"],
    example_title: "A worked first round",
    example_caption: "This is another puzzle, not yours. Each ring shows where a move ends.",
    climbs: |token| format!("Stairs: {token} stands on a dot, and jumps to the other end. Note “{token}”."),
    slides: |token, way, cells| {
        format!(
            "{way}: {token} slides {cells} {}. Note “{token} {cells}”.",
            if cells == 1 { "cell" } else { "cells" }
        )
    },
    searches: |token| {
        format!(
            "Search: {token} stands by a magnifying glass, so tile 2 is laid at its door. Note “{token} tile 2”."
        )
    },
    notes_title: "Your moves",
    notes: "Note each move in pencil, one round to a row. If you get stuck, you can then go back to your last choice.",
    cut_out: "Cut out",
    marker: "marker",
    tile: "tile",
    key_explanation: "Read the table across, row by row. “A 3” means that token A slides three cells, and “A tile 2” that it searches and lays tile 2. A ring in the picture shows where a move ends. The triangle and the square show the moves that bring every token onto them.",
    pieces_description: "Pieces to cut out: tiles of four by four cells, then the tokens, the marker and the track of actions.",
    key_description: "The tiles as they are laid, with each token’s path. The table gives the same moves.",
};
