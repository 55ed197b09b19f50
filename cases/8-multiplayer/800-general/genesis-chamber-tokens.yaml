format: 1
id: genesis-chamber-tokens
title: Only the Myr that Alex himself created leaves with him and his Genesis Chamber
rules:
  2014-07: ["800.4a", "110.5a"]
  2026-04: ["800.4a", "111.2"]
examples: [genesis-chamber-tokens]
notes: >-
  A token belongs to the player who gets it, whoever controls the card that says to make it.
players:
  - name: Alex
    hand: [Runeclaw Bear]
    battlefield: [Genesis Chamber, 2 Forest]
  - {name: Bianca, hand: [Runeclaw Bear], battlefield: [2 Forest]}
  - name: Carissa
setup:
  - cast: Alex's Runeclaw Bear
    by: Alex
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - cast: Bianca's Runeclaw Bear
    by: Bianca
  - resolve: all
  - expect:
      count:
        - {token: Myr, is: 2}
steps:
  - concede: Alex
  - expect:
      cards:
        Genesis Chamber: {zone: gone}
        Alex's Runeclaw Bear: {zone: gone}
      count:
        - {token: Myr, is: 1}
        - {token: Myr, owner: Bianca, controller: Bianca, is: 1}
