format: 1
id: attack-only-an-opponents-planeswalker
title: A creature can attack the defending player's planeswalker and not its own controller's
rules:
  2008-10: ["212.9e"]
  2026-04: ["306.6"]
players:
  - name: Alex
    battlefield: [Hill Giant, Garruk Wildspeaker]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - attack: {Hill Giant: Garruk Wildspeaker}
    by: Alex
    refused: true
  - attack: {Hill Giant: Jace Beleren}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 20}
      cards:
        Jace Beleren: {zone: graveyard}
