format: 1
id: new-top-card-is-hidden-during-an-activation
title: A top card uncovered while an ability is being activated is not revealed until the activation is over
rules:
  2026-04: ["401.5"]
notes: Alex mills a card for mana with Millikin while he pays for the ability, and only then chooses what to discard.
players:
  - name: Alex
    hand: [Forest, Mountain]
    battlefield: [Goblin Spy, Millikin, Mental Discipline, Island]
    library: [Shock, Hill Giant, Swamp]
  - name: Bianca
steps:
  - activate: Mental Discipline
    by: Alex
    pay: [Island, {mana: C, from: Millikin}]
    choices:
      - {by: Alex, pick: [Forest], expect: {cards: {Hill Giant: {visible_to: []}}}}
  - expect:
      cards: {Hill Giant: {visible_to: [Alex, Bianca]}}
