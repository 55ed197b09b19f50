format: 1
id: rad-counters-mill-in-the-first-main-phase
title: A player with two rad counters mills two cards as their first main phase begins
rules:
  2026-04: ["122.1i"]
game: {step: upkeep}
players:
  - name: Alex
    counters: {rad: 2}
    library: [Plains, Grizzly Bears, Forest, Mountain]
  - name: Bianca
steps:
  - advance: main-1
  - expect: {game: {stack: 1}}
  - resolve: all
  - expect: {players: {Alex: {life: 19, graveyard: [Grizzly Bears, Forest], counters: {rad: 1}}}}
