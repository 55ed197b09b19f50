format: 1
id: granted-static-ability-goes-on-counting
title: A static ability that a resolving ability grants goes on counting afterwards
rules:
  2026-04: ["611.2d", "611.3a"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [{card: "Svogthos, the Restless Tomb", as: tomb}, Grizzly Bears, 4 Swamp, Forest, Mountain]
    graveyard: [Hill Giant]
  - name: Bianca
steps:
  - {activate: tomb, by: Alex, pay: [4 Swamp, Forest]}
  - resolve: all
  - expect: {cards: {tomb: {power: 1}}}
  - {cast: Shock, by: Alex, targets: [Grizzly Bears], pay: [Mountain]}
  - resolve: all
  - expect: {cards: {tomb: {power: 2}}}
