//! Lists that were once read wrongly without a word, and the ways to overrule a guess.

use llk_text::Language;
use llk_workshop::{Fault, Preview, Reading, Separator, WordList};
use rust_xlsxwriter::{Format, Workbook};

fn guessed(bytes: impl AsRef<[u8]>) -> Preview {
    Preview::of(bytes.as_ref(), &Reading::default())
}

/// As `front=back; front=back`.
fn shown(preview: &Preview) -> String {
    preview.pairs.iter().map(|pair| pair.join("=")).collect::<Vec<_>>().join("; ")
}

fn check(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(shown(&guessed(text)), *expected, "{text}");
    }
}

#[test]
fn what_excel_saves_in_each_country_is_read_and_can_be_overruled() {
    for (encoding, text) in [
        (
            encoding_rs::SHIFT_JIS,
            "station,駅\nlibrary,図書館\nswim,泳ぐ\nbright,明るい\npiano,ピアノ\negg,たまご",
        ),
        (
            encoding_rs::EUC_KR,
            "station,정거장\nlibrary,도서관\nswim,수영하다\nbright,밝은\nschool,학교\negg,달걀",
        ),
        (
            encoding_rs::BIG5,
            "station,車站\nlibrary,圖書館\nswim,游泳\nbright,明亮的\nschool,學校\negg,雞蛋",
        ),
        (
            encoding_rs::GBK,
            "station,车站\nlibrary,图书馆\nswim,游泳\nbright,明亮的\nschool,学校\negg,鸡蛋",
        ),
        (
            encoding_rs::WINDOWS_1252,
            "Bär,bear\nLöwe,lion\nMöwe,gull\nKäfer,beetle\nSchildkröte,turtle",
        ),
    ] {
        let (bytes, right) = (encoding.encode(text).0, shown(&guessed(text)));
        let read = guessed(&bytes);
        assert_eq!(
            (shown(&read), read.read_as.encoding.as_deref()),
            (right.clone(), Some(encoding.name()))
        );
        let chosen = |name: &str| {
            Preview::of(&bytes, &Reading { encoding: Some(name.into()), ..Reading::default() })
        };
        assert_eq!(shown(&chosen(encoding.name())), right);
        assert_eq!(chosen("UTF-8").fault, Some(Fault::NotText));
    }
}

#[test]
fn headings_are_known_in_every_language_and_a_meaning_wins() {
    for heading in [
        "Front,Back",
        "表,裏",
        "単語,和訳",
        "영어,뜻",
        "앞면,뒷면",
        "Tiếng Anh,Nghĩa tiếng Việt",
        "Kata,Arti",
        "單字,中文解釋",
    ] {
        check(&[(&format!("{heading}\nsun,sol\nmoon,luna"), "sun=sol; moon=luna")]);
    }
    check(&[
        ("単語,読み,意味\n空,sora,sky\n海,umi,sea", "空=sky; 海=sea"),
        (
            "번호,단어,발음,품사,뜻\n1,sky,스카이,명사,하늘\n2,run,런,동사,달리다",
            "sky=하늘; run=달리다",
        ),
        ("Meaning,Pinyin,Word\nsky,tiān,天\nsea,hǎi,海", "天=sky; 海=sea"),
        (
            "Word,Example,Example translation,Meaning\nsky,Blue sky,蓝天,天\nsea,At sea,海上,海",
            "sky=天; sea=海",
        ),
        ("汉字,拼音\n天,tiān\n海,hǎi", "天=tiān; 海=hǎi"),
        ("天\ttiān\tsky\n海\thǎi\tsea", "天=sky; 海=sea"),
        ("空\tそら\tsky\n海\tうみ\tsea", "空=sky; 海=sea"),
        ("天\t天\tsky\n海\t海\tsea\n鱼\t魚\tfish", "天=sky; 海=sea; 鱼=fish"),
        ("baby,一个婴儿\nsun,太阳\nsea,海", "baby=一个婴儿; sun=太阳; sea=海"),
    ]);
}

#[test]
fn typed_lines_are_cut_where_they_were_meant_to_be() {
    check(&[
        ("la mer = sea, ocean\nle ciel = sky, heaven", "la mer=sea, ocean; le ciel=sky, heaven"),
        ("go, went = 去\nsee, saw = 看", "go, went=去; see, saw=看"),
        ("7×8=,56\n6×7=?,42", "7×8==56; 6×7=?=42"),
        (
            "eat (ate, eaten) 吃\nfly (flew, flown) 飞\nsea 海",
            "eat (ate, eaten)=吃; fly (flew, flown)=飞; sea=海",
        ),
        ("eat (ate, eaten),吃\nsea,海（大, 深）", "eat (ate, eaten)=吃; sea=海（大, 深）"),
        ("f(x = 2) = four\ng(y: 1) = one", "f(x = 2)=four; g(y: 1)=one"),
        ("- 7 + 9 = 2\n- 1 × 8 = -8\n- x + x = 0", "- 7 + 9=2; - 1 × 8=-8; - x + x=0"),
        ("- sea = 海\n- I = 我\n- 3 cats = 三只猫", "sea=海; I=我; 3 cats=三只猫"),
        ("1. Mai = May 1\n2. Juni = June 2", "1. Mai=May 1; 2. Juni=June 2"),
        (
            "3. Oktober,Unity Day\n24. Dezember,Christmas Eve",
            "3. Oktober=Unity Day; 24. Dezember=Christmas Eve",
        ),
        (
            "sea [siː] n. 海\nask [ɑːsk, æsk] vt. & vi. 问\npen /pen/ 钢笔\nred adj.红的",
            "sea=海; ask=问; pen=钢笔; red=红的",
        ),
        (
            "1. sea = [siː] n. la mer\n2. give [sb] a hand = aider",
            "sea=la mer; give [sb] a hand=aider",
        ),
        ("# Week 2\n\nThing | Ours\n:--|--:\n**sea** | 海\na \\| b | 或", "sea=海; a | b=或"),
        ("```text\n#separator:tab\n#html:true\n<b>sea</b>\t海\n```", "sea=海"),
        ("der Fluss, ¨-e - river\ndas Meer, -e - sea", "der Fluss, ¨-e=river; das Meer, -e=sea"),
        (
            "Yes, please. 好的，谢谢。\nNo, thanks. 不用了。",
            "Yes, please.=好的，谢谢。; No, thanks.=不用了。",
        ),
        ("sea, 海\nsky, 天", "sea=海; sky=天"),
        ("x + 1 = 3 → x = 2\n3x = 9 → x = 3", "x + 1 = 3=x = 2; 3x = 9=x = 3"),
        ("- [ ] **sea** – mer\n- [x] `sky` – ciel", "sea=mer; sky=ciel"),
        ("①sea…うみ\n②sky……そら", "sea=うみ; sky=そら"),
        (
            "## Wet\n|A|B|\n|-|-|\n|sea|海<br>洋|\n## Dry\n|C|D|\n|-|-|\n|sky|天|",
            "sea=海 洋; sky=天",
        ),
        ("English,German,sea,Meer\nGerman,English,Himmel,sky", "sea=Meer; Himmel=sky"),
        ("| sea | 海 |\n| sky | 天 |", "sea=海; sky=天"),
    ]);
    for words in [
        "tram\nice rink\nbridge\nbus stop\ntower",
        "tram\nbridge, old\ntower\nferry\nlane",
        "海\n天",
    ] {
        assert_eq!(guessed(words).fault, Some(Fault::OneColumn), "{words}");
    }
}

#[test]
fn what_anki_adds_stays_off_the_tiles_and_is_named() {
    let deck = |html: bool, rows: &str| guessed(format!("#separator:tab\n#html:{html}\n{rows}"));
    for (html, rows, note) in [
        (true, "<ruby>空<rp>(</rp><rt>そら</rt><rp>)</rp></ruby>\tsky\n海[うみ]\tsea", "ruby"),
        (false, "{{c1::空}}\t{{c2::sky::up}}\n海\tsea[sound:sea.mp3]", "cloze"),
        (true, "空\t\"空\n\n<hr id=answer>\n\nsky\"\n海\t海<hr id=answer>sea", "its front again"),
        (false, "空\t空 sky\n海\t海  sea", "its front again"),
    ] {
        let read = deck(html, rows);
        assert_eq!(shown(&read), "空=sky; 海=sea", "{rows}");
        assert!(read.notes.iter().any(|it| it.text(Language::English).contains(note)), "{rows}");
    }
    assert_eq!(
        deck(true, "<img src=a.png>\tant\n<img src=b.png>\tbat").fault,
        Some(Fault::PictureDeck)
    );
    assert_eq!(deck(false, "ant\t a.png \nbat\t b.JPG ").fault, Some(Fault::PictureDeck));
}

#[test]
fn a_cell_gives_what_it_shows_and_any_sheet_can_be_chosen() {
    let cells = [
        (2.0 / 3.0, "# ?/?", "2/3"),
        (0.5, "0%", "50%"),
        (7.0, "000", "007"),
        (1.5, "[h]:mm", "36:00"),
        (46_083.0, "dddd", "Monday"),
        (46_083.0, "[$-804]aaaa", "星期一"),
        (46_084.0, "[$-411]aaaa", "火曜日"),
        (46_083.0, "[$-409]mmmm", "March"),
        (46_083.0, "[$-407]dddd", "2026-03-02"),
        (1234.5, "#,##0.00", "1,234.50"),
        (0.1 + 0.2, "General", "0.3"),
    ];
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    for (row, (value, code, _)) in (0..).zip(cells) {
        sheet.write(row, 0, format!("w{row}")).unwrap();
        sheet.write_with_format(row, 1, value, &Format::new().set_num_format(code)).unwrap();
    }
    book.add_worksheet().set_name("Week 2").unwrap().write_row(0, 0, ["sea", "海"]).unwrap();
    let bytes = book.save_to_buffer().unwrap();
    let backs: Vec<_> = guessed(&bytes).pairs.into_iter().map(|[_, back]| back).collect();
    assert_eq!(backs, cells.map(|it| it.2));
    assert!(
        guessed(&bytes)
            .warnings
            .iter()
            .any(|it| it.text(Language::English).ends_with("shows it: 9."))
    );
    let sheet = |name: &str| {
        Preview::of(&bytes, &Reading { sheet: Some(name.into()), ..Reading::default() })
    };
    assert_eq!(
        (shown(&sheet("Week 2")), sheet("Week 3").fault),
        ("sea=海".into(), Some(Fault::NoSuchSheet))
    );
}

#[test]
fn the_heading_and_the_separator_can_be_overruled() {
    let read = |text: &str, heading, separator| {
        shown(&Preview::of(text.as_bytes(), &Reading { heading, separator, ..Reading::default() }))
    };
    assert_eq!(read("Front,Back\nup,down", Some(false), None), "Front=Back; up=down");
    assert_eq!(read("Ours,Theirs\nup,oben", Some(true), None), "up=oben");
    assert_eq!(read("x=1,one\nx=2,two", None, Some(Separator::Comma)), "x=1=one; x=2=two");
}

#[test]
fn a_long_list_comes_in_parts_that_leave_nothing_out() {
    let text: String = (0..12_000).map(|n| format!("w{n},字{n}\n")).collect();
    let part =
        |part| Preview::of(text.as_bytes(), &Reading { part: Some(part), ..Reading::default() });
    assert_eq!((part(0).parts, part(0).pairs.len()), (3, WordList::MAX_PAIRS));
    let fronts = (0..3).flat_map(|at| part(at).pairs).map(|[front, _]| front);
    assert!(fronts.eq((0..12_000).map(|n| format!("w{n}"))));
}
