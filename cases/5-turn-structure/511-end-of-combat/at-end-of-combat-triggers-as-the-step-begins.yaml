format: 1
id: at-end-of-combat-triggers-as-the-step-begins
title: Mardu Blazebringer's sacrifice goes on the stack as the end of combat step begins
rules:
  2026-04: ["511.2"]
players:
  - name: Alex
    battlefield: [Mardu Blazebringer]
  - name: Bianca
steps:
  - {attack: {Mardu Blazebringer: Bianca}, by: Alex}
  - advance: combat-damage
  - expect:
      game: {stack: 0}
  - advance: end-combat
  - expect:
      game: {stack: 1}
      cards: {Mardu Blazebringer: {zone: battlefield}}
  - resolve: all
  - expect:
      cards: {Mardu Blazebringer: {zone: graveyard}}
