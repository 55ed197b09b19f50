format: 1
id: prohibited-spell-cannot-be-cast
title: A player who has been silenced cannot cast a spell
rules:
  2026-04: ["601.3"]
players:
  - name: Alex
    hand: [Silence]
    battlefield: [Plains]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
branches:
  - name: silenced
    steps:
      - {cast: Silence, by: Alex}
      - resolve: all
      - {cast: Shock, by: Bianca, targets: [Alex], refused: true}
  - name: not silenced
    steps:
      - {cast: Shock, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect: {players: {Alex: {life: 18}}}
