format: 1
id: card-for-departed-player-stays-put
title: A card that would enter under a player who has left stays where it is
rules:
  2026-04: ["800.4b"]
notes: >-
  The delayed trigger is Alex's and would put his Bear onto the battlefield for Bianca. With her gone
  the Bear stays in the graveyard; it does not enter and get exiled.
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Endless Whispers, Runeclaw Bear, Mountain]
  - name: Bianca
  - name: Carissa
steps:
  - cast: Shock
    by: Alex
    targets: [Runeclaw Bear]
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca]}
branches:
  - name: bianca-leaves
    steps:
      - concede: Bianca
      - advance: {turn: Carissa, step: upkeep}
      - expect:
          cards:
            Runeclaw Bear: {zone: graveyard}
  - name: bianca-stays
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          cards:
            Runeclaw Bear: {zone: battlefield, controller: Bianca}
