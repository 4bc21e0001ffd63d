//! What a printer says of itself, and whether that is enough for a job.

use ipp::prelude::*;
use mazepress_base::error::Result;
use mazepress_base::geom::MM;
use mazepress_sheets::spec::paper::Paper;

use super::message::values;
use super::printer::failure;
use super::ticket::Ticket;

pub(super) const ATTRIBUTES: [&str; 14] = [
    "copies-supported",
    "document-format-supported",
    "landscape-orientation-requested-preferred",
    "media-default",
    "media-ready",
    "media-supported",
    "orientation-requested-supported",
    "output-bin-default",
    "output-bin-supported",
    "printer-is-accepting-jobs",
    "printer-output-tray",
    "printer-state",
    "printer-state-reasons",
    "sides-supported",
];
/// These numbers are from RFC 8011, sections 5.2.10 and 5.4.11.
pub(super) const LANDSCAPE: i32 = 4;
const REVERSE_LANDSCAPE: &str = "5";
const PROCESSING: &str = "4";
/// A tray with narrower paper than this holds photographs or envelopes.
const NARROWEST_SHEET: f64 = 180.0 * MM;

pub(super) struct Description(pub(super) IppRequestResponse);

impl Description {
    pub(super) fn says(&self, name: &str) -> Vec<String> {
        values(&self.0, DelimiterTag::PrinterAttributes, name)
    }

    /// A printer that lists nothing is given the benefit of the doubt.
    pub(super) fn lacks(&self, attribute: &str, value: &str) -> bool {
        let listed = self.says(attribute);
        !listed.is_empty() && !listed.iter().any(|listed| listed == value)
    }

    pub(super) fn is_accepting(&self) -> bool {
        self.says("printer-is-accepting-jobs") != ["false"]
    }

    pub(super) fn is_printing(&self) -> bool {
        self.says("printer-state") == [PROCESSING]
    }

    pub(super) fn turns_clockwise(&self) -> bool {
        self.says("landscape-orientation-requested-preferred") == [REVERSE_LANDSCAPE]
    }

    /// The default bin's own tray says best which way up the sheets land.
    pub(super) fn stacks_face_up(&self) -> bool {
        let (bins, usual) = (self.says("output-bin-supported"), self.says("output-bin-default").pop());
        let place = bins.iter().position(|bin| Some(bin) == usual.as_ref()).unwrap_or(0);
        let tray = self.says("printer-output-tray").get(place).cloned().unwrap_or_default();
        let bin = usual.or(bins.into_iter().next()).unwrap_or_default();
        let words = [tray, bin, self.says("urf-supported").concat()].concat().to_lowercase();
        let signs = [
            ("stackingorder=firsttolast", false),
            ("stackingorder=lasttofirst", true),
            ("pagedelivery=facedown", false),
            ("pagedelivery=faceup", true),
            ("face-down", false),
            ("face-up", true),
            ("ofu0", true),
        ];
        signs.into_iter().find(|(sign, _)| words.contains(sign)).is_some_and(|(_, is_face_up)| is_face_up)
    }

    fn papers(&self, attribute: &str) -> impl Iterator<Item = (Paper, String)> {
        self.says(attribute).into_iter().filter_map(|name| Some((Paper::from_media_name(&name)?, name)))
    }

    /// Prefers paper that is loaded. Many printers keep the default of the country that they were made for.
    pub(super) fn usual_paper(&self) -> Option<Paper> {
        let default = self.papers("media-default").next().map(|(paper, _)| paper);
        let loaded = self.papers("media-ready").map(|(paper, _)| paper);
        let sheets = loaded.filter(|Paper(size)| size.min_side() >= NARROWEST_SHEET);
        let rank = |paper: &Paper| (Some(*paper) != default, paper.0.max_side() > 300.0 * MM);
        sheets.min_by_key(rank).or(default)
    }

    /// Gives the printer's own name for a size of paper, if it takes that.
    fn media_name(&self, paper: Paper) -> Option<String> {
        let listed: Vec<(Paper, String)> = self.papers("media-supported").collect();
        let sides = |Paper(size): Paper| [size.min_side(), size.max_side()];
        let bound = |prefix: &str| {
            listed.iter().find(|entry| entry.1.starts_with(prefix)).map(|entry| sides(entry.0))
        };
        let is_within = |least: [f64; 2], most: [f64; 2]| (0..2).all(|side| least[side] <= most[side]);
        let is_custom = bound("custom_max").is_some_and(|most| is_within(sides(paper), most))
            && bound("custom_min").is_none_or(|least| is_within(least, sides(paper)));
        let alike = listed.iter().filter(|entry| entry.0.is_like(paper) && !entry.1.starts_with("custom_m"));
        let named = alike.map(|entry| entry.1.clone()).min_by_key(|name| *name != paper.media_name());
        named.or_else(|| (listed.is_empty() || is_custom).then(|| paper.media_name()))
    }

    /// Refuses what would come out cut, on one side or in too few copies. Gives the printer's name for the paper.
    pub(super) fn check(&self, ticket: &Ticket, printer: &str) -> Result<String> {
        if ticket.flip.is_some() && self.lacks("sides-supported", ticket.sides()) {
            return Err(failure(
                format!("the printer at {printer} cannot print on both sides"),
                "Leave out duplex and booklet, or use another printer.",
            ));
        }
        let most =
            self.says("copies-supported").pop().and_then(|range| range.split_once("..")?.1.parse().ok());
        if let Some(most) = most.filter(|&most: &u32| ticket.copies > most.max(1)) {
            return Err(failure(
                format!("the printer at {printer} cannot make {} copies of a job", ticket.copies),
                &format!(
                    "Nothing was printed. Give --copies {} or fewer, and print again for the rest.",
                    most.max(1)
                ),
            ));
        }
        self.media_name(ticket.paper).ok_or_else(|| {
            failure(
                format!("the printer at {printer} does not take {} paper", ticket.paper.spelling()),
                "Nothing was printed. Make the sheets for paper that it has, with --paper, or use another printer.",
            )
        })
    }
}
