format: 1
id: trample-does-nothing-on-a-blocker
title: A blocking trampler deals nothing to the attacking player
rules:
  2026-04: ["702.19a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [Colossal Dreadmaw]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {Colossal Dreadmaw: Grizzly Bears}, by: Bianca}
  - advance: end-combat
  - expect:
      players: {Alex: {life: 20}}
      cards: {Grizzly Bears: {zone: graveyard}}
