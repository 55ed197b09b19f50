format: 1
id: connive-several
title: Connive 2 draws two, discards two and counts the nonland cards
rules:
  2026-04: ["701.50e"]
players:
  - name: Alex
    battlefield: [{card: "Raffine, Scheming Seer", as: sphinx}, Grizzly Bears]
    hand: [Forest]
    library: [Hill Giant, Craw Wurm, Island]
  - name: Bianca
steps:
  - attack: {sphinx: Bianca, Grizzly Bears: Bianca}
    by: Alex
    choices:
      - {by: Alex, pick: [Grizzly Bears]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Hill Giant, Craw Wurm]}
  - expect:
      cards: {Grizzly Bears: {counters: {"+1/+1": 2}}}
      players: {Alex: {hand: [Forest]}}
