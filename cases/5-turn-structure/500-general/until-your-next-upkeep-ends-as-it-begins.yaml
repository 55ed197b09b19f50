format: 1
id: until-your-next-upkeep-ends-as-it-begins
title: Erhnam Djinn's gift of forestwalk is gone as soon as its controller's next upkeep begins
rules:
  2026-04: ["500.4"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Erhnam Djinn]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - advance: {turn: Alex, step: upkeep}
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - resolve: all
  - advance: {turn: Bianca, step: end}
  - expect:
      cards: {Grizzly Bears: {keywords: [forestwalk]}}
  - advance: {turn: Alex, step: upkeep}
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - expect:
      game: {stack: 1}
      cards: {Grizzly Bears: {keywords: []}}
