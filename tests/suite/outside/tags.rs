//! Other programs check the tags, and read the words.

use serde_json::json;

use crate::class_sets::NAMES;
use crate::support::program::{Folder, Outcome};
use crate::support::{choices, make};

#[test]
#[ignore = "needs veraPDF"]
fn verapdf_passes_every_kind_of_page_as_pdf_ua_and_fails_an_untagged_one() {
    let mut requests: Vec<String> = [
        "",
        "count=70&preset=starter&per_page=9&keys_per_page=9",
        "outline=cat&key_style=hint&link=https://example.org&colour=true",
        "word=Zoë&weave=1&large_print=true",
        "secret=well done&look=classic&page_numbers=true",
        "booklet=true&cover=true&count=5&preset=easy",
        "duplex=true&cover=true&title=",
        "bare=true&grid=circle&background=ffee99",
        "hide=title,name,date,instructions",
        "daily=2027-01-04",
        "skill=times 6 7&keys_per_page=4",
        "skill=equals 1/2",
        "skill=count 1-20",
        "tile_puzzle=small",
        "tile_puzzle=full&language=pl&hide=title",
        "lesson=astar&preset=hard&language=it",
        "book=interior&tagged=true&count=3",
    ]
    .map(String::from)
    .into();
    requests.extend(choices("lesson").iter().map(|lesson| format!("lesson={lesson}")));
    let pupils: Vec<_> =
        choices("language").iter().map(|own| json!({"name": "Al 🐸", "language": own})).collect();
    requests
        .push(json!({"pupils": pupils, "preset": "easy", "title": "{name}", "footer": "Oak"}).to_string());
    requests.push(json!({"pupils": NAMES, "phrases": {"start": "Dechrau", "tag": "cy"}}).to_string());
    requests
        .push(json!({"pupils": ["శ్రీనివాస్", "ನಂದಿನಿ", "അഞ്ജലി", "නිමාලි", "សុខា", "အောင်", "佐藤 ゆい"]}).to_string());
    requests.push("tagged=false".into());
    let folder = Folder::new();
    requests
        .iter()
        .enumerate()
        .for_each(|(index, request)| _ = folder.write(&format!("{index}.pdf"), make(request)));
    let report = Outcome::of(&mut folder.command("verapdf", "--flavour ua1 --format text -v .")).text();
    for (index, request) in requests.iter().enumerate() {
        let line = report
            .lines()
            .find(|line| line.contains(&format!("/{index}.pdf")))
            .unwrap_or_else(|| panic!("{report}"));
        assert_eq!(line.starts_with("PASS"), request != "tagged=false", "{request}: {report}");
    }
}

#[test]
#[ignore = "needs pdfminer.six"]
fn pdfminer_reads_a_space_as_a_space() {
    let pack = json!({"cover": true, "title": "Our big pack", "pupils": ["محمد علي"], "parts": [{"title": "Warm up"}, {"title": "Big stretch"}]});
    let text = Folder::new().write("a.pdf", make(&pack.to_string())).tool("pdf2txt.py", "a.pdf");
    assert!(
        text.contains("Our big pack") && text.contains("Warm up") && !text.contains('\u{2068}'),
        "{text}"
    );
}
