format: 1
id: your-commander-is-found-in-any-zone
title: Cactus Preserve reads the mana value of a commander that is in its owner's hand
rules:
  2026-04: ["903.3e"]
game: {variant: commander}
players:
  - name: Alex
    hand: [{card: Jasmine Boreal, commander: true}]
    battlefield: [Cactus Preserve, 3 Plains]
  - name: Bianca
steps:
  - {activate: Cactus Preserve, by: Alex, pay: [3 Plains]}
  - resolve: all
  - expect:
      cards: {Cactus Preserve: {power: 5}}
