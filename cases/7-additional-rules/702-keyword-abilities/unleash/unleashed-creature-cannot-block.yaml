format: 1
id: unleashed-creature-cannot-block
title: A creature with unleash blocks only if it has no +1/+1 counter
rules:
  2026-04: ["702.98a"]
players:
  - {name: Alex, hand: [Gore-House Chainwalker], battlefield: [2 Mountain]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {cast: Gore-House Chainwalker, by: Alex}
branches:
  - name: unleashed
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {cards: {Gore-House Chainwalker: {power: 3}}}
      - advance: {turn: Bianca, step: main-1}
      - {attack: {Grizzly Bears: Alex}, by: Bianca}
      - {block: {Gore-House Chainwalker: Grizzly Bears}, by: Alex, refused: true}
  - name: leashed
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - advance: {turn: Bianca, step: main-1}
      - {attack: {Grizzly Bears: Alex}, by: Bianca}
      - {block: {Gore-House Chainwalker: Grizzly Bears}, by: Alex}
      - expect: {cards: {Gore-House Chainwalker: {power: 2, blocking: true}}}
