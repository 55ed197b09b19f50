format: 1
id: transmute-finds-the-same-mana-value
title: Transmute finds a card of the same mana value, and only as a sorcery
rules:
  2026-04: ["702.53a"]
players:
  - name: Alex
    hand: [Dizzy Spell]
    battlefield: [3 Island]
    library: [Shock, Giant Growth, Grizzly Bears, Forest]
  - {name: Bianca}
branches:
  - name: main phase
    steps:
      - {activate: Dizzy Spell, by: Alex}
      - {resolve: all, choices: [{by: Alex, pick: [Shock], offered: [Shock, Giant Growth]}]}
      - expect: {players: {Alex: {hand: [Shock], graveyard: [Dizzy Spell], shuffled: true}}}
  - name: end step
    steps:
      - advance: end
      - {activate: Dizzy Spell, by: Alex, refused: true}
