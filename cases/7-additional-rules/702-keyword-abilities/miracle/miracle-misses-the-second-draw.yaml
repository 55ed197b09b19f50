format: 1
id: miracle-misses-the-second-draw
title: A miracle that is the second card drawn does nothing
rules:
  2026-04: ["702.94a"]
players:
  - {name: Alex, hand: [Divination], library: [Forest, Thunderous Wrath], battlefield: [3 Island, Mountain]}
  - {name: Bianca}
steps:
  - {cast: Divination, by: Alex, pay: [3 Island]}
  - resolve: top
  - expect: {game: {stack: 0}, cards: {Thunderous Wrath: {zone: hand}}}
