//! The background tunes, as scores. All are pentatonic, so no effect clashes with any of them.

use llk_game::{Backdrop, GameView, Settings};
use serde::{Deserialize, Serialize};

use crate::chapters::CHAPTERS;
use crate::synth::{BELL, CHIME, LUTE, MARIMBA, Timbre, ZITHER};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tune {
    Lake,
    Garden,
    Peaks,
    Teatime,
    March,
    Hurry,
    /// By its place in [`CHAPTERS`].
    Chapter(usize),
}

/// The scale step of a bar's bass, and its melody: a digit (a step) or a dot (a rest) for each beat.
pub(crate) type Bar = (i32, &'static str);

pub(crate) struct Score {
    pub(crate) beat_seconds: f32,
    /// The instruments that take the melody in turn, each with its transposition and level.
    pub(crate) leads: [(Timbre, i32, f32); 3],
    pub(crate) backing: Timbre,
    /// Accompaniments, in steps above the bass, written as a melody is.
    pub(crate) figures: [&'static str; 4],
    pub(crate) sections: &'static [[Bar; 4]],
    /// The order of the sections in one round.
    pub(crate) form: &'static [usize],
}

impl Tune {
    pub fn of(settings: &Settings, game: Option<&GameView>) -> Self {
        let earned = match settings.backdrop {
            Backdrop::Lake | Backdrop::Garden | Backdrop::Peaks => None,
            Backdrop::BambooPath => Some("bamboo-path"),
            Backdrop::MistyFerry => Some("misty-ferry"),
            Backdrop::MapleBridge => Some("maple-bridge"),
            Backdrop::MoonPalace => Some("moon-palace"),
            Backdrop::FrostLake => Some("frost-lake"),
            Backdrop::OldHarbour => Some("old-harbour"),
            Backdrop::WalledCourt => Some("walled-court"),
            Backdrop::LanternNight => Some("lantern-night"),
            Backdrop::GoldenDunes => Some("golden-dunes"),
            Backdrop::NewYearsEve => Some("new-years-eve"),
        };
        // A scenery that stars have opened brings its tune to any game but a level.
        let chapter = game.and_then(|game| game.mode.chapter.as_deref()).or(earned);
        if let Some(place) = CHAPTERS.iter().position(|it| Some(it.0) == chapter) {
            return Self::Chapter(place);
        }
        match (game.map(|game| &game.mode), settings.backdrop) {
            (Some(mode), _) if mode.gentle => Self::Teatime,
            (Some(mode), _) if mode.raced || mode.shows.stage => Self::March,
            (_, Backdrop::Garden) => Self::Garden,
            (_, Backdrop::Peaks) => Self::Peaks,
            _ => Self::Lake,
        }
    }

    pub(crate) fn score(self) -> &'static Score {
        match self {
            Self::Lake => &LAKE,
            Self::Garden => &GARDEN,
            Self::Peaks => &PEAKS,
            Self::Teatime => &TEATIME,
            Self::March => &MARCH,
            Self::Hurry => &HURRY,
            Self::Chapter(place) => CHAPTERS[place].1,
        }
    }
}

/// A slow air for zither.
pub(crate) const LAKE: Score = Score {
    beat_seconds: 0.46,
    leads: [(ZITHER, 0, 0.3), (BELL, 5, 0.2), (CHIME, 0, 0.26)],
    backing: ZITHER,
    figures: ["03.5..3.", "0...3...", "0.3.5.3.", "0..35..."],
    sections: &[
        [(-5, "2.3.5..."), (-6, "4.3.2..."), (-4, "1.2.4.32"), (-7, "3.......")],
        [(-5, "2.3.5.65"), (-6, "4.5.4.3."), (-7, "2.3.1.21"), (-5, "0.......")],
        [(-6, "4..57..."), (-3, "8.7.5..."), (-4, "6..54.56"), (-7, "3.......")],
        [(-6, "4.5.7.65"), (-4, "4.3.1..."), (-7, "2.3.4.32"), (-5, "5.......")],
        [(-3, "7...5.4."), (-6, "2...4..."), (-3, "7.8.7.54"), (-4, "6.......")],
        [(-5, "5..43..."), (-6, "4..32..."), (-7, "1.2.3.1."), (-5, "0.......")],
    ],
    form: &[0, 1, 2, 3, 4, 5],
};

/// A lilting dance in six beats, for lute.
const GARDEN: Score = Score {
    beat_seconds: 0.34,
    leads: [(LUTE, 0, 0.34), (MARIMBA, 5, 0.3), (ZITHER, 0, 0.24)],
    backing: LUTE,
    figures: ["0.3.5.", "0..3..", "035..3", "0.35.."],
    sections: &[
        [(-7, "3.45.4"), (-5, "3.2..."), (-4, "1.23.4"), (-7, "3.....")],
        [(-7, "3.45.6"), (-6, "7.6.54"), (-4, "6.4.21"), (-7, "3.....")],
        [(-5, "5.78.7"), (-6, "9.7..."), (-5, "8.76.5"), (-4, "6.....")],
        [(-5, "5.76.5"), (-6, "4.54.2"), (-4, "1.24.1"), (-7, "3.....")],
        [(-6, "424..."), (-5, "535..."), (-4, "646.76"), (-7, "8..6..")],
        [(-5, "7.56.4"), (-6, "5.34.2"), (-4, "1.4.21"), (-7, "3.....")],
    ],
    form: &[0, 1, 2, 3, 0, 1, 4, 5],
};

/// Wide and sparse, in the minor mode, for chimes.
pub(crate) const PEAKS: Score = Score {
    beat_seconds: 0.55,
    leads: [(CHIME, 0, 0.28), (ZITHER, 0, 0.27), (BELL, 0, 0.26)],
    backing: CHIME,
    figures: ["0...3...", "0..3..5.", "0.......", "0.3...5."],
    sections: &[
        [(-6, "4...7..."), (-4, "6..54..."), (-5, "5...2.3."), (-6, "4.......")],
        [(-6, "4...7.8."), (-3, "9..87..."), (-4, "6...5.3."), (-6, "4.......")],
        [(-5, "2..35..."), (-7, "3..46..."), (-6, "4..57.6."), (-3, "7.......")],
        [(-4, "9...6.7."), (-5, "8...5..."), (-7, "6.5.3.2."), (-6, "4.......")],
        [(-4, "1...4..."), (-5, "2...5..."), (-7, "3...6.5."), (-3, "2.......")],
        [(-6, "7..64..."), (-4, "6..41..."), (-7, "2.3.5.3."), (-6, "4.......")],
    ],
    form: &[0, 1, 2, 3, 4, 5],
};

/// A cradle song in six beats.
const TEATIME: Score = Score {
    beat_seconds: 0.52,
    leads: [(BELL, 0, 0.26), (ZITHER, 0, 0.25), (CHIME, 0, 0.24)],
    backing: ZITHER,
    figures: ["0.3.5.", "0..3..", "0.5.3.", "0....3"],
    sections: &[
        [(-5, "2..3.2"), (-5, "5..3.."), (-6, "4.32.0"), (-7, "1.....")],
        [(-5, "2..3.5"), (-6, "7..5.4"), (-7, "3.21.2"), (-5, "0.....")],
        [(-6, "4..5.4"), (-3, "7..3.."), (-4, "4..6.5"), (-7, "3.....")],
        [(-6, "4.57.5"), (-4, "6..4.."), (-7, "3.46.4"), (-5, "5.....")],
        [(-5, "7.5.3."), (-6, "5.4.2."), (-4, "4.1.2."), (-7, "3.....")],
        [(-5, "2.35.3"), (-6, "4..2.."), (-7, "1.32.1"), (-5, "0.....")],
    ],
    form: &[0, 1, 2, 3, 4, 5],
};

/// A brisk festival tune, for the Run and for races.
const MARCH: Score = Score {
    beat_seconds: 0.25,
    leads: [(MARIMBA, 5, 0.3), (LUTE, 0, 0.34), (BELL, 0, 0.24)],
    backing: MARIMBA,
    figures: ["0.3.5.3.", "0..30.3.", "0.5.0.53", "0...3..."],
    sections: &[
        [(-5, "2.235.3."), (-6, "4.542..."), (-4, "1.124.32"), (-7, "3.1.3...")],
        [(-5, "2.235.7."), (-6, "7.654..."), (-7, "3.432.12"), (-5, "0.3.0...")],
        [(-6, "4..45.7."), (-3, "8.787..."), (-4, "6..65.4."), (-7, "3.463...")],
        [(-6, "4..45.7."), (-5, "8.987.5."), (-7, "6.763.46"), (-5, "5.3.5...")],
        [(-4, "11.4.4.."), (-5, "22.5.5.."), (-7, "33.6.676"), (-3, "7...2...")],
        [(-6, "7.4.7.4."), (-5, "5.2.5.2."), (-7, "1234565."), (-5, "5...0...")],
    ],
    form: &[0, 1, 2, 3, 4, 5, 0, 1, 2, 5],
};

/// Quick, restless and in the minor mode.
const HURRY: Score = Score {
    beat_seconds: 0.17,
    leads: [(LUTE, 0, 0.34), (MARIMBA, 5, 0.3), (LUTE, 5, 0.26)],
    backing: MARIMBA,
    figures: ["0.030.03", "00.05.0.", "0.3.0.35", "0503.30."],
    sections: &[
        [(-6, "4.44.542"), (-6, "4.44.57."), (-4, "6.66.541"), (-3, "2.2.3.2.")],
        [(-6, "4.44.542"), (-5, "5.55.78."), (-4, "9.87.656"), (-3, "7.7.7...")],
        [(-6, "7474.4.5"), (-7, "6363.3.4"), (-5, "5252.2.3"), (-3, "2345679.")],
        [(-4, "9.6.9.6."), (-5, "8.5.8.5."), (-7, "6.3.6.78"), (-3, "7.2.7...")],
        [(-6, "2.4.2.45"), (-5, "3.5.3.56"), (-4, "4.6.4.67"), (-3, "8787.7..")],
        [(-6, "9.87.54."), (-4, "6.54.21."), (-3, "2.32.35."), (-6, "4.4.4...")],
    ],
    form: &[0, 1, 2, 3, 0, 4, 2, 5, 1, 3, 4, 5],
};
