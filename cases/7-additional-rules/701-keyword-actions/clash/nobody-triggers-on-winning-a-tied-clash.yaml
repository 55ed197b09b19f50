format: 1
id: nobody-triggers-on-winning-a-tied-clash
title: "\"Whenever you clash and win\" triggers for nobody on a tie"
rules:
  2026-04: ["701.30d"]
players:
  - name: Alex
    hand: [Research the Deep]
    battlefield: [Sylvan Echoes, 2 Island]
    library: [Forest, Grizzly Bears, Swamp]
  - name: Bianca
    battlefield: [Sylvan Echoes]
    library: [Walking Corpse, Mountain]
steps:
  - {cast: Research the Deep, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: []}, {by: Bianca, pick: []}]}
  - expect:
      game: {stack: 0}
      players: {Alex: {hand: [Forest]}}
