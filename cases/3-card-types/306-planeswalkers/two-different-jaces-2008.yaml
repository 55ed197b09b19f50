format: 1
id: two-different-jaces-2008
title: Two Jaces with different names both go to the graveyard
rules:
  2008-10: ["212.9c"]
players:
  - name: Alex
    hand: [Jace Beleren]
    battlefield: [{card: "Jace, Memory Adept", as: Memory Adept}, 3 Island]
  - name: Bianca
steps:
  - cast: Jace Beleren
    by: Alex
  - resolve: all
  - expect:
      cards:
        Jace Beleren: {zone: graveyard}
        Memory Adept: {zone: graveyard}
