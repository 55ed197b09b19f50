format: 1
id: prevented-damage-is-sent-back
title: Deflecting Palm sends back only what it prevents
rules:
  2026-04: ["615.5"]
players:
  - {name: Alex, hand: [Lightning Bolt, Sunspine Lynx], battlefield: [5 Mountain]}
  - {name: Bianca, hand: [Deflecting Palm], battlefield: [Mountain, Plains]}
branches:
  - name: prevented
    steps:
      - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
      - {cast: Deflecting Palm, by: Bianca}
      - {resolve: all, choices: [{by: Bianca, pick: [Lightning Bolt]}]}
      - expect: {players: {Alex: {life: 17}, Bianca: {life: 20}}}
  - name: unpreventable
    steps:
      - {cast: Sunspine Lynx, by: Alex}
      - resolve: all
      - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
      - {cast: Deflecting Palm, by: Bianca}
      - {resolve: all, choices: [{by: Bianca, pick: [Lightning Bolt]}]}
      - expect: {players: {Alex: {life: 20}, Bianca: {life: 17}}}
