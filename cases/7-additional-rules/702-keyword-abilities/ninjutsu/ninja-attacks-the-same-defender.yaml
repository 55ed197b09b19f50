format: 1
id: ninja-attacks-the-same-defender
title: The Ninja attacks the planeswalker that the returned creature attacked
rules:
  2026-04: ["702.49c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 5 Swamp]
    hand: [{card: "Ink-Eyes, Servant of Oni", as: ninja}]
  - name: Bianca
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani, counters: {loyalty: 6}}]
setup:
  - {attack: {Grizzly Bears: ajani}, by: Alex}
  - advance: blockers
  - activate: ninja
    ability: ninjutsu
    by: Alex
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
steps:
  - resolve: all
  - advance: end-combat
  - expect:
      cards: {ajani: {loyalty: 1}}
      players: {Bianca: {life: 20}}
