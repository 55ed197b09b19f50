format: 1
id: text-change-alters-rules-text-but-no-name
title: "Changing a colour word on Black Knight alters its protection, but never its name"
rules:
  2026-04: ["612.1", "612.2"]
players:
  - name: Alex
    hand: [Sleight of Mind, Swords to Plowshares]
    battlefield: [Island, Plains]
  - name: Bianca
    battlefield: [Black Knight]
branches:
  - name: the word in its text
    steps:
      - {cast: Swords to Plowshares, by: Alex, targets: [Black Knight], refused: true}
      - {cast: Sleight of Mind, by: Alex, targets: [Black Knight]}
      - {resolve: all, choices: [{by: Alex, color: white}, {by: Alex, color: green}]}
      - {cast: Swords to Plowshares, by: Alex, targets: [Black Knight]}
      - resolve: all
      - expect: {cards: {Black Knight: {zone: exile}}}
  - name: the word in its name
    steps:
      - {cast: Sleight of Mind, by: Alex, targets: [Black Knight]}
      - {resolve: all, choices: [{by: Alex, color: black}, {by: Alex, color: green}]}
      - expect: {cards: {Black Knight: {name: Black Knight, colors: [black]}, Sleight of Mind: {zone: graveyard}}}
