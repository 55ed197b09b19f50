format: 1
id: token-copy-of-clone-has-one-face
title: "A token copy of a Clone card cannot transform, though it enters as a copy of a double-faced permanent"
rules:
  2026-04: ["707.8a"]
examples: ["707.8a-2"]
players:
  - name: Alex
    hand: [Moonmist]
    battlefield: [Back from the Brink, Delver of Secrets, 2 Forest, 4 Island]
    graveyard: [Clone]
  - name: Bianca
steps:
  - {activate: Back from the Brink, by: Alex, pay: [4 Island], choices: [{by: Alex, pick: [Clone], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Delver of Secrets], if_asked: true}]}
  - {cast: Moonmist, by: Alex}
  - resolve: all
  - expect: {count: [{name: Insectile Aberration, is: 1}, {name: Delver of Secrets, is: 1}]}
