format: 1
id: back-face-can-not-transform-into-a-sorcery
title: A land whose front face is a sorcery does not transform
rules:
  2026-04: ["701.27d"]
notes: Nature's Revolt and Conspiracy make the land a Human creature.
players:
  - name: Alex
    hand: [Moonmist, Bala Ged Recovery]
    battlefield: [Nature's Revolt, {card: Conspiracy, chosen: {type: Human}}, 2 Forest]
  - name: Bianca
steps:
  - {play: Bala Ged Recovery, by: Alex, face: Bala Ged Sanctuary}
  - {cast: Moonmist, by: Alex}
  - resolve: all
  - expect:
      cards: {Bala Ged Recovery: {zone: battlefield, name: Bala Ged Sanctuary, types: [Land, Creature]}}
