format: 1
id: frenzy-forbids-lands-from-hand
title: Experimental Frenzy forbids only the land that is played from the hand
rules:
  2026-04: ["101.2"]
players:
  - name: Alex
    hand: [{card: Forest, as: held}]
    library: [{card: Forest, as: top}]
    battlefield: [Experimental Frenzy]
  - {name: Bianca}
steps:
  - {play: held, by: Alex, refused: true}
  - {play: top, by: Alex, shows: []}
  - expect: {cards: {top: {zone: battlefield}}}
