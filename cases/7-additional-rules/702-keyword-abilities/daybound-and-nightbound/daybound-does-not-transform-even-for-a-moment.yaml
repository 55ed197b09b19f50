format: 1
id: daybound-does-not-transform-even-for-a-moment
title: Moonmist does not transform a daybound Human, so "when this transforms into" its front face does not trigger
rules:
  2026-04: ["702.145b"]
game: {daytime: day}
players:
  - name: Alex
    hand: [Moonmist]
    battlefield: [Brutal Cathar, 2 Forest]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Moonmist, by: Alex}
  - resolve: all
  - expect: {cards: {Moonmist: {zone: graveyard}, Grizzly Bears: {zone: battlefield}, Brutal Cathar: {power: 2}}}
