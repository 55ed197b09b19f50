format: 1
id: copiable-values-stop-after-layer-one
title: "Clone copies no counters, bonuses, colour changes or tapped status"
rules:
  2026-04: ["613.2c", "707.2"]
players:
  - name: Alex
    hand: [Clone, Giant Growth]
    battlefield: [4 Island, Forest, Tidal Visionary, {card: Grizzly Bears, tapped: true, counters: {+1/+1: 1}}]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Tidal Visionary, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - expect: {cards: {Grizzly Bears: {colors: [red]}}}
    shows: []
  - {cast: Clone, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Grizzly Bears]}]}
  - expect:
      cards:
        Clone: {name: Grizzly Bears, power: 2, toughness: 2, colors: [green], tapped: false, counters: {+1/+1: 0}}
