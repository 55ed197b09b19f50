format: 1
id: controller-runs-combat-2024
title: In 2024 a player's controller also orders the blockers, and the first takes the damage
rules:
  2024-02: ["720.5"]
examples: [controller-runs-combat]
notes: >-
  The Bear's 2 damage is not lethal to the Giant that Alex puts first, so all of it must go there.
  Today there is no order to choose.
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
    choices:
      - {by: Bianca, decided_by: Alex, order: [right Giant, left Giant]}
  - advance: end-combat
    choices:
      - {by: Bianca, decided_by: Alex, assign: {right Giant: 2}, if_asked: true}
  - expect:
      players:
        Alex: {life: 20}
      cards:
        left Giant: {damage: 0}
        right Giant: {damage: 2}
        Runeclaw Bear: {zone: graveyard}
        Sorin Markov: {counters: {loyalty: 2}}
