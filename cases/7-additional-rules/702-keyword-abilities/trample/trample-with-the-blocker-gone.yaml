format: 1
id: trample-with-the-blocker-gone
title: A trampler whose blocker is gone deals everything to the player
rules:
  2026-04: ["702.19d"]
players:
  - name: Alex
    battlefield: [War Mammoth, Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {War Mammoth: Bianca}, by: Alex}
  - {block: {Grizzly Bears: War Mammoth}, by: Bianca}
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 17}}
