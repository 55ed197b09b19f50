format: 1
id: target-that-has-gone-can-be-changed
title: A spell whose target has left the battlefield can still be given a new one
rules:
  2026-04: ["115.7a"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Lightning Bolt]
  - name: Bianca
    battlefield: [Mogg Fanatic, {card: Willbender, face_down: true}, 2 Island]
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Mogg Fanatic]}
  - {activate: Mogg Fanatic, by: Bianca, targets: [Alex]}
  - resolve: top
  - {special: Willbender, by: Bianca, choices: [{by: Bianca, pick: [Lightning Bolt], if_asked: true}]}
  - {resolve: all, choices: [{by: Bianca, pick: [Alex]}]}
  - expect: {players: {Alex: {life: 16}}}
