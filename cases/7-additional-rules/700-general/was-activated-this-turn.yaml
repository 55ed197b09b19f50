format: 1
id: was-activated-this-turn
title: Cut Short can target only the planeswalker that was activated this turn
rules:
  2026-04: ["700.10"]
players:
  - {name: Alex, battlefield: [Jace Beleren, Sorin Markov]}
  - {name: Bianca, hand: [Cut Short], battlefield: [3 Plains]}
steps:
  - {activate: Jace Beleren, by: Alex, ability: "+2"}
  - resolve: all
  - {cast: Cut Short, by: Bianca, targets: [Sorin Markov], refused: true}
  - {cast: Cut Short, by: Bianca, targets: [Jace Beleren]}
  - resolve: all
  - expect: {cards: {Jace Beleren: {zone: graveyard}}}
