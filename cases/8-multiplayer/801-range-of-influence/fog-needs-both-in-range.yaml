format: 1
id: fog-needs-both-in-range
title: Fog prevents damage only when the source and the recipient are both in range
rules:
  2014-07: ["801.13b"]
  2026-04: ["801.13b"]
examples: [fog-needs-both-in-range]
notes: >-
  Rob is in Alex's range and Carissa is not, so damage between their sides is dealt in both
  directions. Damage from Rob's side to Alex is prevented.
game: {range: 1, turn: Carissa}
players:
  - {name: Alex, hand: [Fog], battlefield: [Forest]}
  - name: Dana
  - name: Eli
  - name: Fay
  - {name: Carissa, battlefield: [Runeclaw Bear]}
  - {name: Rob, battlefield: [Runeclaw Bear]}
branches:
  - name: blocked
    steps:
      - attack: {Carissa's Runeclaw Bear: Rob}
        by: Carissa
      - block: {Rob's Runeclaw Bear: Carissa's Runeclaw Bear}
        by: Rob
      - cast: Fog
        by: Alex
      - advance: end-combat
      - expect:
          cards:
            Carissa's Runeclaw Bear: {zone: graveyard}
            Rob's Runeclaw Bear: {zone: graveyard}
  - name: unblocked
    steps:
      - attack: {Carissa's Runeclaw Bear: Rob}
        by: Carissa
      - cast: Fog
        by: Alex
      - advance: end-combat
      - expect:
          players:
            Rob: {life: 18}
  - name: both-in-range
    game: {turn: Rob}
    steps:
      - attack: {Rob's Runeclaw Bear: Alex}
        by: Rob
      - cast: Fog
        by: Alex
      - advance: end-combat
      - expect:
          players:
            Alex: {life: 20, graveyard: [Fog]}
