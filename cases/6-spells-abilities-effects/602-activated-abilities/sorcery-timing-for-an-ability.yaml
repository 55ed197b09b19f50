format: 1
id: sorcery-timing-for-an-ability
title: An ability marked "only as a sorcery" needs its controller's main phase and an empty stack
rules:
  2026-04: ["602.5d"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Whip of Erebos, 4 Swamp, Mountain]
    graveyard: [Grizzly Bears]
  - name: Bianca
steps:
  - {activate: Whip of Erebos, by: Alex, targets: [Grizzly Bears], refused: true}
  - advance: main-1
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {activate: Whip of Erebos, by: Alex, targets: [Grizzly Bears], refused: true}
  - resolve: all
  - {activate: Whip of Erebos, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
