//! What a stone does: capture, ko and suicide.

use super::bits::Bits;
use super::boards::{Boards, Line, SPAN};
use super::flood::{Flood, Unreached};
use super::pick::{Pick, around};

/// How each lane's try turned out. A lane that neither moved nor met a suicide has to wait.
pub(super) struct Fate<B: Bits> {
    /// The stone or the pass stands.
    pub(super) moved: B,
    /// The stone has to be taken back.
    pub(super) suicide: B,
    /// A lone stone without a liberty takes one stone.
    ko: B,
}

/// In each lane, the rows that a group smothered by the move could occupy.
///
/// Such a group touches the move, and all its stones are unreached. So the band starts at the
/// unreached stones round the move, and runs as far as each next row has an unreached stone. Once
/// the flood has settled within the band, whatever it has not reached there has no liberty. The
/// rest of the board need not settle.
pub(super) struct Band<B: Bits>(Line<B>);

impl<B: Bits> Band<B> {
    #[inline(always)]
    pub(super) fn new(none: B) -> Self {
        Band([none; SPAN])
    }

    /// Finds the band, and from it the fate in `lanes`.
    #[inline(always)]
    pub(super) fn judge(
        &mut self,
        boards: &Boards<B>,
        flood: &Flood<B>,
        pick: &Pick<B>,
        lanes: B,
    ) -> Fate<B> {
        let mut inside = boards.none;
        for row in boards.rows() {
            let starts = flood.near[row] & around(&pick.row, row);
            inside = (inside & flood.unreached[row].any()) | starts;
            self.0[row] = inside;
        }
        let (mut inside, mut smothered) = (boards.none, Unreached::nothing(boards.none));
        for row in boards.rows().rev() {
            inside = (inside & flood.unreached[row].any()) | self.0[row];
            self.0[row] = inside;
            smothered.add(&flood.unreached[row], inside);
        }
        let Unreached {
            own,
            foe,
            unsettled,
        } = smothered;
        let settled = lanes & !unsettled;
        let suicide = settled & own.once & !foe.once;
        Fate {
            moved: settled & !suicide,
            suicide,
            ko: own.once & !own.twice & !foe.twice,
        }
    }

    /// Where a move stands, removes its captives and gives the turn and a fresh set of candidates
    /// to the opponent. Where it is a suicide, takes it back and strikes it off the candidates.
    #[inline(always)]
    pub(super) fn carry_out(&self, boards: &mut Boards<B>, pick: &Pick<B>, fate: &Fate<B>) {
        let Fate { moved, suicide, ko } = *fate;
        for row in boards.rows() {
            let columns = boards.columns();
            let (capturing, retracting) = (self.0[row] & moved, pick.row[row] & suicide);
            let (spots, candidates) = (&mut boards.spots[row], &mut boards.candidates[row]);
            for column in columns {
                let spot = &mut spots[column];
                let captured = capturing & spot.foe & spot.unreached();
                let retracted = retracting & pick.column[column];
                let (own, foe) = (spot.own ^ retracted, spot.foe ^ captured);
                (spot.own, spot.foe) = (moved.choose(foe, own), moved.choose(own, foe));
                // A freed point joins the half that the move was not in. If two eyes were in the
                // same half, they now are not, and the next suicide there is foreseen.
                spot.reach[0] |= (captured | retracted) & pick.half[1];
                spot.reach[1] |= (captured | retracted) & pick.half[0];
                candidates[column] = (candidates[column] | moved) ^ (retracted | (captured & ko));
            }
        }
    }
}
