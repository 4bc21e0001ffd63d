//! Simplified Chinese. Every character is in GB 2312.

use super::{Locale, Phrase, Punctuation};

pub(super) static LOCALE: Locale = Locale {
    own_name: "中文",
    phrase,
    stories: &super::stories::zh::STORIES,
    skills: &super::skills::zh::WORDS,
    descriptions: &super::descriptions::zh::WORDS,
    weekdays: ["星期一", "星期二", "星期三", "星期四", "星期五", "星期六", "星期日"],
    months: ["1月", "2月", "3月", "4月", "5月", "6月", "7月", "8月", "9月", "10月", "11月", "12月"],
    date: |day, month, year| format!("{year}年{month}{day}日"),
    with_weekday: |date, weekday| format!("{date}{weekday}"),
    levels: ["入门", "简单", "中等", "较难", "困难", "专家", "大师"],
    punctuation: Punctuation::CHINESE,
    lessons: None,
    tiles: None,
};

fn phrase(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Maze => "迷宫",
        Phrase::Mazes => "迷宫",
        Phrase::TilePuzzle => "方块拼图",
        Phrase::Daily => "每日迷宫",
        Phrase::Key => "答案",
        Phrase::Keys => "参考答案",
        Phrase::Hint => "提示",
        Phrase::Name => "姓名",
        Phrase::Date => "日期",
        Phrase::Start => "起点",
        Phrase::Finish => "终点",
        Phrase::Sheet => "练习",
        Phrase::Set => "套号",
        Phrase::Round => "轮次",
        Phrase::Part => "单元",
        Phrase::Solution => "答案",
        Phrase::Solutions => "参考答案",
        Phrase::Contents => "目录",
        Phrase::SolutionOnPage => "答案见第#页",
        Phrase::BelongsTo => "这本书的小主人是",
        Phrase::ToFinish => "从起点画线走到终点，不能穿墙。",
        Phrase::ToStar => "从起点画线走到星星那里，不能穿墙。",
        Phrase::ToPicture => "画一条线把两个图案连起来，不能穿墙。",
        Phrase::FromDot => "从圆点出发，找到出口。",
        Phrase::DotToStar => "从圆点出发，走到一颗星星那里。",
        Phrase::Bridges => "可以从桥下穿过。",
        Phrase::Par => "目标是#步：从一个路口走到下一个路口算一步。",
        Phrase::DeadEnds => "阴影：死路",
        Phrase::SomeDeadEnds => "部分死路",
        Phrase::ShortestRoute => "虚线：一条最短路线",
        Phrase::ParRoute => "虚线：一条步数最少的路线",
        Phrase::LastStretch => "最后一段路",
        Phrase::Bottleneck => "每条路线都经过这里",
    }
}
