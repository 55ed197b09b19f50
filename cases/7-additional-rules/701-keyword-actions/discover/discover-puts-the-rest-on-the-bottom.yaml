format: 1
id: discover-puts-the-rest-on-the-bottom
title: The cards that discover passes over go to the bottom of the library
rules:
  2026-04: ["701.57a"]
players:
  - name: Alex
    battlefield: [5 Mountain]
    hand: [Daring Discovery]
    library: [Craw Wurm, Grizzly Bears, Island, Swamp]
  - name: Bianca
steps:
  - {cast: Daring Discovery, by: Alex, targets: []}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {players: {Alex: {hand: [Grizzly Bears], library: [Island, Swamp, Craw Wurm]}}}
