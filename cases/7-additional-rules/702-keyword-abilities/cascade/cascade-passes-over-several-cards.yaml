format: 1
id: cascade-passes-over-several-cards
title: Cascade stops at the first cheaper nonland card, and what it passed over goes to the bottom
rules:
  2026-04: ["702.85a"]
players:
  - name: Alex
    battlefield: [2 Mountain, 2 Forest]
    hand: [Bloodbraid Elf]
    library: [Hill Giant, Grizzly Bears, Savannah Lions, Island]
  - name: Bianca
steps:
  - {cast: Bloodbraid Elf, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, cast: Grizzly Bears}]}
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}, players: {Alex: {library: [Savannah Lions, Island, Hill Giant]}}}
