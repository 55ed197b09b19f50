format: 1
id: no-redirection-of-combat-damage
title: Combat damage to a player cannot be turned to a planeswalker
rules:
  2008-10: ["212.9g"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - attack: {Grizzly Bears: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 18}
      cards:
        Jace Beleren: {counters: {loyalty: 3}}
