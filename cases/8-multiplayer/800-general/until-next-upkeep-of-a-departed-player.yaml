format: 1
id: until-next-upkeep-of-a-departed-player
title: An effect lasting until a departed player's next upkeep ends when that turn would have begun
rules:
  2014-07: ["800.4i"]
  2026-04: ["800.4m"]
notes: >-
  The Djinn gives the Bear forestwalk until Alex's next upkeep, which never comes. The Bear keeps it
  through Carissa's turn and has lost it by Bianca's.
game: {turn: Carissa, step: end}
players:
  - {name: Alex, battlefield: [Erhnam Djinn]}
  - {name: Bianca, battlefield: [Runeclaw Bear]}
  - name: Carissa
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - concede: Alex
  - advance: {turn: Carissa, step: end}
  - expect:
      cards:
        Runeclaw Bear: {keywords: [forestwalk]}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards:
        Runeclaw Bear: {keywords: []}
