format: 1
id: prevent-by-source-out-of-range
title: Prevention that names sources works when the source is in range, wherever the damage goes
rules:
  2014-07: ["801.13b"]
  2026-04: ["801.13b"]
examples: [prevent-by-source-out-of-range]
notes: >-
  Rob is in Alex's range and Carissa is not. Alex's enchantment stops Rob's Giant and not Carissa's
  Bear. Standing Truce is an invented card.
game: {range: 1, turn: Carissa}
players:
  - {name: Alex, battlefield: [Standing Truce]}
  - name: Dana
  - name: Eli
  - name: Fay
  - {name: Carissa, battlefield: [Runeclaw Bear]}
  - {name: Rob, battlefield: [Hill Giant]}
steps:
  - attack: {Runeclaw Bear: Rob}
    by: Carissa
  - advance: end-combat
  - expect:
      players:
        Rob: {life: 18}
  - advance: {turn: Rob, step: main-1}
  - attack: {Hill Giant: Carissa}
    by: Rob
  - advance: end-combat
  - expect:
      players:
        Carissa: {life: 20}
