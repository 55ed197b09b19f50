format: 1
id: next-time-shield-stops-one-instance
title: "Circle of Protection: Artifacts stops the whole first hit of a double striker and none of the second"
rules:
  2026-04: ["615.8"]
players:
  - name: Alex
    battlefield: [Patched Plaything]
  - name: Bianca
    battlefield: [{card: "Circle of Protection: Artifacts", as: circle}, 2 Plains]
steps:
  - {attack: {Patched Plaything: Bianca}, by: Alex}
  - {activate: circle, by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Patched Plaything], if_asked: true}]}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 16}}}
