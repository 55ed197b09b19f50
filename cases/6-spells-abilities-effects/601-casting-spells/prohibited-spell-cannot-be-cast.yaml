format: 1
id: prohibited-spell-cannot-be-cast
title: A player under Orim's Chant cannot cast a spell
rules:
  2026-04: ["601.3"]
players:
  - name: Alex
    hand: [Orim's Chant]
    battlefield: [Plains]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
branches:
  - name: silenced
    steps:
      - {cast: Orim's Chant, by: Alex, targets: [Bianca], choices: [{by: Alex, accept: false, if_asked: true}]}
      - resolve: all
      - {cast: Shock, by: Bianca, targets: [Alex], refused: true}
  - name: not silenced
    steps:
      - {cast: Shock, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect: {players: {Alex: {life: 18}}}
