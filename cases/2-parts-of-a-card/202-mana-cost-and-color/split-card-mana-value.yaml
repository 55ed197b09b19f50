format: 1
id: split-card-mana-value
title: A split card counts both halves in hand and only the cast half on the stack
rules:
  2026-04: ["202.3d"]
players:
  - name: Alex
    hand: [Fire // Ice]
    battlefield: [2 Island]
  - name: Bianca
    hand: [Spell Snare]
    battlefield: [Island, Grizzly Bears]
steps:
  - expect: {cards: {Fire // Ice: {mana_value: 4}}}
  - {cast: Fire // Ice, by: Alex, targets: [Grizzly Bears], face: Ice}
  - {cast: Spell Snare, by: Bianca, targets: [Fire // Ice]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: false}}, players: {Alex: {hand: 0}}}
