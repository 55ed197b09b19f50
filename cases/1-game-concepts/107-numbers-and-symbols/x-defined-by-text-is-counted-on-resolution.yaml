format: 1
id: x-defined-by-text-is-counted-on-resolution
title: An X that the text defines is not chosen, and can change while the ability waits
rules:
  2026-04: ["107.3c"]
players:
  - name: Alex
    battlefield: [Timberwatch Elf, Llanowar Elves, Elvish Warrior, Hill Giant]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {activate: Timberwatch Elf, by: Alex, targets: [Hill Giant]}
  - {cast: Shock, by: Bianca, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {cards: {Hill Giant: {power: 5}}}
