format: 1
id: suspected-creature-has-the-ability-not-to-block
title: A suspected creature has menace and the ability "This creature can't block"
rules:
  2026-04: ["701.60c"]
players:
  - name: Alex
    hand: [Person of Interest]
    battlefield: [4 Mountain]
  - name: Bianca
steps:
  - {cast: Person of Interest, by: Alex}
  - resolve: all
  - expect: {cards: {Person of Interest: {keywords: [menace], abilities: ["can't block"]}}}
