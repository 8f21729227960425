//! Word lists as people really keep them.

use std::io::{Cursor, Write};

use llk_text::Language;
use llk_workshop::{Fault, ListFile, Preview, Reading, Table, WordList};
use rust_xlsxwriter::{Formula, Workbook};

const CLEAN: [[&str; 2]; 3] = [["apple", "苹果"], ["ice cream", "冰淇淋"], ["cat", "猫"]];

fn preview(bytes: impl AsRef<[u8]>) -> Result<Preview, Fault> {
    let preview = Preview::of(bytes.as_ref(), &Reading::default());
    preview.fault.clone().map_or(Ok(preview), Err)
}

fn pairs(text: &str) -> Vec<[String; 2]> {
    preview(text).unwrap_or_else(|fault| panic!("{text}: {fault}")).pairs
}

fn notes(preview: &Preview) -> String {
    preview.warnings.iter().chain(&preview.notes).map(|note| note.text(Language::English)).collect()
}

#[test]
fn tables_read_the_same_under_any_title_header_and_numbering() {
    let tables = [
        "apple,苹果\nice cream,冰淇淋\ncat,猫",
        "English,中文\napple,苹果\nice cream,冰淇淋\ncat,猫\n",
        "Front,Back\n\napple, 苹果\n,\n ice  cream ,冰淇淋\ncat,猫\n,\n,",
        "Food and pets,,\n,,\nNo.,Word,Meaning\n1,apple,苹果\n2,ice cream,冰淇淋\n3,cat,猫\n4,,\n5,,",
        "三年级上册 单词表\n序号,英文单词,中文释义\n1.,apple,苹果\n2.,ice cream,冰淇淋\n3.,cat,猫",
        "1,apple,苹果\n2,ice cream,冰淇淋\n1,cat,猫",
        ",Things,Ours\n1,apple,苹果\n2,ice cream,冰淇淋\n3,cat,猫\n",
        "Fruit,Translation\napple,苹果\nice cream,冰淇淋\ncat,猫",
        ",,apple,,苹果\n,,ice cream,,冰淇淋\n,,cat,,猫",
        "单词,音标,词性,释义\napple,/ˈæpl/,n.,苹果\nice cream,,n.,冰淇淋\ncat,/kæt/,n.,猫",
        "apple,[ˈæpl],苹果\nice cream,[aɪs],冰淇淋\ncat,[kæt],猫",
        "Unit 1,\nWord,Meaning\napple,苹果\nUnit 2,\nWord,Meaning\nice cream,冰淇淋\ncat,猫",
        "Class 3,Name:\nWord,Meaning\napple,苹果\nice cream,冰淇淋\ncat,猫",
        "\"apple\",\"苹果\"\n\"ice\ncream\",\"冰淇淋\"\n\"cat\",\"猫\"",
        "1. apple,苹果\n2. ice cream,冰淇淋\n3. cat,猫",
    ];
    for table in tables {
        for (separator, end) in [(",", "\n"), (";", "\r\n"), ("\t", "\r")] {
            let text = table.replace(',', separator).replace('\n', end);
            assert_eq!(pairs(&text), CLEAN, "{text}");
            assert_eq!(preview(&text).unwrap().warnings, [], "{text}");
        }
    }
    assert_eq!(pairs("sep=|\napple|苹果\nice cream|冰淇淋\ncat|猫"), CLEAN);
    assert_eq!(preview(tables[3]).unwrap().title, "Food and pets");
}

#[test]
fn typed_lists_read_the_same() {
    for sign in [" ", "", "=", " = ", " - ", "：", ": ", "，", "　", " → ", "   ", "——"] {
        for (title, numbers) in [
            ("", ["", "", ""]),
            ("Unit 1\n", ["1. ", "2、", "(3) "]),
            ("第一单元 单词\n", ["1 ", "2 ", "3 "]),
        ] {
            let lines = CLEAN.iter().zip(numbers).map(|([a, b], n)| format!("{n}{a}{sign}{b}\n"));
            let text = title.to_owned() + &lines.collect::<String>();
            if sign == " " || numbers[0] != "1 " {
                assert_eq!(pairs(&text), CLEAN, "{text}");
            }
        }
    }
    assert_eq!(pairs("apple\t苹果\nice cream\t冰淇淋\ncat = 猫"), CLEAN);
    assert_eq!(
        pairs("7×8=56\n1.5 + 1 = 2.5\n9 - 2 = 7"),
        [["7×8", "56"], ["1.5 + 1", "2.5"], ["9 - 2", "7"]]
    );
    assert_eq!(pairs("7 × 8 56\n6 × 7 42"), [["7 × 8", "56"], ["6 × 7", "42"]]);
    assert_eq!(pairs("cat 猫,小猫\nT-shirt T恤"), [["cat", "猫,小猫"], ["T-shirt", "T恤"]]);
    assert_eq!(pairs("山 shān\n水 shuǐ"), [["山", "shān"], ["水", "shuǐ"]]);
    assert_eq!(pairs("dog perro\ncat gato"), [["dog", "perro"], ["cat", "gato"]]);
}

#[test]
fn what_only_looks_like_a_header_a_number_or_markup_is_a_word() {
    for text in [
        "word,单词\ncat,猫\ndog,狗",
        "cat,猫\nEnglish,英语\nquestion,问题",
        "1,one\n2,two\n3,three",
        "7×8,56\n6×7,42\n2×3,6",
        "<b>,bold\n=A1+1,&amp;\n#tag,{ $n }",
        "\"hi,你好\ncat,猫",
    ] {
        let written: Vec<Vec<_>> = text.lines().map(|line| line.split(',').collect()).collect();
        assert_eq!(pairs(text).iter().map(|it| it.to_vec()).collect::<Vec<_>>(), written);
    }
    assert_eq!(pairs("big,大;巨大\nsmall,小;微小"), [["big", "大;巨大"], ["small", "小;微小"]]);
    assert_eq!(pairs("big;大,巨大\nsmall;小,微小"), [["big", "大,巨大"], ["small", "小,微小"]]);
    assert_eq!(pairs("a\u{1b}[2J,b\nc,d")[0][0], "a [2J");
}

#[test]
fn anki_exports_give_the_text_of_their_first_two_fields() {
    let export = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\
        \"a#1\"\tBasic\tEnglish\t<b>apple</b>[sound:a.mp3]\t苹果\tfruit\n\
        b2\tBasic\tEnglish\tice&nbsp;cream\t\"<div class=\"\"x\"\">冰淇淋</div>\"\t\n\
        c3\tBasic\tEnglish\tcat<br>\t猫<img src=cat.jpg>\tpets\n";
    assert_eq!(pairs(export), CLEAN);
    assert_eq!(pairs("#separator:Semicolon\n#html:false\n<b>;a < b"), [["<b>", "a < b"]]);
}

#[test]
fn encodings_read_the_same() {
    let text = "单词\t意思\r\napple\t苹果\r\nice cream\t冰淇淋\r\ncat\t猫\r\n";
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &utf16, &encoding_rs::GBK.encode(text).0] {
        assert_eq!(preview(bytes).unwrap().pairs, CLEAN);
    }
}

#[test]
fn a_workbook_gives_what_its_first_visible_list_shows() {
    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, "A cover page").unwrap();
    book.add_worksheet().set_hidden(true).write_row(0, 0, ["secret", "秘密"]).unwrap();
    let sheet = book.add_worksheet().set_name("Week 1").unwrap();
    sheet.merge_range(0, 1, 0, 3, "Sums", &Default::default()).unwrap();
    sheet.write_row(2, 1, ["序号", "题目", "答案"]).unwrap();
    sheet
        .write_column(3, 1, [1, 2, 3])
        .unwrap()
        .write_column(3, 2, ["7×8", "0.1+0.2", "2×3"])
        .unwrap();
    sheet.write(3, 3, 56).unwrap().write(4, 3, 0.1 + 0.2).unwrap();
    sheet.write(5, 3, Formula::new("=2*3").set_result("6")).unwrap();
    sheet.write(1_048_575, 16_383, "stray").unwrap();
    book.add_worksheet().write_row(0, 0, ["cat", "猫"]).unwrap();
    let bytes = book.save_to_buffer().unwrap();
    let read = preview(&bytes).unwrap();
    assert_eq!(read.pairs, [["7×8", "56"], ["0.1+0.2", "0.3"], ["2×3", "6"]]);
    assert!(read.title == "Sums" && notes(&read).contains("Only the sheet “Week 1”"));
    assert_eq!(preview(&bytes[..bytes.len() / 2]).err(), Some(Fault::Damaged));
}

#[test]
fn columns_can_be_chosen_and_what_is_left_out_is_named() {
    let long = "x".repeat(WordList::MAX_SIDE + 1);
    let text = format!("汉字,拼音,English\n山,shān,hill\n\n水,,water\n火,{long},fire");
    let with = |columns| Preview::of(text.as_bytes(), &Reading { columns, ..Reading::default() });
    let pinyin = with(Some([0, 1]));
    assert_eq!(pinyin.pairs, [["山", "shān"]]);
    for note in
        ["one side: 4.", "80 characters: 5.", "Line 1 was taken", "Columns that are left out: 3."]
    {
        assert!(notes(&pinyin).contains(note), "{note}");
    }
    assert_eq!(pinyin.columns[2], (2, "English".into()));
    assert_eq!(with(None).pairs[1], ["水", "water"]);
    assert_eq!(with(Some([2, 0])).pairs[1], ["water", "水"]);
}

#[test]
fn what_is_no_list_or_too_large_says_so() {
    let rows = |count: usize| (0..count).map(|n| format!("w{n},字{n}\n")).collect::<String>();
    assert_eq!(pairs(&rows(WordList::MAX_PAIRS)).len(), WordList::MAX_PAIRS);
    let mut bomb = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let quickly = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    bomb.start_file("xl/sharedStrings.xml", quickly).unwrap();
    bomb.write_all(&vec![b' '; 33 << 20]).unwrap();
    for (bytes, fault) in [
        (rows(Table::MAX_ROWS + 1).into_bytes(), Fault::TooManyRows),
        (vec![b'a'; Table::MAX_BYTES + 1], Fault::ListTooLarge),
        (bomb.finish().unwrap().into_inner(), Fault::ListTooLarge),
        (b"apple\ncat\n".into(), Fault::OneColumn),
        ("No.,English,中文".into(), Fault::NoPairs),
        (Vec::new(), Fault::NoPairs),
        (b"\xd0\xcf\x11\xe0 old".into(), Fault::OtherSpreadsheet),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), Fault::NotText),
    ] {
        assert_eq!(preview(&bytes).err(), Some(fault));
    }
}

#[test]
fn a_file_for_a_class_keeps_its_settings() {
    let stored = include_str!("../../../../tests/fixtures/words-1.llkw");
    let clean = CLEAN.map(|pair| pair.map(str::to_owned)).into();
    let list =
        WordList { per_board: 6, shuffled: true, clock: true, ..WordList::new("三年级", clean) };
    assert_eq!(ListFile::read(stored.as_bytes()), Ok(list.clone()));
    assert_eq!(ListFile::read(format!("```json\n{stored}```").as_bytes()), Ok(list.clone()));
    assert!(ListFile::is_meant(&ListFile::write(list.clone())));
    assert_eq!(ListFile::read(&ListFile::write(list.clone())), Ok(list));
    let changed = |from, to| ListFile::read(stored.replace(from, to).as_bytes());
    assert_eq!(changed("\"version\":1", "\"version\":2"), Err(Fault::Newer));
    assert_eq!(changed("\"perBoard\":6", "\"perBoard\":0"), Err(Fault::Damaged));
    assert_eq!(changed("cat", " "), Err(Fault::Damaged));
    for (_, _, list) in WordList::shipped() {
        assert!(list.pairs.len() >= 36 && list.clone().checked() == Ok(list));
    }
}
