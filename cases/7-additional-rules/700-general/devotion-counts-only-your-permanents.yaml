format: 1
id: devotion-counts-only-your-permanents
title: Devotion counts the symbols of that colour on its player's own permanents
rules:
  2026-04: ["700.5"]
players:
  - {name: Alex, hand: [{card: "Clive, Ifrit's Dominant", as: clive}], battlefield: [6 Mountain, Goblin King, Grizzly Bears]}
  - {name: Bianca, battlefield: [Shivan Dragon]}
steps:
  - {cast: clive, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {players: {Alex: {hand: 4}}}
