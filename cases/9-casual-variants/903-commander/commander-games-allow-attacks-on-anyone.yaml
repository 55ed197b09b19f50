format: 1
id: commander-games-allow-attacks-on-anyone
title: In four-player Commander one player can attack several opponents, however far away they sit
rules:
  2026-04: ["903.2"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears]
  - name: Bianca
  - name: Carissa
  - name: Dan
steps:
  - {attack: {Hill Giant: Carissa, Grizzly Bears: Dan}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 40}, Carissa: {life: 37}, Dan: {life: 38}}
