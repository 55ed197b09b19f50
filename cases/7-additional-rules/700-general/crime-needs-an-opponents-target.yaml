format: 1
id: crime-needs-an-opponents-target
title: Targeting an opponent or what is theirs is a crime of the caster's, and targeting one's own is not
rules:
  2026-04: ["700.13"]
players:
  - {name: Alex, hand: [Shock, Boulder Dash], battlefield: [Blood Hustler, 2 Mountain, Hill Giant]}
  - {name: Bianca, hand: [Lightning Bolt], battlefield: [Mountain, Wall of Stone]}
branches:
  - name: own
    steps:
      - {cast: Shock, by: Alex, targets: [Hill Giant]}
      - expect: {game: {stack: 1}}
  - name: own and theirs
    steps:
      - {cast: Boulder Dash, by: Alex, targets: [Hill Giant, Wall of Stone]}
      - expect: {game: {stack: 2}}
      - resolve: all
      - expect: {cards: {Blood Hustler: {power: 2}}}
  - name: their crime
    steps:
      - {cast: Lightning Bolt, by: Bianca, targets: [Alex]}
      - expect: {game: {stack: 1}}
