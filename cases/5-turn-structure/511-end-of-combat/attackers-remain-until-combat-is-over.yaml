format: 1
id: attackers-remain-until-combat-is-over
title: Creatures are still in combat when the active player gets priority at end of combat, and not in the main phase that follows
rules:
  2026-04: ["511.3", "511.1"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    battlefield: [Giant Spider]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Giant Spider: Hill Giant}, by: Bianca}
  - advance: end-combat
  - expect:
      game: {priority: Alex}
      cards: {Hill Giant: {attacking: true}, Giant Spider: {blocking: true}}
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: main-2}
      cards: {Hill Giant: {attacking: false}, Giant Spider: {blocking: false}}
