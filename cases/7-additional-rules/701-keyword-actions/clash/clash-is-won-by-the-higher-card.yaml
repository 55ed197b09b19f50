format: 1
id: clash-is-won-by-the-higher-card
title: The higher mana value wins a clash, wherever the cards then go
rules:
  2026-04: ["701.30a", "701.30d"]
players:
  - {name: Alex, hand: [Lash Out], battlefield: [2 Mountain, Sylvan Echoes], library: [Craw Wurm, Island, Forest]}
  - {name: Bianca, battlefield: [Hill Giant], library: [Shock, Swamp]}
steps:
  - {cast: Lash Out, by: Alex, targets: [Hill Giant]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
      - {by: Alex, pick: [Craw Wurm], expect: {cards: {Shock: {visible_to: [Alex, Bianca]}}}}
      - {by: Bianca, pick: []}
      - {by: Alex, accept: true}
  - expect:
      players:
        Alex: {hand: [Island], library: [Forest, Craw Wurm]}
        Bianca: {life: 17, library: [Shock, Swamp]}
