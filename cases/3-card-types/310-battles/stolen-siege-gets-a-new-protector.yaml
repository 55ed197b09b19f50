format: 1
id: stolen-siege-gets-a-new-protector
title: When a Siege's protector gains control of it, another player becomes its only protector
rules:
  2026-04: ["310.10", "310.8f"]
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [Invasion of Innistrad]
  - name: Bianca
    hand: [Confiscate]
    battlefield: [6 Island]
steps:
  - {cast: Confiscate, by: Bianca, targets: [Invasion of Innistrad]}
  - resolve: all
    choices:
      - {by: Bianca, pick: [Alex], if_asked: true}
  - expect:
      cards: {Invasion of Innistrad: {controller: Bianca, protector: Alex}}
