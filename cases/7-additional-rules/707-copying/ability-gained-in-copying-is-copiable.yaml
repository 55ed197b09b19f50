format: 1
id: ability-gained-in-copying-is-copiable
title: A Clone of an Unstable Shapeshifter that copies Quirion Elves has the Shapeshifter's ability too
rules:
  2026-04: ["707.9a"]
examples: ["707.9a-1"]
players:
  - name: Alex
    hand: [Quirion Elves, Clone, Hill Giant]
    battlefield: [2 Forest, 4 Island, 4 Mountain]
  - name: Bianca
    battlefield: [Unstable Shapeshifter]
steps:
  - {cast: Quirion Elves, by: Alex, pay: [2 Forest]}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - {cast: Clone, by: Alex, pay: [4 Island]}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Unstable Shapeshifter], if_asked: true}
      - {by: Alex, color: red}
  - expect: {cards: {Clone: {name: Quirion Elves}}}
  - {cast: Hill Giant, by: Alex}
  - resolve: all
  - expect: {cards: {Clone: {name: Hill Giant}}}
