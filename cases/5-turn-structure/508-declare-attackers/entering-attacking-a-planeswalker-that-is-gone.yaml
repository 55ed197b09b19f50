format: 1
id: entering-attacking-a-planeswalker-that-is-gone
title: A Ninja whose planeswalker has left enters the battlefield but is not attacking
rules:
  2026-04: ["508.4a", "506.3c"]
players:
  - name: Alex
    hand: [{card: "Ink-Eyes, Servant of Oni", as: ninja}, Lightning Bolt]
    battlefield: [Grizzly Bears, 5 Swamp, Mountain]
  - name: Bianca
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani, counters: {loyalty: 3}}]
steps:
  - {attack: {Grizzly Bears: ajani}, by: Alex}
  - {block: {}, by: Bianca}
  - activate: ninja
    ability: ninjutsu
    by: Alex
    pay: [5 Swamp]
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - {cast: Lightning Bolt, by: Alex, targets: [ajani]}
  - resolve: all
  - expect:
      cards: {ninja: {zone: battlefield, attacking: false}}
