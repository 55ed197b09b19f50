format: 1
id: overload-hits-each
title: An overloaded spell affects each creature that it describes
rules:
  2026-04: ["702.96a"]
players:
  - name: Alex
    battlefield: [Llanowar Elves, 2 Mountain]
    hand: [Electrickery]
  - name: Bianca
    battlefield: [Savannah Lions, Hill Giant]
branches:
  - name: overloaded
    steps:
      - {cast: Electrickery, by: Alex, using: overload, pay: [2 Alex's Mountain]}
      - resolve: all
      - expect:
          cards:
            Savannah Lions: {zone: graveyard}
            Hill Giant: {damage: 1}
            Llanowar Elves: {zone: battlefield}
  - name: plain
    steps:
      - {cast: Electrickery, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect:
          cards: {Savannah Lions: {zone: battlefield}, Hill Giant: {damage: 1}}
