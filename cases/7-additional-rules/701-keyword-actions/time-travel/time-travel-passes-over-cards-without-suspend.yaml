format: 1
id: time-travel-passes-over-cards-without-suspend
title: Time travel can't choose an exiled card that has time counters and no suspend
rules:
  2026-04: ["701.56a"]
players:
  - name: Alex
    hand: ["Wibbly-wobbly, Timey-wimey"]
    battlefield: [2 Island]
    exile: [{card: Hill Giant, counters: {time: 2}}, {card: Durkwood Baloth, counters: {time: 2}}]
  - name: Bianca
steps:
  - {cast: "Wibbly-wobbly, Timey-wimey", by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Hill Giant], refused: true}
      - {by: Alex, pick: [Durkwood Baloth]}
      - {by: Alex, accept: true}
  - expect: {cards: {Durkwood Baloth: {counters: {time: 3}}, Hill Giant: {counters: {time: 2}}}}
