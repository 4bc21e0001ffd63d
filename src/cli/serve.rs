//! `serve`: its flags, as a checked configuration.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use clap::{ArgAction, ArgMatches, Command, value_parser};
use mazepress_base::error::Result;
use mazepress_base::limits::{Limits, MOST_SHEETS};
use mazepress_base::message::Quoted;

use super::console::say;
use super::flags::{all_given, flag, font, given, switch};
use super::inputs::Inputs;
use crate::cli::messages::CommandError;
use crate::server::{self, Config};

const USUAL_ADDRESS: &str = "127.0.0.1:8080";
/// Each design costs a survey before the first byte, so a server takes fewer than the command line.
const MOST_DESIGNS: u64 = 200;
const MOST_PIXELS: u64 = 40_000_000;
/// With less than the least of these, the process itself would leave no room for a sheet.
const MEMORY: std::ops::RangeInclusive<u64> = 64_000_000..=1_000_000_000_000;

/// A whole number with a unit, such as `8MiB`. Only `kB`, `MB` and `GB` count in thousands.
fn bytes(text: &str) -> Option<u64> {
    let lower = text.trim().to_lowercase();
    let (number, unit) = lower.split_at(lower.find(|c: char| !c.is_ascii_digit()).unwrap_or(lower.len()));
    let unit: Option<u64> = match unit.trim() {
        "" | "b" => Some(1),
        "k" | "kib" => Some(1 << 10),
        "m" | "mib" => Some(1 << 20),
        "g" | "gib" => Some(1 << 30),
        "kb" => Some(1_000),
        "mb" => Some(1_000_000),
        "gb" => Some(1_000_000_000),
        _ => None,
    };
    number.parse::<u64>().ok()?.checked_mul(unit?)
}

fn memory_size(text: &str) -> Result<u64, String> {
    bytes(text)
        .filter(|size| MEMORY.contains(size))
        .ok_or_else(|| "give a size from 64MB to 1000GB with its unit, such as 512MB or 2GB".into())
}

fn body_size(text: &str) -> Result<u64, String> {
    bytes(text)
        .filter(|size| (1..=Limits::FILE_BYTES as u64).contains(size))
        .ok_or_else(|| "give a size of at most 32MiB, such as 8MiB or 500kB".into())
}

pub(super) fn command() -> Command {
    let number = |name, help, default: &'static str, most: u64| {
        flag(name, help)
            .value_name("N")
            .default_value(default)
            .value_parser(value_parser!(u64).range(1..=most))
    };
    let flags = [
        flag("bind", "The address to listen on; port 0 takes a free one")
            .value_name("ADDRESS")
            .default_value(USUAL_ADDRESS),
        switch("open", "Open the teacher's page in the browser").value_parser(BoolishValueParser::new()),
        flag("workers", "Jobs worked on at once [default: the number of cores]")
            .value_name("N")
            .value_parser(value_parser!(u64).range(1..=1024)),
        flag("queue", "Requests that may wait for a worker; more get 503")
            .value_name("N")
            .default_value("256")
            .value_parser(value_parser!(u64).range(0..=4096)),
        flag("cors_origin", "An origin whose pages may call the API, or *; may be repeated")
            .value_name("URL")
            .action(ArgAction::Append)
            .value_delimiter(','),
        font(),
        number("stall_timeout", "Seconds that a client may send or take nothing", "30", 3600)
            .value_name("SECONDS"),
        number("max_cells", "The most cells in a maze", "40000", Limits::default().cells),
        number("max_sheets", "The most sheets in a job", "5000", MOST_SHEETS.into()),
        number("max_total_cells", "The most cells in a job", "5000000", u64::MAX >> 20),
        number("max_total_pixels", "The most pixels in a job's images", "2000000000", u64::MAX >> 20),
        flag("max_body", "The largest request body")
            .value_name("SIZE")
            .default_value("8MiB")
            .value_parser(body_size),
        flag("max_memory", "The memory that the server keeps within; requests wait for their share of it")
            .value_name("SIZE")
            .default_value("512MB")
            .value_parser(memory_size),
    ];
    let with_variable = |arg: clap::Arg| {
        let name = format!("MAZEPRESS_{}", arg.get_id().as_str().to_uppercase());
        arg.env(name).hide_env_values(true)
    };
    Command::new("serve").about("Serve the teacher's page and the HTTP API").args(flags.map(with_variable))
}

/// As a browser sends it: a scheme and a host, with nothing after.
fn origin(text: &str) -> Result<String> {
    let origin = text.trim().trim_end_matches('/').to_lowercase();
    let host = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
    let is_host = |host: &str| {
        !host.is_empty() && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:[]".contains(&byte))
    };
    if origin == "*" || (host.is_some_and(is_host) && origin.parse::<actix_web::http::Uri>().is_ok()) {
        return Ok(origin);
    }
    Err(CommandError::NotAnOrigin { text: Quoted::new(text) }.at("cors_origin"))
}

pub(super) fn run(matches: &ArgMatches) -> Result<()> {
    let number = |name: &str| given::<u64>(matches, name).copied().unwrap_or_default();
    let mut inputs = Inputs::default();
    all_given::<PathBuf>(matches, "font").try_for_each(|path| inputs.add_font(path))?;
    let mut settings = inputs.settings;
    let mut limits = Limits::default();
    (limits.cells, limits.total_cells) = (number("max_cells"), number("max_total_cells"));
    (limits.pixels, limits.total_pixels) = (MOST_PIXELS, number("max_total_pixels"));
    (limits.sheets, limits.designs) = (number("max_sheets"), MOST_DESIGNS);
    settings.set_limits(limits)?;
    let config = Config {
        workers: given::<u64>(matches, "workers").map_or_else(
            || std::thread::available_parallelism().map_or(1, usize::from),
            |&workers| workers as usize,
        ),
        queue: number("queue") as usize,
        origins: all_given::<String>(matches, "cors_origin")
            .filter(|text| !text.trim().is_empty())
            .map(|text| origin(text))
            .collect::<Result<_>>()?,
        stall_timeout: Duration::from_secs(number("stall_timeout")),
        max_memory: usize::try_from(number("max_memory")).unwrap_or(usize::MAX / 8),
        max_body: number("max_body") as usize,
        settings,
    };
    let address = given::<String>(matches, "bind").map_or("", |address| address.trim());
    server::run(address, config, |address| {
        say(format_args!("listening on http://{address}"));
        if matches.get_flag("open") {
            std::thread::spawn(move || open_browser(address));
        }
    })
}

/// Some browsers do not return until they are closed, so this needs a thread of its own.
fn open_browser(mut address: SocketAddr) {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    say("Opening the page in your browser. Press Ctrl+C here, or close this window, to stop mazepress.");
    if open::that(format!("http://{address}/")).is_err() {
        say(format_args!("warning: no browser could be opened. Open http://{address}/ in one."));
    }
}

/// Gives the command that a double click stands for. Its window would close on an error, so a busy port is avoided.
#[cfg(windows)]
pub(super) fn on_double_click() -> Option<[&'static str; 5]> {
    (std::env::args_os().len() == 1 && mousetrap::started_by_explorer()).then(|| {
        let address = std::net::TcpListener::bind(USUAL_ADDRESS).map_or("127.0.0.1:0", |_| USUAL_ADDRESS);
        ["mazepress", "serve", "--open", "--bind", address]
    })
}
