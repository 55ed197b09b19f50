format: 1
id: toxic-values-add-up
title: Toxic 2 and toxic 1 give three poison counters
rules:
  2026-04: ["702.164b"]
examples: ["702.164b-1"]
players:
  - name: Alex
    battlefield: [Branchblight Stalker, {card: "Skrelv, Defector Mite", as: skrelv}, Plains]
  - name: Bianca
steps:
  - {activate: skrelv, by: Alex, targets: [Branchblight Stalker], pay: [Plains]}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - {attack: {Branchblight Stalker: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {poison: 3}}
