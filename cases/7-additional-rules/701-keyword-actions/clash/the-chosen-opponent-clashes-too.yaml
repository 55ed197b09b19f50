format: 1
id: the-chosen-opponent-clashes-too
title: The opponent who is chosen clashes and reveals a card as well, but a third player does not
rules:
  2026-04: ["701.30b"]
players:
  - name: Alex
    battlefield: [4 Plains]
    hand: [Oaken Brawler]
    library: [Hill Giant, Plains]
  - name: Bianca
    library: [Shock, Forest]
  - name: Carissa
    library: [Craw Wurm, Island]
steps:
  - {cast: Oaken Brawler, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Bianca]}, {by: Alex, pick: [], expect: {cards: {Hill Giant: {visible_to: [Alex, Bianca, Carissa]}, Shock: {visible_to: [Alex, Bianca, Carissa]}, Craw Wurm: {visible_to: []}}}}, {by: Bianca, pick: []}]}
  - expect: {cards: {Oaken Brawler: {counters: {+1/+1: 1}}}}
