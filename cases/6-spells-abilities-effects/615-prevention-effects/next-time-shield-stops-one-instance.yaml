format: 1
id: next-time-shield-stops-one-instance
title: "Circle of Protection: Red stops the whole first hit of a double striker and none of the second"
rules:
  2026-04: ["615.8"]
players:
  - name: Alex
    battlefield: [Ridgetop Raptor]
  - name: Bianca
    battlefield: [{card: "Circle of Protection: Red", as: circle}, Plains]
steps:
  - {attack: {Ridgetop Raptor: Bianca}, by: Alex}
  - {activate: circle, by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Ridgetop Raptor], if_asked: true}]}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 18}}}
