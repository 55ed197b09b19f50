format: 1
id: caster-picks-the-opponent-who-chooses
title: "With two opponents, the caster of Evangelize says which of them picks its target"
rules:
  2026-04: ["601.6a"]
players:
  - name: Alex
    hand: [Evangelize]
    battlefield: [5 Plains]
  - name: Bianca
    battlefield: [Craw Wurm]
  - name: Carissa
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - cast: Evangelize
    by: Alex
    choices:
      - {by: Alex, accept: false, if_asked: true}
      - {by: Alex, pick: [Carissa]}
      - {by: Carissa, pick: [Hill Giant]}
    shows: []
  - resolve: all
  - expect: {cards: {Hill Giant: {controller: Alex}, Craw Wurm: {controller: Bianca}}}
