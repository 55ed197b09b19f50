format: 1
id: controller-runs-combat
title: A player's controller declares her attacks and divides her creatures' damage freely
rules:
  2026-04: ["723.5", "510.1c"]
examples: [controller-runs-combat]
notes: >-
  Blockers are no longer put in order, so 1 damage to each Giant is allowed. The commentary that this
  example comes from still has an order, as the rules of 2024 did.
players:
  - name: Alex
    battlefield:
      - Mindslaver
      - 4 Island
      - Sorin Markov
      - {card: Hill Giant, as: left Giant}
      - {card: Hill Giant, as: right Giant}
  - {name: Bianca, battlefield: [Runeclaw Bear, Grizzly Bears]}
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - attack: {Runeclaw Bear: Alex, Grizzly Bears: Sorin Markov}
    by: Bianca
    decided_by: Alex
  - block: {left Giant: Runeclaw Bear, right Giant: Runeclaw Bear}
    by: Alex
  - advance: end-combat
    choices:
      - {by: Bianca, decided_by: Alex, assign: {left Giant: 1, right Giant: 1}}
  - expect:
      players:
        Alex: {life: 20}
      cards:
        left Giant: {damage: 1}
        right Giant: {damage: 1}
        Runeclaw Bear: {zone: graveyard}
        Sorin Markov: {counters: {loyalty: 2}}
