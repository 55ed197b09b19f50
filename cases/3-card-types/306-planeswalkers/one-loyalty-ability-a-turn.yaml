format: 1
id: one-loyalty-ability-a-turn
title: After one of Jace's abilities, neither it nor another can be activated until a later turn
rules:
  2008-10: ["212.9f"]
  2026-04: ["306.5d", "606.3"]
players:
  - name: Alex
    battlefield: [Jace Beleren]
  - name: Bianca
steps:
  - activate: Jace Beleren
    by: Alex
    ability: "+2"
  - resolve: all
  - activate: Jace Beleren
    by: Alex
    ability: "+2"
    refused: true
  - advance: main-2
  - activate: Jace Beleren
    by: Alex
    ability: "-1"
    targets: [Alex]
    refused: true
  - advance: {turn: Alex, step: main-1}
  - activate: Jace Beleren
    by: Alex
    ability: "-1"
    targets: [Alex]
  - expect:
      cards:
        Jace Beleren: {counters: {loyalty: 4}}
