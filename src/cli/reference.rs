//! The commands that describe the program: `presets`, `outlines`, `skills`, `plans`, `completions` and `man`.

use std::fmt::Write;

use clap::ArgMatches;
use clap_mangen::Man;
use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_sheets::figure::Topic;
use mazepress_sheets::page::LEVEL_SYMBOLS;
use mazepress_sheets::spec::{OutlineList, PlanList, Preset, PresetList, ReadyPlan, SkillList};
use serde::Serialize;

use super::arguments;
use super::console::emit;
use super::flags::given;

fn wants_json(matches: &ArgMatches) -> bool {
    given::<String>(matches, "format").is_some_and(|format| format.eq_ignore_ascii_case("json"))
}

fn emit_json(list: &impl Serialize) -> Result<()> {
    emit(serde_json::to_string(list).map_err(|cause| Error::internal(cause.to_string()))? + "\n")
}

pub(super) fn outlines(matches: &ArgMatches) -> Result<()> {
    if wants_json(matches) {
        return emit_json(&OutlineList::built_in());
    }
    let mut table = format!("{:<16}Outlines\n", "Topic");
    for topic in Topic::ALL {
        _ = writeln!(
            table,
            "{topic:<16}{}",
            topic.outlines().map(Keyword::name).collect::<Vec<_>>().join(", ")
        );
    }
    emit(table)
}

pub(super) fn skills(matches: &ArgMatches) -> Result<()> {
    let list = SkillList::built_in();
    if wants_json(matches) {
        return emit_json(&list);
    }
    let mut table = format!("{:<13}{:<7}Phrase\n", "Subject", "Ages");
    for skill in list.skills {
        _ = writeln!(
            table,
            "{:<13}{:<7}{}",
            skill.subject,
            format!("{}-{}", skill.ages[0], skill.ages[1]),
            skill.phrase
        );
    }
    emit(table)
}

pub(super) fn plans(matches: &ArgMatches) -> Result<()> {
    let list = PlanList::built_in()?;
    if let Some(name) = given::<String>(matches, "plan") {
        let plan = ReadyPlan::parse(name).map_err(|error| error.at("plan"))?;
        return if wants_json(matches) {
            emit_json(&list.plans[plan.index()].job)
        } else {
            emit(plan.job_file())
        };
    }
    if wants_json(matches) {
        return emit_json(&list);
    }
    let mut table = format!("{:<12}{:<9}Weeks\n", "Plan", "Level");
    for plan in list.plans {
        let subject = |part: &serde_json::Value| {
            let named = |option: &str| Some(format!("{option} {}", part[option].as_str()?));
            part["skill"].as_str().map(String::from).or_else(|| named("pencil")).or_else(|| named("write"))
        };
        let weeks = Vec::from_iter(plan.job["parts"].as_array().into_iter().flatten().filter_map(subject));
        _ = writeln!(
            table,
            "{:<12}{:<9}{}",
            plan.name,
            plan.job["preset"].as_str().unwrap_or_default(),
            weeks.join("; ")
        );
    }
    emit(table)
}

pub(super) fn presets(matches: &ArgMatches) -> Result<()> {
    if wants_json(matches) {
        return emit_json(&PresetList::built_in());
    }
    let mut table =
        String::from("Level  Name     For             Size   Braid  Goal    Effort  Route  Forks  Symbol\n");
    for (preset, symbol) in Preset::built_in().iter().map(|preset| preset.keys()).zip(LEVEL_SYMBOLS) {
        let (level, name, label, size, braid, goal) =
            (preset.level, preset.name, preset.label, preset.size, preset.braid, preset.goal);
        _ = writeln!(
            table,
            "{level:<7}{name:<9}{label:<16}{size:<7}{braid:<7}{goal:<8}{:<8}{:<7}{:<7}{symbol}",
            preset.effort.unwrap_or_default(),
            preset.route.unwrap_or_default(),
            preset.forks.unwrap_or_default()
        );
    }
    emit(table)
}

pub(super) fn completions(matches: &ArgMatches) -> Result<()> {
    let shell = given::<clap_complete::Shell>(matches, "shell")
        .ok_or_else(|| Error::internal("the shell is required"))?;
    let mut script = Vec::new();
    clap_complete::generate(*shell, &mut arguments::command(), "mazepress", &mut script);
    emit(script)
}

/// One page for all the commands, where `clap_mangen` alone would point to a page for each.
pub(super) fn man_page() -> Result<()> {
    let mut program = arguments::command().disable_help_subcommand(true);
    program.build();
    let (front, mut page) = (Man::new(program.clone()), Vec::new());
    front.render_title(&mut page)?;
    front.render_name_section(&mut page)?;
    front.render_synopsis_section(&mut page)?;
    for command in program.get_subcommands() {
        let (man, mut sections) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        page.extend(format!(".SH \"MAZEPRESS {}\"\n", command.get_name().to_uppercase()).bytes());
        page.extend(String::from_utf8_lossy(&sections).replace(".SH ", ".SS ").bytes());
        page.extend(verbatim(command).bytes());
    }
    page.extend(format!(".SH NOTES\n{}", verbatim(&program)).bytes());
    emit(page)
}

fn verbatim(command: &clap::Command) -> String {
    command.get_after_help().map_or(String::new(), |text| {
        format!(".PP\n.nf\n{}\n.fi\n", text.to_string().replace('-', "\\-").replace('\'', "\\(aq"))
    })
}
