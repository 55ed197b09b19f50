format: 1
id: one-damage-step-without-first-strike
title: With no first or double strike in combat, the step after blockers is the only combat damage step
rules:
  2026-04: ["510.4"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [Wall of Wood]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {}, by: Bianca}
  - pass: Alex
  - pass: Bianca
  - expect: {game: {step: combat-damage}, players: {Bianca: {life: 18}}}
