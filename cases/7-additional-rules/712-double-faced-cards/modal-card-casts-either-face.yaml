format: 1
id: modal-card-casts-either-face
title: Either face of a modal card can be cast, and it has only that face's characteristics
rules:
  2026-04: ["712.8f", "712.11b"]
players:
  - name: Alex
    battlefield: [5 Island, Mountain]
    hand: [{card: Tony Stark, as: tony}]
  - name: Bianca
branches:
  - name: front
    steps:
      - {cast: tony, by: Alex}
      - resolve: all
      - expect:
          cards: {tony: {power: 1, toughness: 3, types: [Creature], mana_value: 2}}
  - name: back
    steps:
      - {cast: tony, by: Alex, face: The Invincible Iron Man}
      - resolve: all
      - expect:
          cards: {tony: {types: [Artifact, Creature], mana_value: 6}}
          count: [{is: 5, name: Island, tapped: true}]
