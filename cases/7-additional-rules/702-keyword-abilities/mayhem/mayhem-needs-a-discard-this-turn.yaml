format: 1
id: mayhem-needs-a-discard-this-turn
title: Mayhem works for a card that was discarded this turn, and not one that died or was there before
rules:
  2026-04: ["702.187b"]
players:
  - name: Alex
    hand: [{card: Spider-Islanders, as: new}, Lightning Bolt]
    graveyard: [{card: Spider-Islanders, as: old}]
    battlefield: [3 Mountain, Patrol Hound, {card: Spider-Islanders, as: dead}]
  - {name: Bianca}
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [dead]}
  - resolve: all
  - {activate: Patrol Hound, by: Alex, choices: [{by: Alex, pick: [new], if_asked: true}]}
  - resolve: all
  - {cast: old, by: Alex, using: mayhem, refused: true}
  - {cast: dead, by: Alex, using: mayhem, refused: true}
  - {cast: new, by: Alex, using: mayhem}
  - resolve: all
  - expect: {cards: {new: {zone: battlefield}}}
