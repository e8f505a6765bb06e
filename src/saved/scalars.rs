//! The small types that are saved as one string or one number.

use alloc::string::ToString;
use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use crate::clock::time_text::TimeText;
use crate::error::Error;
use crate::moves::Move;
use crate::outcome::Outcome;
use crate::point::Point;
use crate::score::{Komi, Score};
use crate::size::Size;

/// Reads a string through its type's `FromStr`.
struct Text<T> {
    expected: &'static str,
    parsed: PhantomData<T>,
}

impl<T: FromStr<Err = Error>> Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Saves a type as it displays. `$check` refuses to write a value that would not read back.
macro_rules! save_as_text {
    ($live:ty, $expected:literal, $check:expr) => {
        impl Serialize for $live {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let checked: Result<$live, Error> = $check(*self);
                to.collect_str(&checked.map_err(ser::Error::custom)?)
            }
        }

        impl<'de> Deserialize<'de> for $live {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<$live, D::Error> {
                from.deserialize_str(Text {
                    expected: $expected,
                    parsed: PhantomData,
                })
            }
        }
    };
}

save_as_text!(Point, "a point such as \"D4\"", Ok);
save_as_text!(Move, "a move such as \"D4\" or \"pass\"", Ok);
save_as_text!(Size, "a board size such as \"9x9\"", Ok);
save_as_text!(TimeText, "a time such as \"9m30s\"", Ok);
save_as_text!(Outcome, "a result such as \"B+2.5\"", Outcome::checked);

/// A number of points. Every whole number of half points is exact in an `f64`.
macro_rules! save_as_number {
    ($live:ty, $from_points:expr) => {
        impl Serialize for $live {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_f64((*self).into())
            }
        }

        impl<'de> Deserialize<'de> for $live {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<$live, D::Error> {
                $from_points(f64::deserialize(from)?).map_err(de::Error::custom)
            }
        }
    };
}

save_as_number!(Komi, Komi::try_from);
save_as_number!(Score, |points: f64| points.to_string().parse());
