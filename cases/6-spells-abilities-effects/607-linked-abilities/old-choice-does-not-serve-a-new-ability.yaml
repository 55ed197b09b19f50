format: 1
id: old-choice-does-not-serve-a-new-ability
title: The colour chosen for a copy of Voice of All is not the colour of the Quirion Elves that it copies later
rules:
  2026-04: ["607.5a", "707.7"]
examples: ["607.5a-2"]
players:
  - name: Alex
    hand: [Voice of All, Vesuvan Doppelganger, Quirion Elves]
    battlefield: [4 Plains, 5 Island, 2 Forest]
  - name: Bianca
steps:
  - {cast: Voice of All, by: Alex, pay: [4 Plains]}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - {cast: Vesuvan Doppelganger, by: Alex, pay: [5 Island]}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Voice of All], if_asked: true}
      - {by: Alex, color: blue}
  - {cast: Quirion Elves, by: Alex}
  - {resolve: all, choices: [{by: Alex, color: blue}]}
  - {advance: {turn: Alex, step: upkeep}, choices: [{by: Alex, pick: [Quirion Elves]}]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {tap_for_mana: Vesuvan Doppelganger, by: Alex, mana: U, refused: true}
  - {tap_for_mana: Vesuvan Doppelganger, by: Alex, mana: G}
  - expect: {players: {Alex: {mana: G}}}
