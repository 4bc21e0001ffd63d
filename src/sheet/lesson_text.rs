//! What the lessons say. They are in English only.

use crate::solve::Method;

pub(crate) struct LessonText {
    pub(crate) title: &'static str,
    pub(super) idea: &'static str,
    pub(super) steps: &'static [&'static str],
    pub(super) works: &'static str,
    pub(super) fails: &'static str,
    /// Added to the instruction of a practice maze.
    pub(super) task: &'static str,
    pub(super) legend: &'static str,
}

pub(crate) const COMPARE_TITLE: &str = "Nine ways to solve a maze";

pub(super) const SUITS: [&str; 4] = [
    "On paper: dead-end filling. You can see the whole maze, and shading never sends you wrong.",
    "In a hedge maze: a hand on the wall if the exit is at the edge; Trémaux’s marks, with chalk, if it may not be.",
    "For a robot: flood fill, which learns the walls as it meets them. With only a compass, Pledge.",
    "For a program: breadth-first numbering is the simplest. A* and two fronts often look at fewer cells.",
];

pub(super) const PENCIL_TIPS: [&str; 4] = [
    "Work back from the finish. The way is often clearer from that end.",
    "At a fork, look ahead with your eyes before you move your pencil.",
    "Find a bottleneck that every route must pass, and solve the two halves one at a time.",
    "If it stops being fun, drop a level. Come back to this one another day.",
];

const HAND_WORKS: &str = "In any maze with no loops, and in any flat maze whose start and finish are both in the outer wall. You need no map and no memory.";
const HAND_FAILS: &str = "When a loop runs right round the finish or the start. The walls inside the loop are an island, and your hand cannot cross to or from it.";
const HAND_LEGEND: &str = "The dotted line hugs the wall, into dead ends and out again.";

pub(crate) fn of(method: Method) -> LessonText {
    match method {
        Method::LeftHand => LessonText {
            title: "The left-hand rule",
            idea: "A way out that works even in the dark.",
            steps: &[
                "Step in, and put your left hand on the wall.",
                "Walk on, and never lift your hand.",
                "At a dead end, follow the wall round and come out again.",
                "Keep going until you reach the finish.",
            ],
            works: HAND_WORKS,
            fails: HAND_FAILS,
            task: "Keep your left hand on the wall.",
            legend: HAND_LEGEND,
        },
        Method::RightHand => LessonText {
            title: "The right-hand rule",
            steps: &[
                "Step in, and put your right hand on the wall.",
                "Walk on, and never lift your hand.",
                "At a dead end, follow the wall round and come out again.",
                "Keep going until you reach the finish.",
            ],
            task: "Keep your right hand on the wall.",
            ..of(Method::LeftHand)
        },
        Method::DeadEndFilling => LessonText {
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
        Method::Tremaux => LessonText {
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
        Method::Pledge => LessonText {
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
        Method::Bfs => LessonText {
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
        Method::TwoFronts => LessonText {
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
        Method::Astar => LessonText {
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
        Method::FloodFill => LessonText {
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
    }
}
