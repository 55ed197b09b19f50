format: 1
id: copy-of-a-copy-takes-its-exceptions
title: A Clone of a Doppelganger that copies Runeclaw Bear is a blue Bear with the upkeep ability
rules:
  2026-04: ["707.3", "707.9c"]
examples: ["707.3-1"]
players:
  - name: Alex
    hand: [Vesuvan Doppelganger, Clone]
    battlefield: [9 Island, Runeclaw Bear]
  - name: Bianca
steps:
  - {cast: Vesuvan Doppelganger, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Runeclaw Bear], if_asked: true}]}
  - expect: {cards: {Vesuvan Doppelganger: {colors: [blue]}}}
    shows: ["707.9c"]
  - {cast: Clone, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Vesuvan Doppelganger], if_asked: true}]}
  - expect: {cards: {Clone: {name: Runeclaw Bear, colors: [blue], power: 2, toughness: 2}}}
  - advance: {turn: Alex, step: upkeep}
    choices:
      - {by: Alex, pick: [Runeclaw Bear], if_asked: true}
      - {by: Alex, pick: [Runeclaw Bear], if_asked: true}
      - {by: Alex, order: [{ability: Vesuvan Doppelganger}, {ability: Clone}], if_asked: true}
  - expect: {game: {stack: 2}}
