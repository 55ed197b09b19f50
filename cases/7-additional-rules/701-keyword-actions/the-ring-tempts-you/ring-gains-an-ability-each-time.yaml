format: 1
id: ring-gains-an-ability-each-time
title: One temptation makes the Ring-bearer legendary and evasive, and the second makes it loot
rules:
  2026-04: ["701.54a", "701.54c"]
players:
  - name: Alex
    hand: [{card: Birthday Escape, as: first}, {card: Birthday Escape, as: second}]
    battlefield: [2 Island, Grizzly Bears, Memnite]
    library: [3 Swamp]
  - {name: Bianca, battlefield: [Hill Giant, Ornithopter]}
steps:
  - {cast: first, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - expect:
      players: {Alex: {emblems: 1}}
      cards: {Grizzly Bears: {supertypes: [Legendary]}, Memnite: {supertypes: []}}
branches:
  - name: once
    steps:
      - {attack: {Grizzly Bears: Bianca, Memnite: Bianca}, by: Alex}
      - expect: {game: {stack: 0}}
      - {block: {Hill Giant: Grizzly Bears}, by: Bianca, refused: true}
      - {block: {Ornithopter: Grizzly Bears, Hill Giant: Memnite}, by: Bianca}
  - name: twice
    steps:
      - {cast: second, by: Alex}
      - {resolve: all, choices: [{by: Alex, pick: [Memnite]}, {by: Alex, accept: true, if_asked: true}]}
      - expect: {players: {Alex: {emblems: 1}}, cards: {Grizzly Bears: {supertypes: []}}}
      - {attack: {Memnite: Bianca}, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {hand: 2, library: 0}}}
