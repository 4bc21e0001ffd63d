//! Makes a named sheet for each pupil of a class list, and prints a register of their pages and codes.
//!
//!     cargo run --example class_set -- class.pdf

use std::error::Error;
use std::fs::File;

use mazepress::{Job, Level, PaperSize, Roster, Spec, Theme};

const CLASS: &str = "First name,Surname,Level\nAda,Marsh,tricky\nŁukasz,Nowak,\nZoë,Okafor,starter\n";

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "class.pdf".into());

    let roster = Roster::read(CLASS.as_bytes())?;
    let mut spec = Spec::new();
    spec.add_roster(&roster)?.set_preset(Level::Easy).set_theme(Theme::Penguin);
    spec.set_paper(PaperSize::Letter).set_keys_per_page(4)?;

    let job = Job::new(&spec)?;
    job.write(File::create(&path)?)?;
    for warning in roster.warnings().iter().chain(&job.warnings()) {
        eprintln!("warning: {warning}");
    }

    for sheet in job.sheets() {
        let sheet = sheet?;
        if let (Some(name), Some(page), Some(code)) = (sheet.name(), sheet.page(), sheet.code()) {
            println!("{name:<14} page {page}  {code}");
        }
    }
    println!("{path} has {} pages.", job.pages());
    Ok(())
}
