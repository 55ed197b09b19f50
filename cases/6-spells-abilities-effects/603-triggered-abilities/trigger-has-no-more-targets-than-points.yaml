format: 1
id: trigger-has-no-more-targets-than-points
title: Five damage can't be divided among six targets
rules:
  2026-04: ["603.3d"]
players:
  - {name: Alex, hand: [Through the Breach, {card: "Ureni, the Song Unending", as: ureni}], battlefield: [5 Mountain]}
  - {name: Bianca, battlefield: [Hill Giant, Wall of Stone, Craw Wurm, Serra Angel, Grizzly Bears, Memnite]}
steps:
  - {cast: Through the Breach, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [ureni], if_asked: true}
      - {by: Alex, pick: [Hill Giant, Wall of Stone, Craw Wurm, Serra Angel, Grizzly Bears, Memnite], refused: true}
      - {by: Alex, pick: [Wall of Stone]}
      - {by: Alex, assign: {Wall of Stone: 5}, if_asked: true}
  - expect: {cards: {Wall of Stone: {damage: 5}}}
