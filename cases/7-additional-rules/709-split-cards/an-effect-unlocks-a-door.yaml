format: 1
id: an-effect-unlocks-a-door
title: An effect unlocks a Room's locked door for nothing
rules:
  2026-04: ["709.5f"]
players:
  - name: Alex
    battlefield: [Ghostly Keybearer, 3 Mountain]
    hand: [Glassworks]
  - name: Bianca
steps:
  - {cast: Glassworks, by: Alex, face: Glassworks}
  - resolve: all
  - {attack: {Ghostly Keybearer: Bianca}, by: Alex}
  - advance: end-combat
    choices:
      - {by: Alex, pick: [Glassworks]}
  - advance: end
  - resolve: all
  - expect:
      players: {Bianca: {life: 16}}
