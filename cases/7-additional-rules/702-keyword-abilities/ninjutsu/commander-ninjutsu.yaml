format: 1
id: commander-ninjutsu
title: Commander ninjutsu works from the command zone
rules:
  2026-04: ["702.49d"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [Grizzly Bears, Island, Swamp]
    command: [{card: "Yuriko, the Tiger's Shadow", commander: true, as: ninja}]
  - name: Bianca
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: blockers
  - activate: ninja
    by: Alex
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
    shows: []
  - resolve: all
  - expect:
      cards: {ninja: {zone: battlefield, attacking: true}, Grizzly Bears: {zone: hand}}
