format: 1
id: until-end-of-combat-lasts-through-the-last-step
title: Jade Statue is still a creature in the end of combat step, and no longer in the second main phase
rules:
  2026-04: ["500.5a", "511.2"]
game: {step: begin-combat}
players:
  - name: Alex
    battlefield: [Jade Statue, 2 Plains]
  - name: Bianca
steps:
  - {activate: Jade Statue, by: Alex}
  - resolve: all
  - {attack: {Jade Statue: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      cards: {Jade Statue: {types: [Artifact, Creature]}}
  - advance: main-2
  - expect:
      cards: {Jade Statue: {types: [Artifact]}}
