format: 1
id: keyword-counter-gives-the-keyword
title: A creature with a flying counter has flying and can't be blocked from the ground
rules:
  2026-04: ["122.1b"]
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, counters: {flying: 1}}, Runeclaw Bear]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {attack: {Grizzly Bears: Bianca, Runeclaw Bear: Bianca}, by: Alex}
  - {block: {Hill Giant: Grizzly Bears}, by: Bianca, refused: true}
  - {block: {Hill Giant: Runeclaw Bear}, by: Bianca}
  - expect: {cards: {Grizzly Bears: {keywords: [flying]}}}
