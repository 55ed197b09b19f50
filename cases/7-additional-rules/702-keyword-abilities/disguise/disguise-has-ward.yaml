format: 1
id: disguise-has-ward
title: A disguised creature is a colourless 2/2 with ward 2
rules:
  2026-04: ["702.168a", "702.168b"]
players:
  - name: Alex
    battlefield: [3 Plains]
    hand: [{card: Nightdrinker Moroii, as: vampire}]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - {cast: vampire, by: Alex, using: disguise}
  - resolve: all
  - expect:
      cards: {vampire: {face_down: true, power: 2, toughness: 2, colors: []}}
      players: {Alex: {life: 20}}
  - {cast: Shock, by: Bianca, targets: [vampire]}
  - resolve: all
    choices:
      - {by: Bianca, accept: false, if_asked: true}
  - expect:
      cards: {vampire: {zone: battlefield, damage: 0}}
