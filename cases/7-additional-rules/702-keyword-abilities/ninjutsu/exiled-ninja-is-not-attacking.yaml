format: 1
id: exiled-ninja-is-not-attacking
title: A Ninja that is exiled instead of entering deals no combat damage
rules:
  2026-04: ["702.49a", "702.49c"]
players:
  - name: Alex
    hand: [Ninja of the Deep Hours]
    battlefield: [Grizzly Bears, 2 Island]
  - name: Bianca
    battlefield: [Containment Priest]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {}, by: Bianca}
  - {activate: Ninja of the Deep Hours, by: Alex, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 20}}
      cards: {Ninja of the Deep Hours: {zone: exile}}
