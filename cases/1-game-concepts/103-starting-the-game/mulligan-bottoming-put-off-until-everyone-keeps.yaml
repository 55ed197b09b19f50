format: 1
id: mulligan-bottoming-put-off-until-everyone-keeps
title: A card goes to the bottom as part of the mulligan, so Serum Powder then redraws six
rules:
  2026-04: ["103.5", "103.5b"]
source: https://github.com/phase-rs/phase/pull/5236
notes: >-
  Reported for phase.rs, which collected the cards only after every player had kept. The deck is all
  Serum Powder so that the shuffle makes no difference.
game: {step: pregame}
players:
  - name: Alex
    library: [60 Serum Powder]
  - name: Bianca
    library: [60 Forest]
steps:
  - advance: {turn: Alex, step: upkeep}
    choices:
      - {by: Alex, mulligan: true}
      - {by: Alex, pick: [1 Serum Powder], if_asked: true}
      - {by: Alex, special: 1 Serum Powder}
  - expect:
      players:
        Alex: {hand: 6, exile: 6, library: 48}
