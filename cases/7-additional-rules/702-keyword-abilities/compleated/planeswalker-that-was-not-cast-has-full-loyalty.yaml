format: 1
id: planeswalker-that-was-not-cast-has-full-loyalty
title: A compleated planeswalker that enters without being cast has its printed loyalty
rules:
  2026-04: ["702.150a"]
players:
  - name: Alex
    hand: [Obzedat's Aid]
    battlefield: [4 Plains, Swamp]
    graveyard: [{card: "Nissa, Ascended Animist", as: nissa}]
  - name: Bianca
steps:
  - {cast: Obzedat's Aid, by: Alex, targets: [nissa]}
  - resolve: all
  - expect: {cards: {nissa: {zone: battlefield, loyalty: 7}}}
