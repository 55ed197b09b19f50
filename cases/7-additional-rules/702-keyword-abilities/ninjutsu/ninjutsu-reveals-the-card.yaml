format: 1
id: ninjutsu-reveals-the-card
title: The Ninja stays revealed while its ability is on the stack
rules:
  2026-04: ["702.49b"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 5 Swamp]
    hand: [{card: "Ink-Eyes, Servant of Oni", as: ninja}]
  - name: Bianca
setup:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: blockers
  - activate: ninja
    ability: ninjutsu
    by: Alex
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
steps:
  - expect:
      cards: {ninja: {zone: hand, visible_to: [Alex, Bianca]}}
