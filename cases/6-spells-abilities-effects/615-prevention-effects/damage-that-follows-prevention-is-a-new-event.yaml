format: 1
id: damage-that-follows-prevention-is-a-new-event
title: Furnace of Rath doubles the damage that Deflecting Palm prevents, and again the damage that it then deals
rules:
  2026-04: ["615.5", "614.5"]
players:
  - name: Alex
    battlefield: [Furnace of Rath, Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [Mountain, Plains]
    hand: [Deflecting Palm]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Deflecting Palm, by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Shock]}, {by: Bianca, first: Furnace of Rath}]}
  - expect: {players: {Alex: {life: 12}, Bianca: {life: 20}}}
