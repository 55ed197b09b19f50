format: 1
id: toxic-values-add-up
title: Toxic 2 and toxic 1 give three poison counters
rules:
  2026-04: ["702.164b"]
examples: ["702.164b-1"]
players:
  - name: Alex
    battlefield: [Branchblight Stalker, {card: Prosthetic Injector, attached_to: Branchblight Stalker}]
  - name: Bianca
steps:
  - {attack: {Branchblight Stalker: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {poison: 3}}
