format: 1
id: engines-start-at-speed-one
title: A player with no speed has speed 1 as soon as they control Samut
rules:
  2026-04: ["704.5z"]
players:
  - name: Alex
    hand: ["Samut, the Driving Force", Island]
    battlefield: [2 Mountain, 2 Forest, 2 Plains, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: "Samut, the Driving Force", by: Alex}
  - resolve: top
  - expect: {game: {stack: 0}}
  - {play: Island, by: Alex}
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 2}}}
