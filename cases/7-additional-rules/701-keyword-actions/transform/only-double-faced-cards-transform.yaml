format: 1
id: only-double-faced-cards-transform
title: Moonmist transforms a double-faced Human and leaves an ordinary one alone
rules:
  2026-04: ["701.27c", "712.9"]
players:
  - name: Alex
    battlefield: [Village Ironsmith, Elite Vanguard, 2 Forest]
    hand: [Moonmist]
  - name: Bianca
steps:
  - {cast: Moonmist, by: Alex}
  - resolve: all
  - expect:
      cards:
        Village Ironsmith: {name: Ironfang}
        Elite Vanguard: {zone: battlefield, power: 2, toughness: 1, face_down: false, transformed: false}
