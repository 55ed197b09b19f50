format: 1
id: exalted-ignores-an-opponents-attacker
title: Exalted helps a creature of its controller that attacks alone, and not an opponent's
rules:
  2026-04: ["702.83a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [Akrasan Squire]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 18}}}
  - advance: {turn: Bianca, step: main-1}
  - {attack: {Akrasan Squire: Alex}, by: Bianca}
  - advance: end-combat
  - expect: {players: {Alex: {life: 18}}}
