format: 1
id: trample-does-nothing-on-a-blocker
title: A trampler's excess damage reaches the other player when it attacks, and not when it blocks
rules:
  2026-04: ["702.19a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant]
  - name: Bianca
    battlefield: [Colossal Dreadmaw]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {Colossal Dreadmaw: Grizzly Bears}, by: Bianca}
  - advance: end-combat
  - expect:
      players: {Alex: {life: 20}}
      cards: {Grizzly Bears: {zone: graveyard}}
  - advance: {turn: Bianca, step: main-1}
  - {attack: {Colossal Dreadmaw: Alex}, by: Bianca}
  - {block: {Hill Giant: Colossal Dreadmaw}, by: Alex}
  - {advance: end-combat, choices: [{by: Bianca, assign: {Hill Giant: 3, Alex: 3}}]}
  - expect:
      players: {Alex: {life: 17}}
