format: 1
id: time-travel-adds-or-removes
title: Time travel adds or removes a time counter on its player's permanents and suspended cards
rules:
  2026-04: ["701.56a"]
players:
  - name: Alex
    hand: [{card: "Wibbly-wobbly, Timey-wimey", as: travel}]
    battlefield: [2 Island, {card: Calciderm, as: mine, counters: {time: 2}}, Hill Giant]
    exile: [{card: Durkwood Baloth, as: waiting, counters: {time: 3}}]
  - name: Bianca
    battlefield: [{card: Calciderm, as: theirs, counters: {time: 2}}]
    exile: [{card: Durkwood Baloth, counters: {time: 3}}]
steps:
  - {cast: travel, by: Alex}
branches:
  - name: adding
    steps:
      - resolve: all
        choices:
          - {by: Alex, pick: [mine, waiting], offered: [mine, waiting]}
          - {by: Alex, accept: true}
          - {by: Alex, accept: true}
      - expect: {cards: {mine: {counters: {time: 3}}, waiting: {counters: {time: 4}}}}
  - name: removing
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [waiting]}, {by: Alex, accept: false}]}
      - expect: {cards: {mine: {counters: {time: 2}}, waiting: {counters: {time: 2}}}}
  - name: neither
    steps:
      - {resolve: all, choices: [{by: Alex, pick: []}]}
      - expect: {cards: {mine: {counters: {time: 2}}, travel: {zone: graveyard}}}
