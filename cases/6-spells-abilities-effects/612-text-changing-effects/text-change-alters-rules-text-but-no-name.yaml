format: 1
id: text-change-alters-rules-text-but-no-name
title: "Changing a colour word on Black Knight alters its protection, but never its name"
rules:
  2026-04: ["612.1", "612.2"]
players:
  - name: Alex
    hand: [Crystal Spray, Pacifism]
    battlefield: [3 Island, 2 Plains]
  - name: Bianca
    battlefield: [Black Knight]
branches:
  - name: the word in its text
    steps:
      - {cast: Pacifism, by: Alex, targets: [Black Knight], refused: true}
      - {cast: Crystal Spray, by: Alex, pay: [3 Island], targets: [Black Knight]}
      - {resolve: all, choices: [{by: Alex, name: white}, {by: Alex, color: green}]}
      - {cast: Pacifism, by: Alex, targets: [Black Knight]}
      - resolve: all
      - expect: {cards: {Pacifism: {attached_to: Black Knight}}}
  - name: the word in its name
    steps:
      - {cast: Crystal Spray, by: Alex, pay: [3 Island], targets: [Black Knight]}
      - {resolve: all, choices: [{by: Alex, name: black}, {by: Alex, color: green}]}
      - expect: {cards: {Black Knight: {name: Black Knight, colors: [black]}, Crystal Spray: {zone: graveyard}}}
