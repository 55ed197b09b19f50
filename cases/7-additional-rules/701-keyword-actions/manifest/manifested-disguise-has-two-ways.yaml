format: 1
id: manifested-disguise-has-two-ways
title: A manifested card with disguise can be turned up for its disguise cost
rules:
  2026-04: ["701.40d"]
players:
  - name: Alex
    battlefield: [2 Forest, 2 Swamp]
    hand: [Manifest Dread]
    library: [{card: Nightdrinker Moroii, as: vampire}, Plains]
  - name: Bianca
steps:
  - {cast: Manifest Dread, by: Alex, pay: [2 Alex's Forest]}
  - {resolve: all, choices: [{by: Alex, pick: [vampire]}]}
  - {special: vampire, by: Alex, using: disguise}
  - expect:
      cards: {vampire: {zone: battlefield, face_down: false, power: 4, toughness: 2}}
