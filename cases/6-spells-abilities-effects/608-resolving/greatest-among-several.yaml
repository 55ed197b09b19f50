format: 1
id: greatest-among-several
title: Rush of Knowledge draws for the greatest mana value, not for the least or the total
rules:
  2026-04: ["608.2h"]
players:
  - {name: Alex, hand: [Rush of Knowledge], battlefield: [5 Island, Grizzly Bears, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Rush of Knowledge, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 4}}}
