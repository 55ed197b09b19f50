format: 1
id: cursed-role-token
title: A Cursed Role makes its creature 1/1
rules:
  2026-04: ["111.10j"]
players:
  - name: Alex
    hand: [Cursed Courtier]
    battlefield: [3 Plains]
  - name: Bianca
steps:
  - {cast: Cursed Courtier, by: Alex}
  - resolve: all
  - expect:
      cards: {Cursed Courtier: {power: 1, toughness: 1}}
      count: [{token: Role, name: Cursed, subtypes: [Aura, Role], is: 1}]
