//! English.

use super::{Caption, LessonWords, Locale, MethodWords, Phrase, TileWords};

pub(super) static LOCALE: Locale = Locale {
    own_name: "English",
    phrase,
    stories: &super::stories::en::STORIES,
    skills: &super::skills::en::WORDS,
    weekdays: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
    months: [
        "January",
        "February",
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December",
    ],
    date: |day, month, year| format!("{day} {month} {year}"),
    after_weekday: " ",
    lessons: Some(&LESSONS),
    tiles: Some(&TILES),
};

fn phrase(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Maze => "Maze",
        Phrase::Mazes => "Mazes",
        Phrase::TilePuzzle => "Tile puzzle",
        Phrase::Daily => "Daily maze",
        Phrase::Key => "Answer key",
        Phrase::Keys => "Answer keys",
        Phrase::Hint => "Hint",
        Phrase::Name => "Name",
        Phrase::Date => "Date",
        Phrase::Start => "Start",
        Phrase::Finish => "Finish",
        Phrase::Sheet => "Sheet",
        Phrase::Round => "Round",
        Phrase::Part => "Part",
        Phrase::Solution => "Solution",
        Phrase::Solutions => "Solutions",
        Phrase::Contents => "Contents",
        Phrase::SolutionOnPage => "Solution on page #",
        Phrase::BelongsTo => "This book belongs to",
        Phrase::ToFinish => "Draw a line from Start to Finish without crossing a wall.",
        Phrase::ToStar => "Draw a line from Start to the star without crossing a wall.",
        Phrase::ToPicture => "Draw a line from one picture to the other without crossing a wall.",
        Phrase::FromDot => "Start at the dot and find the way out.",
        Phrase::DotToStar => "Start at the dot and find your way to a star.",
        Phrase::Bridges => "You may go under bridges.",
        Phrase::Par => "Par is #: each run from one junction to the next is one move.",
        Phrase::DeadEnds => "Shaded: dead ends",
        Phrase::SomeDeadEnds => "Some dead ends",
        Phrase::ShortestRoute => "Dotted: a shortest route",
        Phrase::ParRoute => "Dotted: a route in the fewest moves",
        Phrase::LastStretch => "The last stretch",
        Phrase::Bottleneck => "Every route passes here",
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn caption(caption: Caption) -> String {
    let (steps, cells) = (|count| counted(count, "step"), |count| counted(count, "cell"));
    match caption {
        Caption::Steps(count) => steps(count),
        Caption::Cells(count) => cells(count),
        Caption::ShadedSoFar { round, shaded } => format!("After round {round}: {} shaded.", cells(shaded)),
        Caption::AllShaded { round, route } => {
            format!("After round {round} none is left. The route is {}.", steps(route))
        }
        Caption::NumberedAsFarAs(number) => format!("Numbered as far as {number}."),
        Caption::NumberedSoFar(numbered) => format!("{} numbered so far.", cells(numbered)),
        Caption::FinishNumbered { route, numbered } => {
            format!("The finish is {} away, with {} numbered.", steps(route), cells(numbered))
        }
        Caption::FrontsMeet { route } => {
            format!("The fronts meet at the ring. The route is {}.", steps(route))
        }
        Caption::CountAtRing { walked, count } => {
            format!("After {}, at the ring, the count is {count}.", steps(walked))
        }
        Caption::RobotBegins => "At first the robot knows almost no walls.".into(),
        Caption::RobotProves { walked, route } => {
            format!("After {}, a route of {route} is proved shortest.", steps(walked))
        }
        Caption::ChalkedOut { walked, route } => {
            format!("Out in {}. The single dots mark a route of {route}.", steps(walked))
        }
        Caption::AtRing { walked } => format!("After {} you are at the ring.", steps(walked)),
        Caption::WalkedOut { walked, route } => format!("Out in {}, by a route of {route}.", steps(walked)),
        Caption::HandComesBack { walked } => {
            format!("Why count? A hand on the wall alone is back at the start after {}.", steps(walked))
        }
        Caption::AstarExamines(examined) => format!("A* examines {}.", cells(examined)),
        Caption::BfsExamines(examined) => format!("Breadth-first examines {}.", cells(examined)),
        Caption::MissesStar { walked } => {
            format!("After {} it is going round again, and has missed the star.", steps(walked))
        }
    }
}

const LEFT_HAND: MethodWords = MethodWords {
    title: "The left-hand rule",
    idea: "A way out that works even in the dark.",
    steps: &[
        "Step in, and put your left hand on the wall.",
        "Walk on, and never lift your hand.",
        "At a dead end, follow the wall round and come out again.",
        "Keep going until you reach the finish.",
    ],
    works: "In any maze with no loops, and in any flat maze whose start and finish are both in the outer wall. You need no map and no memory.",
    fails: "When a loop runs right round the finish or the start. The walls inside the loop are an island, and your hand cannot cross to or from it.",
    task: "Keep your left hand on the wall.",
    legend: "The dotted line hugs the wall, into dead ends and out again.",
};

pub(super) static LESSONS: LessonWords = LessonWords {
    lesson: "Lesson",
    rule: "The rule",
    example: "A worked example",
    when_it_works: "When it works",
    when_it_fails: "When it fails",
    caption,
    compare_title: "Nine ways to solve a maze",
    compare_idea: "Each method is tried on the same maze. Some walk through it; others look down on it and examine or shade cells.",
    results: "How they did",
    result_columns: ["Method", "Outcome", "Work", "Route"],
    solved: "solved",
    which_to_use: "Which one to use",
    uses: [
        "On paper: dead-end filling. You can see the whole maze, and shading never sends you wrong.",
        "In a hedge maze: a hand on the wall if the exit is at the edge; Trémaux’s marks, with chalk, if it may not be.",
        "For a robot: flood fill, which learns the walls as it meets them. With only a compass, Pledge.",
        "For a program: breadth-first numbering is the simplest. A* and two fronts often look at fewer cells.",
    ],
    pencil_tips_title: "Tips for a pencil",
    pencil_tips: [
        "Work back from the finish. The way is often clearer from that end.",
        "At a fork, look ahead with your eyes before you move your pencil.",
        "Find a bottleneck that every route must pass, and solve the two halves one at a time.",
        "If it stops being fun, drop a level. Come back to this one another day.",
    ],
    left_hand: LEFT_HAND,
    right_hand: MethodWords {
        title: "The right-hand rule",
        steps: &[
            "Step in, and put your right hand on the wall.",
            "Walk on, and never lift your hand.",
            "At a dead end, follow the wall round and come out again.",
            "Keep going until you reach the finish.",
        ],
        task: "Keep your right hand on the wall.",
        ..LEFT_HAND
    },
    dead_end_filling: MethodWords {
        title: "Dead-end filling",
        idea: "Shade every wrong way, and the right way is what is left.",
        steps: &[
            "Find every dead end: a cell with only one way out. The start and the finish do not count.",
            "Shade them all. That is one round.",
            "Shading makes new dead ends. Shade those in the next round.",
            "Stop when there are none. Now follow the white cells.",
        ],
        works: "Whenever you can see the whole maze. It never shades a cell that a route needs.",
        fails: "A loop has no dead end, so it stays white and you still have choices to make. And you cannot use it from inside a maze.",
        task: "Shade the dead ends first.",
        legend: "Each number is the round in which its cell was shaded. The dotted line is a route.",
    },
    tremaux: MethodWords {
        title: "Trémaux’s marks",
        idea: "With a piece of chalk you can get out of any maze.",
        steps: &[
            "Make a dot each time you go into or come out of a passage at a junction.",
            "At a new junction, take a passage with no dot. At a dead end, turn back.",
            "If a new passage brings you to a junction that has dots already, turn back.",
            "Otherwise take the passage with the fewest dots. Never take one with two.",
        ],
        works: "In every maze, loops and all, wherever the finish is. The passages with one dot lead from the start to the finish.",
        fails: "It always finds a route if there is one, but often not the shortest. You must be able to leave marks.",
        task: "Use Trémaux’s marks.",
        legend: "Shaded: walked. Two dots: a wrong way. One dot, and the white band: the route.",
    },
    pledge: MethodWords {
        title: "Pledge’s rule",
        idea: "Lost in the middle? Counting your turns gets you off an island.",
        steps: &[
            "Start with the count at 0, and walk up the page.",
            "When a wall stops you, turn right and follow it with your left hand.",
            "Add 1 for each quarter turn to the right. Take away 1 for each to the left.",
            "Let go of the wall only when the count is 0, and walk up the page again.",
        ],
        works: "From anywhere inside a flat maze, when the way out is in the outer wall. It escapes the islands that trap a hand on the wall.",
        fails: "When the finish is inside the maze. The rule leads you to the outer wall and then keeps you there.",
        task: "Use Pledge’s rule.",
        legend: "The band is the walk. Each number is the count after a turn; 2/5 is 2 the first time there, and 5 the second.",
    },
    bfs: MethodWords {
        title: "Breadth-first numbering",
        idea: "Spread out from the start like water, and count as you go.",
        steps: &[
            "Write 0 in the start cell.",
            "Write 1 in every empty cell one step from a 0, then 2 beside every 1, and so on.",
            "Stop when the finish has a number.",
            "Walk back from the finish, always to a number one lower.",
        ],
        works: "In every maze that you can see whole. The route that it finds is always a shortest one.",
        fails: "It never fails, but it numbers nearly every cell, even those that lead away from the finish.",
        task: "Number the cells from the start.",
        legend: "Each number is the steps from the start. The white band is a shortest route.",
    },
    two_fronts: MethodWords {
        title: "Two fronts",
        idea: "Number from both ends, and meet in the middle.",
        steps: &[
            "Write 0 in the start cell and, in another colour, 0 in the finish.",
            "Write the 1s round the start, then the 1s round the finish.",
            "Go on in turns with the 2s, the 3s and so on, until the two colours meet.",
            "From the meeting place, walk down the numbers each way.",
        ],
        works: "In every maze that you can see whole. It finds a shortest route, often with fewer numbers than one front needs.",
        fails: "You must know where the finish is, so it is no help to someone inside the maze.",
        task: "Number the cells from both ends.",
        legend: "Light: steps from the start. Darker: steps from the finish. The white band, through the ring, is a shortest route.",
    },
    astar: MethodWords {
        title: "A* search",
        idea: "Look first where the whole trip might be shortest.",
        steps: &[
            "Write 0 in the start cell.",
            "Score each empty cell one step from a number: its steps from the start, plus the steps to the finish if there were no walls.",
            "Write its steps in the cell with the lowest score. Repeat until that cell is the finish.",
            "Walk back from the finish, always to a number one lower.",
        ],
        works: "In every maze that you can see whole. The guess is never too high, so the route is always a shortest one.",
        fails: "Where the route wanders far from the finish, the guess is no help, and it looks at as many cells as breadth-first numbering.",
        task: "Use A* search.",
        legend: "Shaded: examined, with its steps from the start. The white band is a shortest route.",
    },
    flood_fill: MethodWords {
        title: "Flood fill",
        idea: "How a robot mouse solves a maze that it cannot see.",
        steps: &[
            "Suppose that there are no walls but those you have seen.",
            "Number every cell with its steps from the finish.",
            "Step to a lower number. When a new wall stops you, number the cells again.",
            "After the finish, visit any cell of the best possible route that you have not seen, until you have seen them all.",
        ],
        works: "In any flat maze of squares, when you know where the finish is. It ends by proving a shortest route.",
        fails: "It walks a long way to find a short route, and all that renumbering is slow without a computer.",
        task: "Be the robot: use flood fill.",
        legend: "Shaded: visited. Pale walls: never seen. Numbers: steps to the finish. Band: the route.",
    },
};

fn all_tokens(count: usize) -> String {
    if count == 2 { "both tokens".into() } else { format!("all {count} tokens") }
}

pub(super) static TILES: TileWords = TileWords {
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
        "Stairs needs a token that stands on a dot at the end of a ladder.",
        "Search needs a token on a cell with a magnifying glass, whose door faces an empty place, and a tile left to lay. The token stays where it is.",
        "No token may enter a cell that any token has stood on or slid over. Mark used cells lightly in pencil, the starting cells too.",
    ],
    picture_captions: [
        "Slide: go straight, one cell or more. Stop where you like, but never cross a wall.",
        "Stairs: jump from one dot to the other, either way. The cells between are not used.",
        "Search: lay the next tile door to door, with its arrow pointing away from the token.",
    ],
    actions: ["Stairs", "North", "East", "Search", "South", "West"],
    cut_out: "Cut out",
    marker: "marker",
    tile: "tile",
    key_explanation: "Read the table across, row by row. “A 3” means that token A slides three cells, and “A tile 2” that it searches and lays tile 2. A ring in the picture shows where a move ends. The triangle and the square show the moves that bring every token onto them.",
};
