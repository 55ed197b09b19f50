format: 1
id: embalmed-token-is-white
title: The embalmed token of a blue creature is white alone
rules:
  2026-04: ["702.128a"]
players:
  - {name: Alex, graveyard: [Tah-Crop Skirmisher], battlefield: [4 Island]}
  - {name: Bianca}
steps:
  - {activate: Tah-Crop Skirmisher, by: Alex}
  - resolve: all
  - expect: {count: [{name: Tah-Crop Skirmisher, colors: [white], power: 2, is: 1}]}
