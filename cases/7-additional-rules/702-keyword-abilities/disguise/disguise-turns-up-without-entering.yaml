format: 1
id: disguise-turns-up-without-entering
title: Paying the disguise cost turns the creature up and triggers no enters ability
rules:
  2026-04: ["702.168d"]
players:
  - name: Alex
    battlefield: [5 Swamp]
    hand: [{card: Nightdrinker Moroii, as: vampire}]
  - name: Bianca
steps:
  - {cast: vampire, by: Alex, using: disguise}
  - resolve: all
  - {special: vampire, by: Alex}
  - expect:
      cards: {vampire: {face_down: false, power: 4, toughness: 2}}
      game: {stack: 0}
      players: {Alex: {life: 20}}
      count: [{is: 5, name: Swamp, tapped: true}]
