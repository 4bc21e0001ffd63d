//! Turkish.

use super::{Locale, Phrase, Punctuation};

pub(super) static LOCALE: Locale = Locale {
    own_name: "Türkçe",
    phrase,
    stories: &super::stories::tr::STORIES,
    skills: &super::skills::tr::WORDS,
    descriptions: &super::descriptions::tr::WORDS,
    weekdays: ["Pazartesi", "Salı", "Çarşamba", "Perşembe", "Cuma", "Cumartesi", "Pazar"],
    months: [
        "Ocak", "Şubat", "Mart", "Nisan", "Mayıs", "Haziran", "Temmuz", "Ağustos", "Eylül", "Ekim", "Kasım",
        "Aralık",
    ],
    date: |day, month, year| format!("{day} {month} {year}"),
    with_weekday: |date, weekday| format!("{date} {weekday}"),
    levels: ["Başlangıç", "Kolay", "Orta", "Zorlayıcı", "Zor", "Uzman", "Usta"],
    punctuation: Punctuation::LATIN,
    lessons: None,
    tiles: None,
};

fn phrase(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Maze => "Labirent",
        Phrase::Mazes => "Labirentler",
        Phrase::TilePuzzle => "Karo bulmacası",
        Phrase::Daily => "Günün labirenti",
        Phrase::Key => "Cevap anahtarı",
        Phrase::Keys => "Cevap anahtarları",
        Phrase::Hint => "İpucu",
        Phrase::Name => "Adı",
        Phrase::Date => "Tarih",
        Phrase::Start => "Başlangıç",
        Phrase::Finish => "Bitiş",
        Phrase::Sheet => "Kâğıt",
        Phrase::Set => "Set",
        Phrase::Round => "Tur",
        Phrase::Part => "Bölüm",
        Phrase::Solution => "Çözüm",
        Phrase::Solutions => "Çözümler",
        Phrase::Contents => "İçindekiler",
        Phrase::SolutionOnPage => "Çözüm #. sayfada",
        Phrase::BelongsTo => "Bu kitabın sahibi",
        Phrase::ToFinish => "Duvarlardan geçmeden başlangıçtan bitişe bir yol çiz.",
        Phrase::ToStar => "Duvarlardan geçmeden başlangıçtan yıldıza bir yol çiz.",
        Phrase::ToPicture => "Duvarlardan geçmeden bir resimden diğerine bir yol çiz.",
        Phrase::FromDot => "Noktadan başla ve çıkışı bul.",
        Phrase::DotToStar => "Noktadan başla ve bir yıldıza ulaş.",
        Phrase::Bridges => "Köprülerin altından geçebilirsin.",
        Phrase::Par => "Hedef # hamle: bir kavşaktan sonrakine gitmek bir hamledir.",
        Phrase::DeadEnds => "Gölgeli: çıkmaz yollar",
        Phrase::SomeDeadEnds => "Bazı çıkmaz yollar",
        Phrase::ShortestRoute => "Noktalı: en kısa yol",
        Phrase::ParRoute => "Noktalı: en az hamleli yol",
        Phrase::LastStretch => "Yolun son kısmı",
        Phrase::Bottleneck => "Her yol buradan geçer",
    }
}
