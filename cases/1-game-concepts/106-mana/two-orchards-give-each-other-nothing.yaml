format: 1
id: two-orchards-give-each-other-nothing
title: An Exotic Orchard that sees only another makes the colours that this one could
rules:
  2026-04: ["106.7"]
players:
  - {name: Alex, battlefield: [{card: Exotic Orchard, as: mine}, Forest]}
  - {name: Bianca, battlefield: [{card: Exotic Orchard, as: theirs}]}
steps:
  - {tap_for_mana: mine, by: Alex, mana: U, refused: true}
  - {tap_for_mana: mine, by: Alex, mana: G}
  - expect: {players: {Alex: {mana: G}}}
