//! Outlines, and boards as other games write them.

mod common;

use llk_engine::{Board, Cell, Drawing, Mark, MarkSet, Outline, Paths, Recipe, Shift};
use rand::RngExt;

fn read(text: &str) -> Drawing {
    Drawing::from_bytes(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn outline(rows: &str) -> Outline {
    rows.to_owned().try_into().unwrap()
}

fn fault(text: &str) -> String {
    text.parse::<Board>().expect_err(text).to_string()
}

#[test]
fn outlines_read_the_same_in_any_symbols_and_with_any_separators() {
    let grids = [
        "0110\n1#11\n1001",
        "0 1 1 0\n1 # 1 1\n1 0 0 1",
        ".oo.\no#oo\no..o",
        "-XX-\r\nX#XX\r\nX--X\r\n",
        "-**-\n*#**\n*--*",
        "- * * -\n* # * *\n* - - *",
        ",x,x,\nx,#,x,x\nx,,,x",
        "0;1;1;0\n1;-1;1;1\n1;0;0;1",
        "\tx\tx\t\nx\t#\tx\tx\nx\t\t\tx",
        "\"0110\",,\n\"1#11\",,\n\"1001\",,",
        "[[0,1,1,0],[1,-1,1,1],[1,0,0,1]]",
        "０１１０\n１＃１１\n１００１",
        "```\n.oo.\n\no#oo\n\no..o\n```",
    ];
    for grid in grids {
        for above in ["", "Gate\n", "My gate, no. 2\n=====\n", "小门\n", "# a gate\nshift: none\n"]
        {
            let drawing = read(&format!("{above}{grid}"));
            assert_eq!(drawing.outline, outline(".oo./o#oo/o..o"), "{above}{grid}");
            assert!(drawing.is_outline && drawing.board.is_err(), "{grid}");
        }
    }
    assert_eq!(read("****\n*--*\n----").outline, outline("oooo/o..o/...."));
    assert_eq!(read("1111\n1111").outline, outline("oooo/oooo"));
    assert_eq!(read("11\n11").outline, outline("oo/oo"));
    assert!(fault("0110\n1111").contains("is an outline"));
    assert!(fault("xxx\nxxxx\nxxxx").starts_with("Line 1: This row has 3 cells"));
}

#[test]
fn what_may_be_either_is_both() {
    for text in ["1 1 0\n1 1 0", "xoxo\noxox"] {
        assert!(read(text).is_outline && read(text).board.is_ok(), "{text}");
    }
    assert!(!read("1 2\n2 1").is_outline);
    assert_eq!(read("1 2 .\n3 # 1").outline, outline("oo./o#o"));
}

#[test]
fn large_numbers_and_letters_are_renumbered_and_small_numbers_are_not() {
    let grid = |text: &str| text.parse::<Board>().expect(text).grid();
    assert_eq!(grid("  1, 243, 0,  3,\n243,   3, 0,  1,"), [[1, 2, 0, 3], [2, 3, 0, 1]]);
    assert_eq!(grid("Level 100\n101 0 205\n205 -1 101"), [[1, 0, 2], [2, -1, 1]]);
    for text in
        ["A B . C\nC # B A", "AB.C\nC#BA", "Duck\nAB.C\nC#BA", "a,b,,c\nc,#,b,a", "AB0C\nC#BA"]
    {
        assert_eq!(grid(text), [[1, 2, 0, 3], [3, -1, 2, 1]], "{text}");
    }
    assert_eq!(grid("9 A\nA 9"), [[9, 1], [1, 9]]);
    assert_eq!("77i 77\n1 1".parse::<Board>().unwrap().mark_at(Cell::new(0, 0)), Some(Mark::Ice));
    let row: String = (100..143).map(|kind| format!("{kind} ")).collect();
    assert!(fault(&format!("{row}\n{row}")).contains("43 different faces"));
    assert!(fault("AB\nBC").contains("Kind A occurs an odd"));
    for slip in ["1 O\nO 1", "1 1 x\n2 2 x", "1221\n3443"] {
        assert!(slip.parse::<Board>().is_err(), "{slip}");
    }
}

#[test]
fn stacked_layouts_are_refused_as_such() {
    let layouts = [
        "kmahjongg-layout-v1.1\n# Level 0\nw8\nh2\nd2\n12121212\n43434343\n..1212..\n..4343..",
        "<mahjongg><map name=\"A\"><layer z=\"0\"><row y=\"0\" left=\"1\" right=\"4\"/></layer></map></mahjongg>",
        "Kyodai 3.0\nA hill\n0011001100110",
        "Layer 1\n1111\n1111\nLayer 2\n0110\n0110",
        "第1层\n1 1 1 1\n1 1 1 1\n第2层\n0 1 1 0\n0 1 1 0",
        "xxxx\nxxxx\n\n.xx.\n.xx.",
    ];
    for layout in layouts {
        let error = Drawing::from_bytes(layout.as_bytes()).expect_err(layout);
        assert!(error.to_string().contains("stacked mahjong"), "{layout}: {error}");
    }
}

#[test]
fn any_outline_reads_back_and_any_deal_in_it_is_proved() {
    let (mut rng, mut dealt) = (common::random(17), 0);
    for seed in 0..300 {
        let (rows, cols) = (rng.random_range(2..8), rng.random_range(2..10));
        let symbols =
            if seed % 2 == 0 { "ooooo." } else { "oooooooooooooooo...#%ikldgf" }.as_bytes();
        let mut row =
            |_| (0..cols).map(|_| symbols[rng.random_range(0..symbols.len())] as char).collect();
        let text = (0..rows).map(&mut row).collect::<Vec<String>>().join("/");
        let Some(outline) = Outline::try_from(text.clone()).ok().filter(|it| it.pairs() > 0) else {
            continue;
        };
        assert_eq!(String::from(outline.clone()), text);
        assert_eq!(read(&outline.to_string()).outline, outline);
        let shift = Shift::ALL[seed as usize % Shift::ALL.len()];
        let recipe = Recipe { kinds: outline.kinds(), shift, ..Recipe::default() };
        let Ok(deal) = outline.deal(recipe, MarkSet::default(), seed) else {
            assert!(seed % 2 == 1, "only walls and marks can defeat the dealer: {text}");
            continue;
        };
        dealt += 1;
        assert!(deal.board.is_cleared_by(&deal.solution), "{text}");
        let mut places = outline.grid();
        outline.spare().into_iter().for_each(|it| places[it.row() as usize][it.col() as usize] = 0);
        let filled = Outline::new(&deal.board.grid(), &deal.board.marks()).unwrap();
        assert_eq!(filled.grid(), places);
        assert!(filled.marks().len() + 1 >= outline.marks().len());
    }
    assert!(dealt > 220, "{dealt}");
}

#[test]
fn an_outline_that_cannot_be_won_is_not_dealt() {
    let recipe = Recipe { kinds: 1, paths: Paths::Inside, ..Recipe::default() };
    for rows in ["o#/#o", "ii/ii"] {
        assert!(outline(rows).deal(recipe, MarkSet::default(), 1).is_err(), "{rows}");
    }
    assert_eq!(outline("ooo/ooo/ooo").spare(), Some(Cell::new(1, 1)));
}

#[test]
fn what_keeps_an_outline_from_being_dealt_is_named() {
    let recipe = Recipe { kinds: 1, paths: Paths::Inside, ..Recipe::default() };
    // No fuse is long enough for the last of 1,200 moves.
    let fuses = vec!["f".repeat(60); 40].join("/");
    for (rows, cause) in [
        ("o#/#o", None),
        ("f#/#f", None),
        ("ii/ii", Some(Mark::Ice)),
        ("ii#/ii#/###/ff#", Some(Mark::Ice)),
        ("kl/ll", Some(Mark::Lock)),
        ("o%/%o", Some(Mark::Crate)),
        (&fuses, Some(Mark::Fuse)),
    ] {
        assert!(outline(rows).deal(recipe, MarkSet::default(), 1).is_err(), "{rows}");
        assert_eq!(outline(rows).hindrance(recipe, MarkSet::default(), 1), cause, "{rows}");
    }
}

/// Saved games, replays and races hold only an outline and a seed.
#[test]
fn deals_in_outlines_never_change() {
    let recipe = Recipe { kinds: 3, ..Recipe::default() };
    let deal = |rows, marks: &[Mark]| {
        let deal = outline(rows).deal(recipe, marks.to_vec().into(), 7).unwrap();
        deal.board.to_string().split_whitespace().skip(4).collect::<Vec<_>>().join(" ")
    };
    let all = [
        deal(".ooo/oo#o/oooo", &[]),
        deal("oilo/okdo/fg%o", &[]),
        deal("oooo/oooo/oooo", Mark::DEALT),
    ];
    assert_eq!(
        all,
        [
            ". 1 3 2 1 2 # 2 3 2 1 1",
            "3 1i 3l 2 . 1k 1d 2 2f8 1g % 2",
            "% % 2g 2l 2d 3 3 1k 1 2i 1 1f10"
        ]
    );
}
