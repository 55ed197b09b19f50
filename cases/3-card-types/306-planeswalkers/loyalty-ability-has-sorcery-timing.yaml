format: 1
id: loyalty-ability-has-sorcery-timing
title: A loyalty ability needs its player's own main phase and an empty stack
rules:
  2008-10: ["212.9f"]
  2026-04: ["306.5d", "606.3"]
game: {turn: Bianca}
players:
  - name: Alex
    hand: [Memnite]
    battlefield: [Jace Beleren]
  - name: Bianca
steps:
  - activate: Jace Beleren
    by: Alex
    ability: "+2"
    refused: true
  - advance: {turn: Alex, step: upkeep}
  - activate: Jace Beleren
    by: Alex
    ability: "+2"
    refused: true
  - advance: main-1
  - cast: Memnite
    by: Alex
  - activate: Jace Beleren
    by: Alex
    ability: "+2"
    refused: true
  - resolve: all
  - activate: Jace Beleren
    by: Alex
    ability: "+2"
  - expect:
      cards:
        Jace Beleren: {counters: {loyalty: 5}}
