format: 1
id: ninjutsu-swaps-an-unblocked-attacker
title: Ninjutsu returns an unblocked attacker and puts the Ninja in tapped and attacking
rules:
  2026-04: ["702.49a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 5 Swamp]
    hand: [{card: "Ink-Eyes, Servant of Oni", as: ninja}]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
branches:
  - name: unblocked
    steps:
      - {block: {}, by: Bianca}
      - activate: ninja
        ability: ninjutsu
        by: Alex
        choices:
          - {by: Alex, pick: [Grizzly Bears], if_asked: true}
      - expect:
          cards: {Grizzly Bears: {zone: hand}, ninja: {zone: hand}}
      - resolve: all
      - expect:
          cards: {ninja: {zone: battlefield, tapped: true, attacking: true}}
  - name: blocked
    steps:
      - {block: {Hill Giant: Grizzly Bears}, by: Bianca}
      - {activate: ninja, by: Alex, ability: ninjutsu, refused: true}
  - name: before blocks
    steps:
      - {activate: ninja, by: Alex, ability: ninjutsu, refused: true}
