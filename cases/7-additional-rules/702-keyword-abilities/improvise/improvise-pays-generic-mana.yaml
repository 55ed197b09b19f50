format: 1
id: improvise-pays-generic-mana
title: Improvise pays generic mana and not colored
rules:
  2026-04: ["702.126a"]
players:
  - {name: Alex, hand: [{card: "Ironheart, Clever Champion", as: ironheart}], battlefield: [4 Mountain, Island, Ornithopter]}
  - {name: Bianca}
steps:
  - {cast: ironheart, by: Alex, pay: [4 Mountain, {improvise: Ornithopter}], refused: true}
  - {cast: ironheart, by: Alex, pay: [3 Mountain, Island, {improvise: Ornithopter}]}
  - expect: {cards: {Ornithopter: {tapped: true}, ironheart: {zone: stack}}}
