format: 1
id: mana-without-tapping-is-not-tapping-for-mana
title: An ability that triggers on tapping a creature for mana ignores a mana ability that does not tap it
rules:
  2026-04: ["106.12a"]
players:
  - name: Alex
    battlefield: [Badgermole Cub, Llanowar Elves, Blood Vassal]
  - name: Bianca
steps:
  - {tap_for_mana: Blood Vassal, by: Alex}
  - expect: {players: {Alex: {mana: BB}}}
  - {tap_for_mana: Llanowar Elves, by: Alex}
  - expect: {players: {Alex: {mana: BBGG}}}
