format: 1
id: greatest-among-several
title: Rush of Knowledge draws for the greatest mana value as it resolves, not for the least or the total
rules:
  2026-04: ["608.2h"]
notes: "Alex ends with the four cards drawn for Hill Giant, and the Wurm."
players:
  - {name: Alex, hand: [Rush of Knowledge], battlefield: [5 Island, Grizzly Bears, Hill Giant, Craw Wurm]}
  - {name: Bianca, hand: [Unsummon], battlefield: [Island]}
steps:
  - {cast: Rush of Knowledge, by: Alex}
  - {cast: Unsummon, by: Bianca, targets: [Craw Wurm]}
  - resolve: all
  - expect: {players: {Alex: {hand: 5}}}
