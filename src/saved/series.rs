//! A series between two players.

use serde::{Deserialize, Serialize};

use super::save_as;
use crate::error::Error;
use crate::series::{STREAK, Seat, Series};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Series", expecting = "a saved series", deny_unknown_fields)]
enum SavedSeries {
    #[serde(rename = "v1")]
    V1 {
        black: Seat,
        handicap: u16,
        /// The first player's, then the second's.
        wins: (u32, u32),
        /// The last winner, and the wins in a row that have not yet moved the handicap.
        streak: Option<(Seat, u8)>,
    },
}

save_as!(Series, SavedSeries);

impl From<&Series> for SavedSeries {
    fn from(series: &Series) -> SavedSeries {
        SavedSeries::V1 {
            black: series.black(),
            handicap: series.handicap(),
            wins: series.wins.into(),
            streak: series.streak,
        }
    }
}

impl SavedSeries {
    fn load(self) -> Result<Series, Error> {
        let SavedSeries::V1 {
            black,
            handicap,
            wins,
            streak,
        } = self;
        let series = Series {
            wins: wins.into(),
            streak,
            ..Series::with_handicap(black, handicap)
        };
        let why = match streak {
            Some((_, length)) if !(1..STREAK).contains(&length) => "a streak is of one win or two",
            Some((seat, length)) if series.wins(seat) < length.into() => {
                "the streak is longer than that player's wins"
            }
            _ if series.black() != black => "in even games the first player is Black",
            _ => return Ok(series),
        };
        Err(Error::new(why).context("cannot load this series"))
    }
}
