format: 1
id: storm-counts-every-earlier-spell
title: Storm copies the spell for each earlier spell of any player, and the copy may take a new target
rules:
  2026-04: ["702.40a"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Grapeshot]
  - name: Bianca
    battlefield: [Savannah Lions, Mountain]
    hand: [Shock]
steps:
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - resolve: all
  - {cast: Grapeshot, by: Alex, targets: [Bianca]}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Savannah Lions]}
  - expect:
      players: {Bianca: {life: 19}}
      cards: {Savannah Lions: {zone: graveyard}}
