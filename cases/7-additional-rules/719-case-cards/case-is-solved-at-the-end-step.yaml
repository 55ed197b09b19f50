format: 1
id: case-is-solved-at-the-end-step
title: A Case is solved in its controller's end step, once, and only then has its last ability
rules:
  2026-04: ["719.3a", "719.3c"]
players:
  - name: Alex
    hand: [Ornithopter]
    battlefield: [{card: Case of the Filched Falcon, as: case}, 3 Island, Bonesplitter, Memnite]
  - {name: Bianca}
branches:
  - name: solved
    steps:
      - {cast: Ornithopter, by: Alex}
      - resolve: all
      - {activate: case, by: Alex, targets: [Bonesplitter], refused: true}
      - advance: end
      - expect: {game: {stack: 1}}
      - advance: {turn: Alex, step: end}
      - expect: {game: {stack: 0}}
      - {activate: case, by: Alex, targets: [Bonesplitter]}
      - resolve: all
      - expect: {cards: {Bonesplitter: {power: 4}}}
  - name: unsolved
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - {activate: case, by: Alex, targets: [Bonesplitter], refused: true}
