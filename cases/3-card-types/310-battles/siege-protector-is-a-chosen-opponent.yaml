format: 1
id: siege-protector-is-a-chosen-opponent
title: A Siege's controller chooses an opponent to protect it as it enters
rules:
  2026-04: ["310.8a", "310.11a", "310.8"]
players:
  - name: Alex
    hand: [Invasion of Dominaria]
    battlefield: [3 Plains]
  - name: Bianca
  - name: Carissa
steps:
  - {cast: Invasion of Dominaria, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, pick: [Carissa], offered: [Bianca, Carissa]}
  - expect:
      cards: {Invasion of Dominaria: {protector: Carissa}}
