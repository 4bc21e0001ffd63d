//! Lessons in English.

use super::{Caption, Chalking, LessonWords, MethodWords, ProgramWords, Question};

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
        Caption::FrontsTouch { route } => format!("The two colours touch. The route is {}.", steps(route)),
        Caption::Frontier => "Part of the way through. The frontier is in dashed boxes.".into(),
        Caption::StartShaded => "The start is shaded. A dashed box is waiting.".into(),
        Caption::LowestScore { steps, guess } => {
            format!("The lowest score waiting is {steps}+{guess}, so that is next.")
        }
        Caption::ScoresTie { steps, guess } => {
            format!("Scores of {} tie. {steps}+{guess} has the smaller guess, so it is next.", steps + guess)
        }
        Caption::FinishShaded { route, shaded } => {
            format!("The finish is {} away, with {} shaded.", steps(route), cells(shaded))
        }
        Caption::Chalking(rule) => chalking(rule).into(),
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
        Caption::BfsNumbers { numbered, shaded } => {
            format!(
                "On the same maze, breadth-first numbering shades {}. A* shaded {shaded}.",
                cells(numbered)
            )
        }
        Caption::MissesStar { walked } => {
            format!("After {} it is going round again, and has missed the star.", steps(walked))
        }
    }
}

fn chalking(rule: Chalking) -> &'static str {
    match rule {
        Chalking::NewJunction => "A new junction: take the first passage with no dot.",
        Chalking::DeadEnd => "A dead end: turn back.",
        Chalking::OldJunction => "A new passage has led to an old junction: turn back.",
        Chalking::NoDot => "Back at a junction: take the passage with no dot.",
        Chalking::OneDot => "Every passage has dots: take the one with just one.",
    }
}

fn question(question: Question) -> &'static str {
    match question {
        Question::TurnsBack => "How many times do you turn back?",
        Question::StepsWalked => "How many steps do you walk, from cell to cell?",
        Question::ShortestRoute => "How many steps, cell to cell, is the shortest route?",
        Question::DeadEnds => "How many dead ends are there at first?",
        Question::Rounds => "How many rounds of shading do you need?",
        Question::MarkedRoute => "How many steps, cell to cell, is the one-dot route?",
        Question::HighestCount => "What is the highest that your count goes?",
        Question::LastCount => "What is your count as you step into the last cell?",
        Question::CellsNumbered(_) => "How many cells get the number #?",
        Question::HighestFromStart => "What is the highest number in the start’s colour?",
        Question::HighestFromFinish => "What is the highest number in the finish’s colour?",
        Question::StartScore => "What is the score of the start cell?",
        Question::CellsShaded => "How many cells do you shade, with both ends?",
        Question::FirstNumber => "What number does the start cell get at first?",
        Question::StepsToFinish => "After how many steps do you first reach the finish?",
    }
}

const QUEUE: [&str; 2] = [
    "Queue",
    "A waiting line. A cell joins at the back and leaves from the front, so the first in is the first out.",
];
const FRONTIER: [&str; 2] =
    ["Frontier", "The cells that the search has reached, but has not yet gone on from."];

static BFS_PROGRAM: ProgramWords = ProgramWords {
    title: "Breadth-first search as a program",
    terms: &[
        FRONTIER,
        QUEUE,
        [
            "Heuristic",
            "A guess at how far is left to go. This search uses none, so it spreads evenly in every direction.",
        ],
    ],
    lines: &[
        "steps[start] = 0",
        "put the start in the queue",
        "while the queue is not empty:",
        " cell = take the front of the queue",
        " if cell is the finish:",
        "  return steps[cell]",
        " for each next that is one step from cell:",
        "  if next has no steps yet:",
        "   steps[next] = steps[cell] + 1",
        "   put next at the back of the queue",
        "return “no route”",
    ],
    remark: "The queue holds the frontier. Every 1 leaves it before any 2 does, so the first number that a cell gets is its lowest.",
};

static TWO_FRONTS_PROGRAM: ProgramWords = ProgramWords {
    title: "Two fronts as a program",
    terms: &[
        ["Bidirectional search", "The proper name for a search from both ends."],
        FRONTIER,
        QUEUE,
        [
            "Heuristic",
            "A guess at how far is left to go. This search needs none: it saves work by keeping both frontiers small.",
        ],
    ],
    lines: &[
        "steps[start] = 0, and put the start in queue A",
        "steps[finish] = 0, and put the finish in queue B",
        "while neither queue is empty:",
        " queue = A and B in turn",
        " for each cell that is in the queue now:",
        "  take cell from the front of the queue",
        "  for each next that is one step from cell:",
        "   if next was reached from the other end:",
        "    return steps[cell] + 1 + steps[next]",
        "   if next has no steps yet:",
        "    steps[next] = steps[cell] + 1",
        "    put next at the back of the queue",
        "return “no route”",
    ],
    remark: "Each queue holds one frontier. A whole round is done before the other end has its turn, so the first route found is a shortest one.",
};

static ASTAR_PROGRAM: ProgramWords = ProgramWords {
    title: "A* search as a program",
    terms: &[
        FRONTIER,
        [
            "Heuristic",
            "A guess at how far is left to go. Here it is the steps to the finish if there were no walls.",
        ],
        [
            "Admissible",
            "Said of a heuristic that is never too high. With one, A* always finds a shortest route.",
        ],
        [
            "Priority queue",
            "A waiting line from which the lowest score leaves first, however late it joined.",
        ],
    ],
    lines: &[
        "steps[start] = 0",
        "put the start in the queue",
        "while the queue is not empty:",
        " cell = take the one with the lowest steps + guess",
        " if cell is the finish:",
        "  return steps[cell]",
        " for each next that is one step from cell:",
        "  if next has no steps yet, or more than steps[cell] + 1:",
        "   steps[next] = steps[cell] + 1",
        "   put next in the queue",
        "return “no route”",
    ],
    remark: "The priority queue holds the frontier. If every guess were 0, this would be breadth-first search.",
};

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
    program: None,
};

pub(in crate::locale) static WORDS: LessonWords = LessonWords {
    lesson: "Lesson",
    rule: "The rule",
    ends: "The way in shuts behind you. The finish is the last cell inside the maze: stop as soon as you step into it.",
    example: "A worked example",
    when_it_works: "When it works",
    when_it_fails: "When it fails",
    caption,
    question,
    terms_title: "Words to know",
    pseudocode: "Pseudocode",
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
        program: None,
    },
    tremaux: MethodWords {
        title: "Trémaux’s marks",
        idea: "With a piece of chalk you can get out of any maze.",
        steps: &[
            "A junction is a cell with three or more ways, or the start. Make a dot in the mouth of a passage each time you come into or leave a junction by it.",
            "At a new junction, take a passage with no dot. At a dead end, turn back.",
            "If a new passage brings you to a junction that has dots already, turn back.",
            "Otherwise take the passage with the fewest dots. Never take one with two.",
            "If you have a choice, take the first way clockwise from the top: up, right, down, left.",
        ],
        works: "In every maze, loops and all, wherever the finish is. The passages with one dot lead from the start to the finish.",
        fails: "It always finds a route if there is one, but often not the shortest. You must be able to leave marks.",
        task: "Use Trémaux’s marks, and try up, right, down, left.",
        legend: "Shaded: walked. Two dots: a wrong way. One dot, and the white band: the route.",
        program: None,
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
        legend: "The arrows show the walk. Each ringed number is the count after the turn there.",
        program: None,
    },
    bfs: MethodWords {
        title: "Breadth-first numbering",
        idea: "Spread out from the start like water, and count as you go.",
        steps: &[
            "Write 0 in the start cell.",
            "Write 1 in every empty cell one step from a 0, then 2 beside every 1, and so on.",
            "Stop after the round in which the finish gets its number.",
            "Walk back from the finish, always to a number one lower.",
        ],
        works: "In every maze that you can see whole. The route that it finds is always a shortest one.",
        fails: "It never fails, but it numbers nearly every cell, even those that lead away from the finish.",
        task: "Number the cells from the start.",
        legend: "Each number is the steps from the start. The rings are a shortest route; any other as short is right too.",
        program: Some(&BFS_PROGRAM),
    },
    two_fronts: MethodWords {
        title: "Two fronts",
        idea: "Number from both ends, and meet in the middle.",
        steps: &[
            "Write 0 in the start cell and, in another colour, 0 in the finish.",
            "Write 1 in every empty cell one step from the start. Then do the same for the finish.",
            "Go on with the 2s, the 3s and so on, one colour at a time. Stop as soon as either colour ends a number one step from the other.",
            "From where they touch, walk down the numbers each way.",
        ],
        works: "In every maze that you can see whole. It finds a shortest route, often with fewer numbers than one front needs.",
        fails: "You must know where the finish is, so it is no help to someone inside the maze.",
        task: "Number the cells from both ends.",
        legend: "Light: steps from the start. Darker: steps from the finish. The rings are a shortest route; any other as short is right too.",
        program: Some(&TWO_FRONTS_PROGRAM),
    },
    astar: MethodWords {
        title: "A* search",
        idea: "Look first where the whole trip might be shortest.",
        steps: &[
            "A cell’s guess is its steps to the finish if there were no walls. Its score is its steps from the start, plus its guess. Write 0 + the guess in the start cell.",
            "A cell with a score and no shading is waiting. Shade the one with the lowest score. In a tie take the smaller guess, then the cell that is higher on the page, then the one further left.",
            "Unless that was the finish, write steps + guess in each unshaded cell one step from it. A cell that has a score keeps the lower one. Go back to 2.",
            "Walk back from the finish, always to a shaded cell with one step fewer.",
        ],
        works: "In every maze that you can see whole. The guess is never too high, so the route is always a shortest one.",
        fails: "Where the route wanders far from the finish, the guess is no help, and it looks at as many cells as breadth-first numbering.",
        task: "Use A* search.",
        legend: "Each sum is steps + guess. Shaded: examined. Dashed: still waiting. The rings are a shortest route.",
        program: Some(&ASTAR_PROGRAM),
    },
    flood_fill: MethodWords {
        title: "Flood fill",
        idea: "How a robot mouse solves a maze that it cannot see.",
        steps: &[
            "Suppose that the only walls are the edge, and those of the cells that you have stood in.",
            "Number every cell with its steps from the finish.",
            "Step to a lower number: the first of up, right, down, left. If walls block every lower number, number the cells again.",
            "At the finish, number again, and trace the numbers down from the start with a finger. If you pass cells that you have not stood in, number from those and walk to a 0 in the same way. Repeat until you pass none.",
        ],
        works: "In any flat maze of squares, when you know where the finish is. It ends by proving a shortest route.",
        fails: "It walks a long way to find a short route, and all that renumbering is slow without a computer.",
        task: "Be the robot: use flood fill.",
        legend: "Shaded: visited. Pale walls: never seen. Numbers: steps to the finish. Rings: the route.",
        program: None,
    },
};
