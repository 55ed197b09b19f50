format: 1
id: spell-knows-that-it-was-foretold
title: "\"If this spell was foretold\" holds for a spell that was a foretold card"
rules:
  2026-04: ["702.143c"]
players:
  - name: Alex
    hand: [Poison the Cup]
    battlefield: [4 Swamp]
    library: [Forest, Island, Mountain]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {special: Poison the Cup, by: Alex, using: foretell}
  - advance: {turn: Bianca, step: upkeep}
  - {cast: Poison the Cup, by: Alex, using: foretell, targets: [Hill Giant]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Forest]}
  - expect: {players: {Alex: {library: [Island, Mountain, Forest]}}}
