format: 1
id: echo-after-a-change-of-control
title: Echo is due for the player who has taken the creature, once
rules:
  2026-04: ["702.30a"]
players:
  - {name: Alex, hand: [Mind Control], battlefield: [5 Island, Mountain]}
  - {name: Bianca, battlefield: [Goblin Patrol]}
steps:
  - {cast: Mind Control, by: Alex, targets: [Goblin Patrol], pay: [5 Island]}
  - resolve: all
  - {advance: {turn: Alex, step: draw}, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Mountain: {tapped: true}}}
  - advance: {turn: Alex, step: draw}
  - expect: {cards: {Mountain: {tapped: false}, Goblin Patrol: {zone: battlefield}}}
