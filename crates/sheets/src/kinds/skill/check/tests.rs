//! Sound sheets pass, and each way of spoiling one is caught.

use mazepress_mazes::frozen::rng::Rng;
use mazepress_mazes::frozen::skill::{BoxGrid, Check, Family, Path, Skill, SkillPuzzle, SkillRecipe, Tables};

use super::check;

fn fault(skill: &Skill, box_grid: BoxGrid, spoil: impl Fn(&mut SkillPuzzle)) -> &'static str {
    let mut puzzle =
        SkillRecipe { skill: skill.id(), box_grid, skill_level: 3, check: None }.build(skill, "", 1).unwrap();
    assert_eq!(check(skill, box_grid.columns, &puzzle), Ok(()));
    spoil(&mut puzzle);
    check(skill, box_grid.columns, &puzzle).unwrap_err()
}

/// Gives every box off the route this label.
fn flood(label: &str) -> impl Fn(&mut SkillPuzzle) {
    move |puzzle| {
        let off_route = (0..).zip(&mut puzzle.labels).filter(|(cell, _)| !puzzle.route.contains(cell));
        off_route.for_each(|(_, slot)| *slot = Some(label.into()));
    }
}

fn break_route(label: &str) -> impl Fn(&mut SkillPuzzle) {
    move |puzzle| puzzle.labels[puzzle.route[3] as usize] = Some(label.into())
}

#[test]
fn a_spoiled_count_fails() {
    let (skill, box_grid) =
        (Skill::Count { first: 1, last: 12, step: 1 }, BoxGrid { columns: 5, rows: 6, length: 12 });
    assert_eq!(fault(&skill, box_grid, flood("2")), "a box has no next one, or several");
    assert_eq!(fault(&skill, box_grid, break_route("99")), "a box has no next one, or several");
    assert_eq!(fault(&skill, box_grid, |puzzle| puzzle.route.swap(4, 5)), "the key's route is not the way");
}

#[test]
fn a_spoiled_match_fails() {
    let (skill, box_grid) = (Skill::Multiples(7), BoxGrid { columns: 7, rows: 8, length: 18 });
    assert_eq!(fault(&skill, box_grid, flood("14")), "the boxes that fit make a loop");
    assert_eq!(fault(&skill, box_grid, break_route("15")), "the key's route is not the way");
    assert_eq!(fault(&skill, box_grid, break_route("b")), "a label cannot be read");
    assert_eq!(fault(&skill, box_grid, |puzzle| puzzle.dead_ends.clear()), "the key's dead ends are wrong");
    let labels = "7 7 7 1 7 7 1 7 7".split(' ').map(|label| Some(label.into()));
    let mut hook =
        SkillPuzzle { labels: labels.collect(), route: vec![0, 1, 2, 5, 8, 7], ..SkillPuzzle::default() };
    (hook.labels[4], hook.labels[3], hook.labels[6]) = (Some("1".into()), Some("7".into()), Some("1".into()));
    assert_eq!(check(&skill, 3, &hook), Err("two boxes touch only at a corner"));
}

#[test]
fn a_spoiled_quiz_fails() {
    let (skill, box_grid) = (Skill::Times(Tables(0b1_1100_0000)), BoxGrid { columns: 4, rows: 5, length: 8 });
    let all_alike =
        |puzzle: &mut SkillPuzzle| puzzle.paths.iter_mut().for_each(|path| path.answer = "42".into());
    assert_eq!(fault(&skill, box_grid, all_alike), "a question has no right path, or several");
    assert_eq!(fault(&skill, box_grid, break_route("3 + 4")), "a question is no part of the skill");
    let no_choice = |puzzle: &mut SkillPuzzle| {
        let [first, second] = [puzzle.route[0], puzzle.route[1]];
        puzzle.paths.retain(|path| !path.ends.contains(&first) || path.ends.contains(&second));
    };
    assert_eq!(fault(&skill, box_grid, no_choice), "a question has only one way on");
    let crossed = |puzzle: &mut SkillPuzzle| {
        puzzle.paths.extend([[0, 5], [1, 4]].map(|ends| Path::new(ends, "1".into())))
    };
    assert_eq!(fault(&skill, box_grid, crossed), "two paths cross");
}

#[test]
fn a_slip_that_pays_fails() {
    let labels = [Some("1 + 1"), Some("1 + 2"), Some("2 + 2"), None].map(|label| label.map(String::from));
    let paths = [([0, 1], "2"), ([1, 3], "3"), ([0, 2], "1"), ([2, 3], "4"), ([1, 2], "5")];
    let paths = paths.map(|(ends, answer)| Path::new(ends, answer.into())).into();
    let puzzle = SkillPuzzle { labels: labels.into(), route: vec![0, 1, 3], paths, ..SkillPuzzle::default() };
    assert_eq!(check(&Skill::Add(5), 2, &puzzle), Err("a slip rejoins the route further on"));
}

/// A code can name any grid, and not only those that the levels choose.
#[test]
fn every_recipe_that_a_code_may_hold_gives_a_sound_sheet_or_none() {
    let (mut rng, mut built) = (Rng::new(1), 0);
    for seed in 0..120 {
        let (columns, rows) = (2 + rng.below(11), 2 + rng.below(11));
        let length = rows + rng.below(columns * rows / 2);
        let letters: String = (0..length).map(|_| rng.pick(&['a', 'b', 'n', 't'])).collect();
        let skill = match seed % 6 {
            0 => Skill::Count { first: 1, last: length, step: 1 },
            1 => Skill::Spell(letters.into()),
            2 => Skill::Letter('b', None),
            3 => Skill::Multiples(7),
            4 => Skill::Add(20),
            _ => Skill::Times(Tables(0b1_1100_0000)),
        };
        let box_grid = BoxGrid { columns, rows, length };
        let recipe =
            SkillRecipe { skill: skill.id(), box_grid, skill_level: 1 + rng.below(7) as u8, check: None };
        if skill.check().is_ok()
            && recipe.is_possible()
            && let Some(puzzle) = recipe.build(&skill, "", seed)
        {
            assert_eq!(check(&skill, columns, &puzzle), Ok(()), "{skill:?} {box_grid:?}");
            built += 1;
        }
    }
    assert!(built > 60, "{built}");
}

#[test]
fn a_spoiled_quiz_of_any_family_fails() {
    for skill in Family::all().map(|family| Skill::Family(family, None)) {
        let box_grid = BoxGrid { columns: 4, rows: 5, length: 9 };
        let recipe = SkillRecipe { skill: skill.id(), box_grid, skill_level: 5, check: Some(Check::Number) };
        let sound = recipe.build(&skill, "", 1).unwrap();
        let spoilt = |spoil: &dyn Fn(&mut SkillPuzzle)| {
            let mut puzzle = sound.clone();
            spoil(&mut puzzle);
            check(&skill, 4, &puzzle)
        };
        assert_eq!(spoilt(&|_| {}), Ok(()), "{skill:?}");
        let swapped = |puzzle: &mut SkillPuzzle| {
            let first = puzzle.paths.iter().position(|path| path.ends[0] == puzzle.route[0]).unwrap();
            let ways = puzzle.paths[first..]
                .iter_mut()
                .take_while(|path| path.ends[0] == puzzle.route[0])
                .collect::<Vec<_>>();
            let answers: Vec<String> = ways.iter().map(|path| path.answer.clone()).collect();
            ways.into_iter()
                .zip(answers.into_iter().cycle().skip(1))
                .for_each(|(path, answer)| path.answer = answer);
        };
        assert_eq!(spoilt(&swapped), Err("the key's route is not the way"), "{skill:?}");
        assert_eq!(
            spoilt(&|puzzle| puzzle.paths.iter_mut().for_each(|path| path.mistake = None)),
            Err("the key names a mistake wrongly")
        );
        let misspelt =
            |puzzle: &mut SkillPuzzle| puzzle.one_way.iter_mut().for_each(|one_way| one_way.word.push('2'));
        assert_eq!(spoilt(&misspelt), Err("the route does not spell its word"));
    }
}
