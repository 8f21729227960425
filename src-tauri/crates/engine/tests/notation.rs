//! Board files as people save them.

mod common;

use llk_engine::{Board, Language, MAX_FILE_BYTES};

const CLEAN: &str = "shift: split-vertical\npaths: inside\n1 2 . 1\n13 # 2 13\n";

fn clean() -> Board {
    CLEAN.parse().unwrap()
}

#[test]
fn a_written_board_reads_back() {
    assert_eq!(clean().grid(), [[1, 2, 0, 1], [13, -1, 2, 13]]);
    let mut rng = common::random(9);
    for _ in 0..300 {
        let board = common::any_board(12, &mut rng);
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn grids_from_editors_spreadsheets_and_code_read_the_same() {
    let grids = [
        "1,2,0,1\n13,-1,2,13",
        "1;2;;1\n13;#;2;13",
        "1\t2\t\t1\n13\t#\t2\t13",
        "1, 2, ., 1\n13, #, 2, 13",
        "\"1\",\"2\",\"\",\"1\"\n\"13\",\"#\",\"2\",\"13\"",
        "\"1 2 . 1\",,\n\"13 # 2 13\",,",
        "1.0,2.0,0.0,1.0\n13.0,-1.0,2.0,13.0",
        "1E+00,2E+00,0E+00,1E+00\n1.3E+01,-1E+00,2E+00,1.3E+01",
        "```json\n[[1, 2, 0, 1], [13, -1, 2, 13]]\n```",
        "1,0;2,0;0,0;1,0\n13,0;-1,0;2,0;13,0",
        "１，２，。，１\n１３　＃　２　１３",
        "\n,,,\n1,2,,1\n13,#,2,13\n,,,\n\n",
        "\t1 2 . 1  \n\n\t13 # 2 13\t\n",
        ",1,2,.,1,,\n,13,#,2,13,,",
        "1,2,,1,\n13,#,2,13",
        "[[1, 2, 0, 1], [13, -1, 2, 13]]",
        "const board = [\n  [1, 2, 0, 1], // top\n  [13, -1, 2, 13],\n];",
        "int[][] a = {{1,2,0,1},{13,-1,2,13}};",
        "let b = vec![vec![1, 2, 0, 1], vec![13, -1, 2, 13]];",
        "[\n [\n  1,\n  2,\n  0,\n  1\n ],\n [\n  13,\n  -1,\n  2,\n  13\n ]\n]",
        "['1', '2', '.', '1'],\n['13', '#', '2', '13']",
    ];
    for grid in grids {
        let text = format!("shift: split-vertical\npaths: inside\n{grid}");
        assert_eq!(text.parse(), Ok(clean()), "{grid}");
    }
}

#[test]
fn headers_and_titles_read_the_same() {
    let headers = [
        "SHIFT: Split-Vertical\nPaths : INSIDE",
        "shift: split-vertical,,,\n\"paths: inside\";;;",
        "shift:,split_vertical,,\npaths\tinside\t\t",
        "ｓｈｉｆｔ：split vertical\npaths＝inside",
        "Level 1\n=======\nshift: split-vertical\npaths: inside",
        "我的棋盘 2,,,\n,,,\nshift: split-vertical\npaths: inside",
        "# Board 8 x 10, by me\nname: Heart 2\nshift: split-vertical\npaths: inside\nsep=,",
        "# Level 1\nHeart 8 10\nPaths of glory\n2024-01-01\nshift: split-vertical\npaths: inside",
        "Night shift\nshift: split-vertical\npaths: inside\nshift: split-vertical",
        "Shift puzzle no. 3\nshift: split-vertical\npaths: inside",
    ];
    for header in headers {
        assert_eq!(format!("{header}\n1 2 . 1\n13 # 2 13").parse(), Ok(clean()), "{header}");
    }
}

#[test]
fn encodings_and_line_ends_read_the_same() {
    let text = format!("连连看 第一关\n{}", CLEAN.replace("13 #", "１３　＃"));
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let titled = format!("连连看 第一关\n{CLEAN}");
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; _] = [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        utf16(CLEAN, u16::to_be_bytes),
        utf16(&titled, u16::to_le_bytes),
        utf16(&titled, u16::to_be_bytes),
        encoding_rs::BIG5.encode(&format!("連連看\n{CLEAN}")).0.into(),
        encoding_rs::GBK.encode(&text).0.into(),
        [b"Caf\xe9\n", CLEAN.as_bytes()].concat(),
    ];
    for (number, file) in files.iter().enumerate() {
        assert_eq!(Board::from_bytes(file), Ok(clean()), "file {number}");
    }
}

#[test]
fn two_lines_of_gbk_are_enough() {
    for text in ["１，２\n２，１", "1，2\n2，1", "1　2\n2　1", "棋\n1、2\n2、1", "１ 2\n2 1"]
    {
        let board = Board::from_bytes(&encoding_rs::GBK.encode(text).0);
        assert_eq!(board, "1 2\n2 1".parse(), "{text}");
    }
}

#[test]
fn empty_fields_are_empty_cells_in_whole_rows_and_columns() {
    let board: Board = ",1,1,\n,,,\n,2,2,".parse().unwrap();
    assert_eq!(board.grid(), [[0, 1, 1, 0], [0, 0, 0, 0], [0, 2, 2, 0]]);
}

#[test]
fn mistakes_are_named_with_their_line_in_each_language() {
    let too_long = "1 1\n".repeat(41);
    let too_wide = format!("{0}\n{0}", "1 ".repeat(61));
    let mistakes = [
        ("1 l 2 2\n3 3 4 4\n5 5 6 6", 1, "“l” is not a cell"),
        ("l 1\n2 2\n3 3", 1, "“l” is not a cell"),
        ("one 1 2 2\n3 3 4 4\n5 5 6 6", 1, "“one” is not a cell"),
        ("一 1\n2 2\n3 3", 1, "“一” is not a cell"),
        ("1:1 2 2\n3 3 4 4\n5 5 6 6", 1, "“1:1” is not a cell"),
        (": 1 2 2\n3 3 4 4\n5 5 6 6", 1, "“:” is not a cell"),
        ("l= 1 2 2\n3 3 4 4\n5 5 6 6", 1, "“l=” is not a cell"),
        ("1,1,2,2,note: top\n3,3,4,4,\n5,5,6,6,", 1, "“note:” is not a cell"),
        ("1 1 2 2 # the top row of tiles\n3 3 4 4\n5 5 6 6", 1, "“the” is not a cell"),
        ("####\n3 3 4 4\n5 5 6 6", 1, "“####” is not a cell"),
        ("path,inside,,\n1,1\n2,2", 1, "is not a setting"),
        ("shift,down,paths,inside\n1,1\n2,2", 1, "is not a setting"),
        ("title: x; shift: down\n1 1\n2 2", 1, "is not a setting"),
        ("1 1\n43 44", 2, "Kind 43 occurs an odd number"),
        ("1 1\n2.5 2.5", 2, "“2.5” is not a cell"),
        ("1 1 2\n3 3 4 4\n5 5 6 6", 1, "3 cells, but the other rows have 4"),
        ("Title\n\n1 1\n2 3\n3 .", 4, "Kind 2 occurs an odd number of times (1)"),
        ("shift: sideways\n1 1\n2 2", 1, "“sideways” is not a shift"),
        ("shift,sideways\n1,1\n2,2", 1, "“sideways” is not a shift"),
        ("paths: round\n1 1\n2 2", 1, "not “round”"),
        ("shfit: down\n1 1\n2 2", 1, "“shfit” is not a setting"),
        ("shift: up\nshift: down\n1 1\n2 2", 2, "set twice"),
        ("1 1\n2 2\nshift: down", 3, "“shift:” is not a cell"),
        ("1 1", 1, "2 to 40 rows, not 1"),
        (&too_long, 41, "2 to 40 rows, not 41"),
        (&too_wide, 1, "2 to 60 columns, not 61"),
        ("[[1,1],\n[2,x]]", 2, "“x” is not a cell"),
        ("{\"shift\": \"up\", \"grid\": [[1,1],[2,2]]}", 1, "is not a cell"),
    ];
    for (text, line, cause) in mistakes {
        let error = text.parse::<Board>().expect_err(text);
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{text}: {error}");
        for language in [Language::Simplified, Language::Traditional] {
            assert!(error.phrase().text(language).starts_with(&format!("第 {line} 行")));
        }
    }
}

#[test]
fn empty_and_oversized_files_are_refused() {
    assert!("Only a title\n".parse::<Board>().unwrap_err().to_string().contains("no rows"));
    let mut padded = CLEAN.as_bytes().to_vec();
    padded.resize(MAX_FILE_BYTES, b'\n');
    assert_eq!(Board::from_bytes(&padded), Ok(clean()));
    padded.push(b'\n');
    assert!(Board::from_bytes(&padded).unwrap_err().to_string().contains("1 MiB"));
}
