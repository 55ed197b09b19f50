format: 1
id: improvise-pays-generic-mana
title: Improvise pays generic mana and not colored
rules:
  2026-04: ["702.126a"]
players:
  - {name: Alex, hand: [Bastion Inventor], battlefield: [5 Mountain, Island, Ornithopter]}
  - {name: Bianca}
steps:
  - {cast: Bastion Inventor, by: Alex, pay: [5 Mountain, {improvise: Ornithopter}], refused: true}
  - {cast: Bastion Inventor, by: Alex, pay: [4 Mountain, Island, {improvise: Ornithopter}]}
  - expect: {cards: {Ornithopter: {tapped: true}, Bastion Inventor: {zone: stack}}}
