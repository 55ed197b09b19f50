format: 1
id: sources-own-damage-cannot-be-prevented
title: A creature whose damage can't be prevented deals it through Fog, and the others do not
rules:
  2026-04: ["615.12"]
players:
  - name: Alex
    battlefield: [Excruciator, Grizzly Bears]
  - name: Bianca
    battlefield: [Forest]
    hand: [Fog]
steps:
  - {attack: {Excruciator: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {cast: Fog, by: Bianca}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 13}}}
