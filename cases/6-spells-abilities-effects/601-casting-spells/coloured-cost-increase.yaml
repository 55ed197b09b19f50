format: 1
id: coloured-cost-increase
title: A cost increase of {B} must be paid with black mana
rules:
  2026-04: ["601.2f"]
players:
  - {name: Alex, hand: [Muck Rats], battlefield: [2 Derelor, 3 Swamp, Forest]}
  - {name: Bianca}
steps:
  - {cast: Muck Rats, by: Alex, pay: [2 Swamp, Forest], refused: true}
  - {cast: Muck Rats, by: Alex, pay: [3 Swamp]}
  - expect: {cards: {Muck Rats: {zone: stack}}}
