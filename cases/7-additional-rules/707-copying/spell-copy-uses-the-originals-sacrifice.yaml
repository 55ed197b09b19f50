format: 1
id: spell-copy-uses-the-originals-sacrifice
title: A copy of Fling deals damage for the creature sacrificed to the original
rules:
  2026-04: ["707.10"]
examples: ["707.10-2"]
players:
  - name: Alex
    hand: [Fling, Twincast]
    battlefield: [2 Mountain, 2 Island, Hill Giant]
  - name: Bianca
steps:
  - {cast: Fling, by: Alex, targets: [Bianca], pay: [2 Mountain], choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - {cast: Twincast, by: Alex, targets: [Fling]}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [Bianca], if_asked: true}]}
  - expect: {players: {Bianca: {life: 14}}}
