format: 1
id: transforming-back-face-is-not-played
title: The land on the back of a transforming card can't be played
rules:
  2026-04: ["712.8a"]
players:
  - {name: Alex, hand: [{card: Growing Rites of Itlimoc, as: rites}, Forest]}
  - {name: Bianca}
steps:
  - play: rites
    by: Alex
    face: "Itlimoc, Cradle of the Sun"
    no_control: It is never a land in the hand
    refused: true
  - {play: Forest, by: Alex}
  - expect: {cards: {Forest: {zone: battlefield}}}
