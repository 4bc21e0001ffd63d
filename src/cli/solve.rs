//! `solve`.

use std::path::PathBuf;

use clap::ArgMatches;
use mazepress_base::error::{Error, Result};
use mazepress_sheets::read::read_place;
use mazepress_sheets::spec::{Format, OptionId};

use super::console::{counted, emit, say, shown, warn};
use super::destination::Destination;
use super::flags::{GOAL_CELL, given};
use super::inputs::Inputs;
use super::{make, system_paper};
use crate::{Job, MazeFile, Solution};

fn in_words(solution: &Solution, method: &str) -> String {
    let walked = solution.walked();
    match solution.outcome() {
        "solved" => format!(
            "solved by {method}: a route of {}; {walked} walked",
            counted(solution.steps() as u64, "step", "steps")
        ),
        "looped" => format!("looped: {method} goes round without reaching the goal; {walked} walked"),
        "unreachable" => format!("unreachable: no route leads from the start to the goal; {walked} walked"),
        outcome => {
            format!("{outcome}: {method} cannot be used, since {}", solution.reason().unwrap_or_default())
        }
    }
}

/// Gives whether the goal was reached.
pub(super) fn run(matches: &ArgMatches) -> Result<bool> {
    let mut inputs = Inputs::default();
    inputs.fill(None, matches)?;
    let path =
        given::<PathBuf>(matches, "maze").ok_or_else(|| Error::internal("the maze file is required"))?;
    let place = |id: &str, field: &str| {
        given::<String>(matches, id)
            .filter(|text| !text.trim().is_empty())
            .map(|text| read_place(text, field))
            .transpose()
    };
    let (start, goal) = (place("start", "start")?, place(GOAL_CELL, "goal")?);
    let file = MazeFile::read_with_ends(&inputs.read_file(path)?, start, goal)
        .map_err(|error| error.within(shown(path)))?;
    let method = given::<String>(matches, "method")
        .filter(|method| !method.trim().is_empty())
        .map_or("bfs", String::as_str);
    let solution = file.solve(method)?;
    let result = in_words(&solution, solution.method());

    let destination = make::destination(&mut inputs, matches)?;
    let is_named = !matches!(destination, Destination::Unnamed(_));
    let format = inputs.spec.options().format;
    if format == Some(Format::Json) || (format.is_none() && !is_named) {
        warn(file.warnings());
        for option in inputs.spec.options().given().filter(|&option| option != OptionId::Format) {
            say(format_args!("warning: {} has no effect: no worksheet is being made", option.name()));
        }
    }
    match format {
        None if !is_named => emit(result + "\n")?,
        Some(Format::Json) => {
            let json =
                serde_json::to_string(&solution).map_err(|cause| Error::internal(cause.to_string()))? + "\n";
            let destination = if is_named { destination } else { Destination::StandardOutput };
            destination.write(Format::Json, |out| {
                Ok(out.write_all(json.as_bytes()).and_then(|()| out.flush())?)
            })?;
        }
        _ => {
            inputs.use_default_paper()?;
            let job = Job::for_maze_file(&file, method, &inputs.spec, &inputs.settings)?;
            system_paper::warn_if_letter(&inputs.spec);
            make::save(&job, &destination)?;
            say(result);
        }
    }
    Ok(!solution.route().is_empty())
}
