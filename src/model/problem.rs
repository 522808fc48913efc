//! The two problems, and the limits on their input.

pub const UVA_MAX_HANDS: usize = 50;
pub const NOWCODER_MAX_N: u64 = 13;
/// The solutions' own limits.
pub const MAX_N: u64 = 10_000_000;
pub const MAX_LINE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum Problem {
    ChineseMahjong,
    WinningHands,
}

impl Problem {
    pub const ALL: [Self; 2] = [Self::ChineseMahjong, Self::WinningHands];

    /// The name of its solution, and of its folder in `testdata`.
    pub fn name(self) -> &'static str {
        match self {
            Self::ChineseMahjong => "chinese_mahjong",
            Self::WinningHands => "winning_hands",
        }
    }
}
