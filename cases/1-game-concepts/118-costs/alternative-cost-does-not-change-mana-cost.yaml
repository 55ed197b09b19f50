format: 1
id: alternative-cost-does-not-change-mana-cost
title: Think Twice cast with flashback for three mana still has mana value 2, so Spell Snare counters it
rules:
  2026-04: ["118.9c"]
players:
  - name: Alex
    graveyard: [Think Twice]
    battlefield: [3 Island]
  - name: Bianca
    hand: [Spell Snare]
    battlefield: [Island]
steps:
  - {cast: Think Twice, by: Alex, using: flashback}
  - {cast: Spell Snare, by: Bianca, targets: [Think Twice]}
  - resolve: all
  - expect: {players: {Alex: {hand: 0}}}
  - expect: {cards: {Think Twice: {zone: exile}}}
    shows: []
