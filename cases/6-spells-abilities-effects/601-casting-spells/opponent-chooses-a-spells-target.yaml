format: 1
id: opponent-chooses-a-spells-target
title: The opponent picks the target of Evangelize while it is being cast
rules:
  2026-04: ["601.6"]
players:
  - name: Alex
    hand: [Evangelize]
    battlefield: [5 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - cast: Evangelize
    by: Alex
    choices:
      - {by: Alex, accept: false, if_asked: true}
      - {by: Alex, pick: [Bianca], if_asked: true}
      - {by: Bianca, pick: [Grizzly Bears]}
    shows: []
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Alex}, Hill Giant: {controller: Bianca}}}
