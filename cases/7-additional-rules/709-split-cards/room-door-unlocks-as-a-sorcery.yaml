format: 1
id: room-door-unlocks-as-a-sorcery
title: A locked door is unlocked for its mana cost, at sorcery timing and without the stack
rules:
  2026-04: ["709.5c", "709.5e"]
players:
  - name: Alex
    battlefield: [8 Mountain]
    hand: [Glassworks]
  - name: Bianca
steps:
  - {cast: Glassworks, by: Alex, face: Glassworks}
  - resolve: all
branches:
  - name: main phase
    steps:
      - {special: Glassworks, by: Alex, using: unlock, face: Shattered Yard}
      - expect: {game: {stack: 0}}
      - expect: {cards: {Glassworks: {mana_value: 8}}}
        shows: ["709.5c"]
      - advance: end
      - resolve: all
      - expect:
          players: {Bianca: {life: 19}}
  - name: in combat
    steps:
      - advance: begin-combat
      - {special: Glassworks, by: Alex, using: unlock, face: Shattered Yard, refused: true}
