//! The words that people put above a list and its columns.

/// Each line is one meaning. Two words of one meaning side by side are a pair to learn, and no header.
const COLUMNS: &str = "
    front 正面
    back 背面 反面
    word words 单词 單詞 單字 词语 詞語 生词 生詞 词 詞
    vocabulary 词汇 詞彙
    phrase 短语 短語 词组 詞組 片語
    term 术语 術語
    english en 英文 英语 英語
    chinese zh cn mandarin 中文 汉语 漢語
    japanese 日语 日語 日文 日本語
    korean 韩语 韓語 韩文 韓文
    french 法语 法語
    german 德语 德語
    spanish 西班牙语 西班牙語
    character characters hanzi 汉字 漢字 生字 字
    pinyin 拼音
    meaning meanings 意思 含义 含義 词义 詞義 释义 釋義
    definition 定义 定義 解释 解釋
    translation 翻译 翻譯 译文 譯文
    question q problem 问题 問題 题目 題目
    answer a 答案
    expression sum 算式
    result product 结果 結果 得数 得數
";

/// Columns that are no side of a pair.
const ASIDES: &str = "
    # no nr number id index 序号 序號 编号 編號 题号 題號
    unit lesson chapter page level grade 单元 單元 课 課 页码 頁碼 年级 年級
    phonetic phonetics pronunciation ipa 音标 音標 发音 發音
    pos type partofspeech 词性 詞性
    tags tag note notes example examples 标签 標籤 备注 備註 例句
";

const TITLES: [&str; 12] = [
    "unit ",
    "lesson ",
    "chapter ",
    "module ",
    "word list",
    "vocabulary",
    "单元",
    "單元",
    "词表",
    "詞表",
    "词汇表",
    "年级",
];

fn key(cell: &str) -> String {
    let bare = cell.split(['(', '（']).next().unwrap_or_default().to_lowercase();
    bare.chars().filter(|&c| c.is_alphanumeric() || c == '#').collect()
}

fn line_of(words: &str, key: &str) -> Option<usize> {
    words.lines().position(|line| line.split_whitespace().any(|word| word == key))
}

/// A number that two headings share if they mean the same. "English word" and 中文释义 are headings too.
pub(super) fn meaning(cell: &str) -> Option<usize> {
    let key = key(cell);
    let whole = |key: &str| line_of(COLUMNS, key).or_else(|| Some(100 + line_of(ASIDES, key)?));
    let is_long = |part: &str| part.len() > 3;
    let joined = || {
        let parts = key.char_indices().map(|(at, _)| key.split_at(at));
        parts.filter(|(a, b)| is_long(a) && is_long(b)).find_map(|(a, b)| whole(b).and(whole(a)))
    };
    whole(&key).or_else(joined)
}

pub(super) fn is_aside(cell: &str) -> bool {
    line_of(ASIDES, &key(cell)).is_some()
}

/// Such as "Unit 3" or 第三单元, which a typed list may have split in two.
pub(super) fn is_title(text: &str) -> bool {
    let text = text.to_lowercase();
    let has_number =
        text.contains(|c: char| c.is_ascii_digit() || "一二三四五六七八九十".contains(c));
    has_number && TITLES.iter().any(|word| text.contains(word))
}
