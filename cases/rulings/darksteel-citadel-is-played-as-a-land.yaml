format: 1
id: darksteel-citadel-is-played-as-a-land
title: Darksteel Citadel uses the land play and never goes on the stack
rules:
  2026-04: ["305.9"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Darksteel%20Citadel
notes: From the ruling of 2014-07-18 on Darksteel Citadel.
players:
  - name: Alex
    hand: [Darksteel Citadel, Forest]
  - name: Bianca
branches:
  - name: first land
    steps:
      - {cast: Darksteel Citadel, by: Alex, refused: true, no_control: A land can never be cast}
      - {play: Darksteel Citadel, by: Alex}
      - {expect: {cards: {Darksteel Citadel: {zone: battlefield}}, game: {stack: 0}}}
  - name: second land
    steps:
      - {play: Forest, by: Alex}
      - {play: Darksteel Citadel, by: Alex, refused: true}
