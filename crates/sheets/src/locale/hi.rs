//! Hindi.

use super::{Locale, Phrase, Punctuation};

pub(super) static LOCALE: Locale = Locale {
    own_name: "हिन्दी",
    phrase,
    stories: &super::stories::hi::STORIES,
    skills: &super::skills::hi::WORDS,
    descriptions: &super::descriptions::hi::WORDS,
    weekdays: ["सोमवार", "मंगलवार", "बुधवार", "गुरुवार", "शुक्रवार", "शनिवार", "रविवार"],
    months: ["जनवरी", "फ़रवरी", "मार्च", "अप्रैल", "मई", "जून", "जुलाई", "अगस्त", "सितंबर", "अक्टूबर", "नवंबर", "दिसंबर"],
    date: |day, month, year| format!("{day} {month} {year}"),
    with_weekday: |date, weekday| format!("{weekday}, {date}"),
    levels: ["शुरुआती", "आसान", "मध्यम", "पेचीदा", "कठिन", "विशेषज्ञ", "उस्ताद"],
    punctuation: Punctuation::LATIN,
    lessons: None,
    tiles: None,
};

fn phrase(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Maze => "भूलभुलैया",
        Phrase::Mazes => "भूलभुलैयाँ",
        Phrase::TilePuzzle => "टाइल पहेली",
        Phrase::Daily => "आज की भूलभुलैया",
        Phrase::Key => "उत्तर",
        Phrase::Keys => "उत्तरमाला",
        Phrase::Hint => "संकेत",
        Phrase::Name => "नाम",
        Phrase::Date => "दिनांक",
        Phrase::Start => "शुरुआत",
        Phrase::Finish => "मंज़िल",
        Phrase::Sheet => "पत्रक",
        Phrase::Set => "सेट",
        Phrase::Round => "दौर",
        Phrase::Part => "भाग",
        Phrase::Solution => "हल",
        Phrase::Solutions => "उत्तरमाला",
        Phrase::Contents => "विषय-सूची",
        Phrase::SolutionOnPage => "हल पृष्ठ # पर",
        Phrase::BelongsTo => "मेरी किताब, मेरा नाम",
        Phrase::ToFinish => "दीवार पार किए बिना शुरुआत से मंज़िल तक रेखा खींचो।",
        Phrase::ToStar => "दीवार पार किए बिना शुरुआत से तारे तक रेखा खींचो।",
        Phrase::ToPicture => "दीवार पार किए बिना एक चित्र से दूसरे तक रेखा खींचो।",
        Phrase::FromDot => "बिंदु से शुरू करो और बाहर का रास्ता ढूँढ़ो।",
        Phrase::DotToStar => "बिंदु से शुरू करो और किसी तारे तक पहुँचो।",
        Phrase::Bridges => "पुलों के नीचे से जाने की छूट है।",
        Phrase::Par => "लक्ष्य # चाल का है: एक चौराहे से अगले तक जाना एक चाल है।",
        Phrase::DeadEnds => "छायांकित: बंद रास्ते",
        Phrase::SomeDeadEnds => "कुछ बंद रास्ते",
        Phrase::ShortestRoute => "बिंदुदार: सबसे छोटा रास्ता",
        Phrase::ParRoute => "बिंदुदार: सबसे कम चालों का रास्ता",
        Phrase::LastStretch => "रास्ते का आख़िरी हिस्सा",
        Phrase::Bottleneck => "हर रास्ता यहाँ से गुज़रता है",
    }
}
