format: 1
id: sorcery-timing-for-an-ability
title: An ability marked "only as a sorcery" needs its controller's main phase and an empty stack
rules:
  2026-04: ["602.5d"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Vodalian Hypnotist, 3 Swamp, Mountain]
  - name: Bianca
    hand: [Grizzly Bears]
steps:
  - {activate: Vodalian Hypnotist, by: Alex, targets: [Bianca], refused: true}
  - advance: main-1
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {activate: Vodalian Hypnotist, by: Alex, targets: [Bianca], refused: true}
  - resolve: all
  - {activate: Vodalian Hypnotist, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
