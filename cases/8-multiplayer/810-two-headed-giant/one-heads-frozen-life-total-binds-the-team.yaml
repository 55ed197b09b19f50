format: 1
id: one-heads-frozen-life-total-binds-the-team
title: In Two-Headed Giant, if one player's life total can't change, their teammate neither gains nor loses life
rules:
  2026-04: ["810.9g", "810.9h"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    battlefield: [Plains]
    hand: [Chaplain's Blessing]
  - name: Bianca
    battlefield: [Platinum Emperion]
  - name: Carissa
    battlefield: [Mountain]
    hand: [Shock]
  - name: Dan
branches:
  - name: gaining
    steps:
      - {cast: Chaplain's Blessing, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {life: 30, graveyard: 1}}}
  - name: losing
    steps:
      - {cast: Shock, by: Carissa, targets: [Alex]}
      - resolve: all
      - expect: {players: {Alex: {life: 30}, Carissa: {graveyard: 1}}}
