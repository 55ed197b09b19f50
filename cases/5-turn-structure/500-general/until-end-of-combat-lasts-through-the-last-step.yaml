format: 1
id: until-end-of-combat-lasts-through-the-last-step
title: Murk Dwellers still has its bonus in the end of combat step, and no longer in the second main phase
rules:
  2026-04: ["500.5a", "511.2"]
players:
  - name: Alex
    battlefield: [Murk Dwellers]
  - name: Bianca
steps:
  - {attack: {Murk Dwellers: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      cards: {Murk Dwellers: {power: 4}}
  - advance: main-2
  - expect:
      cards: {Murk Dwellers: {power: 2}}
