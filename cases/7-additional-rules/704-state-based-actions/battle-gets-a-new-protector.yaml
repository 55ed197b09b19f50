format: 1
id: battle-gets-a-new-protector
title: "When a Siege's protector leaves the game, another opponent takes over"
rules:
  2026-04: ["704.5w"]
players:
  - name: Alex
    battlefield: [{card: Invasion of Innistrad, protector: Bianca}]
  - name: Bianca
  - name: Carissa
steps:
  - concede: Bianca
  - {advance: end, choices: [{by: Alex, pick: [Carissa], if_asked: true}]}
  - expect: {cards: {Invasion of Innistrad: {zone: battlefield, protector: Carissa}}}
